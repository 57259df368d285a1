//! The board's colours, its window, and the room that it asks of the page.

use stylist::{StyleSource, css};
use yew::{Classes, classes};

use super::is_zoomable;
use crate::common::Size;

/// The class of a `GamePage` that makes room for a board of this size.
pub(in crate::mines::view) fn page_layout(size: Size) -> Classes {
    let is_wide = size.width > size.height.saturating_add(2) || size.width > 24;
    let style = css!(
        r#"
        & { --panel-height: 34rem; }
        &.wide-board { --aspect: 2; }
        &.zoomable-board { --table-height: min(100vw + 2.75rem, 100svh - 21rem); }
        &[data-status="lost"] .result { border-color: var(--danger); background: var(--danger-wash); }
        @media (max-height: 30rem) {
            &:not(.wide-board) { --aspect: 1.3; }
        }
        /* From edge to edge, Intermediate just fits a phone. */
        @media (max-width: 26rem) {
            &:not(.zoomable-board) { --table-height: min(100vw, 100svh - 20.5rem); }
            &:not(.wide-board) > .table { margin-inline: calc(-1 * var(--space-2)); }
        }
        "#
    );
    classes!(style, is_wide.then_some("wide-board"), is_zoomable(size).then_some("zoomable-board"))
}

/// The colours of the tiles, which a board shares with its small picture.
pub(in crate::mines::view) fn palette() -> StyleSource {
    css!(
        r#"
        & {
            --ground: #cbd7e8;
            --tile: #4573b8;
            --tile-hover: #5786cc;
            --tile-edge: #31568f;
            --open: #f7f9fd;
            --revealed: #dfe7f3;
            --blast: #e2402f;
            --ring: #ffc233;
            --ring-on-open: #b25e00;
            --count-1: #1a56c4;
            --count-2: #17692e;
            --count-3: #bb241a;
            --count-4: #4b2a9c;
            --count-5: #84390c;
            --count-6: #096670;
            --count-7: #1b2230;
            --count-8: #565e6c;
        }
        [data-theme="dark"] & {
            --ground: #0e1219;
            --tile: #4a6fa8;
            --tile-hover: #5a81bd;
            --tile-edge: #324d79;
            --open: #1d2430;
            --revealed: #29344a;
            --ring-on-open: #ffc233;
            --count-1: #85b6ff;
            --count-2: #7ad48f;
            --count-3: #ff9388;
            --count-4: #c5abff;
            --count-5: #f2b46d;
            --count-6: #68d6de;
            --count-7: #f0f2f6;
            --count-8: #b0b8c6;
        }
        "#
    )
}

/// The window that pans and zooms. It needs `--columns` and `--rows`, and a size container.
pub(super) fn window() -> StyleSource {
    css!(
        r#"
        & {
            --spare: 0px;
            display: flex;
            flex-direction: column;
            justify-content: center;
            width: 100cqw;
            height: 100cqh;
        }
        &.zoomable { --spare: 2.75rem; }
        .zoom { display: flex; justify-content: center; }

        /* A board shrinks to fit, but by itself never below the 24 px that a finger needs. */
        .window {
            --across: calc((100cqw - 6px) / var(--columns));
            --down: calc((100cqh - 6px - var(--spare)) / var(--rows));
            --fitted: clamp(24px, min(var(--across), var(--down)), 64px);
            --side: var(--zoomed, var(--fitted));
            display: flex;
            overflow: auto;
            border-radius: var(--radius);
            scroll-padding: 15%;
            scrollbar-width: thin;
            touch-action: pan-x pan-y;
        }
        @supports (width: round(1px, 1px)) {
            .window { --side: var(--zoomed, round(down, var(--fitted), 1px)); }
        }

        /* It clips, so that a cell that swells at the edge brings no scroll bars. */
        .tiles {
            flex: none;
            width: calc(var(--side) * var(--columns) + 6px);
            margin: auto;
            padding: 3px;
            overflow: clip;
            border-radius: var(--radius);
            background: var(--ground);
            color: #fff;
            font-size: calc(var(--side) * 0.6);
            font-weight: 750;
            line-height: calc(var(--side) - 2px);
            text-align: center;
            white-space: nowrap;
            forced-color-adjust: none;
        }
        [role="row"] { display: flex; height: var(--side); }
        &.vast [role="row"] { content-visibility: auto; }
        "#
    )
}
