//! The board's colours, its window, and the room that it asks of the page.

use stylist::{StyleSource, css};
use yew::{Classes, classes};

use crate::common::Size;
use crate::mines::look::is_large;

/// The class of a `GamePage` that makes room for a board of this size.
pub(in crate::mines::view) fn page_layout(size: Size) -> Classes {
    let is_wide = size.width > size.height.saturating_add(2) || size.width > 24;
    let style = css!(
        r#"
        & { --panel-height: 34rem; }
        &.wide-board { --aspect: 2; }
        &.large-board { --table-height: calc(100svh - 19rem); }
        &[data-status="lost"] .result { border-color: var(--danger); background: var(--danger-wash); }
        @media (max-height: 30rem) {
            &:not(.wide-board) { --aspect: 1.3; }
        }
        /* From edge to edge, Intermediate just fits a phone. */
        @media (max-width: 26rem) {
            &:not(.large-board) { --table-height: min(100vw, 100svh - 17rem); }
            & > .table { margin-inline: calc(-1 * var(--space-2)); }
        }
        "#
    );
    classes!(style, is_wide.then_some("wide-board"), is_large(size).then_some("large-board"))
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
            --pressed: #dfe7f3;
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
            --pressed: #29344a;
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

/// The window that pans and zooms. It needs `--columns` and `--rows`, as they are seen, and a size
/// container. A page whose container changes height during play sets `--room`, a steady height to
/// size the cells by. `--fingertip` is the size below which they don't shrink to fit, and
/// `--largest` the size above which they don't grow.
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
        &.zoomable { --spare: 3.25rem; }
        .zoom { display: flex; justify-content: center; margin-top: 0.5rem; }

        /* A board shrinks to fit, but by itself only to the size that a finger needs. */
        .window {
            --across: calc((100cqw - 6px) / var(--columns));
            --down: calc((var(--room, 100cqh) - 6px - var(--spare)) / var(--rows));
            --least: var(--fingertip, 24px);
            --fitted: clamp(var(--least), min(var(--across), var(--down)), var(--largest, 64px));
            --side: var(--zoomed, var(--fitted));
            position: relative;
            display: flex;
            overflow: auto;
            border-radius: var(--radius);
            overflow-anchor: none;
            scroll-padding: min(15%, 3rem);
            scrollbar-width: thin;
            touch-action: pan-x pan-y;
        }
        /* On a phone it shrinks further if that saves scrolling sideways. Where that would take
           cells under 17 px, `--too-small` is huge, and the board scrolls after all. */
        @media (max-width: 30rem), (max-height: 30rem) {
            .window {
                --too-small: calc((17px - var(--across)) * 1000);
                --least: min(var(--fingertip, 24px), max(var(--across), var(--too-small)));
            }
        }
        /* A scroll bar that takes room would make such a board scroll sideways. */
        @media (max-width: 30rem) and (hover: hover), (max-height: 30rem) and (hover: hover) {
            .window { scrollbar-width: none; }
        }
        @supports (width: round(1px, 1px)) {
            .window { --side: var(--zoomed, round(down, var(--fitted), 1px)); }
        }

        /* It clips, so that a cell that swells at the edge brings no scroll bars. */
        .sheet {
            position: relative;
            flex: none;
            width: calc(var(--side) * var(--columns) + 6px);
            margin: auto;
            overflow: clip;
            border-radius: var(--radius);
        }
        .strut { position: absolute; top: 0; width: 1px; height: 100%; pointer-events: none; }
        .over { position: absolute; inset: 3px; pointer-events: none; }
        .tiles {
            padding: 3px;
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

        /* The rows stand side by side from the right, so the markup keeps its order. */
        &.turned .tiles { display: flex; flex-direction: row-reverse; }
        &.turned [role="row"] {
            flex-direction: column;
            width: var(--side);
            height: calc(var(--side) * var(--rows));
        }
        &.turned .over {
            left: calc(100% - 3px);
            width: calc(var(--side) * var(--rows));
            height: calc(var(--side) * var(--columns));
            transform-origin: 0 0;
            rotate: 90deg;
        }
        "#
    )
}
