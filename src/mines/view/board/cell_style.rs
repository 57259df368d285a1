//! The cells' styles: one class on the board, and none on a cell, as there may be 10,000.
//!
//! Every state of a cell is told by a shape or a sign as well as by a colour.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use stylist::{StyleSource, css};

/// The faces, then the odds, then the annotations. A later rule draws over an earlier.
pub(super) fn style() -> StyleSource {
    css!(
        r#"
        /* A cell takes its size from its row. If its own style named a variable that holds a
           length, the browser couldn't share one computed style among thousands of cells. */
        [role="gridcell"] {
            flex: 1 1 0;
            min-width: 0;
            min-height: 0;
            border: 1px solid transparent;
            border-radius: 16%;
            background: center / 100% no-repeat padding-box;
            background-color: var(--tile);
            box-shadow: inset 0 -0.13em var(--tile-edge);
            outline-offset: -3px;
        }
        [data-state="question"]::before { content: "?"; }
        [data-state="flag"] { background-image: ${flag}; }
        [data-state="open"] { background-color: var(--open); box-shadow: none; }
        .pressed { background-color: var(--pressed); box-shadow: none; }
        [data-count="1"] { color: var(--count-1); }
        [data-count="2"] { color: var(--count-2); }
        [data-count="3"] { color: var(--count-3); }
        [data-count="4"] { color: var(--count-4); }
        [data-count="5"] { color: var(--count-5); }
        [data-count="6"] { color: var(--count-6); }
        [data-count="7"] { color: var(--count-7); }
        [data-count="8"] { color: var(--count-8); }

        /* What a loss reveals is drawn on tiles that stay raised, so the position can still be read. */
        .revealed {
            background-color: var(--tile);
            box-shadow: inset 0 -0.13em var(--tile-edge);
            color: #fff;
            font-weight: 400;
        }
        [data-state="mine"] { background-image: ${mine}; }
        .flagged { background-image: ${flag}; }
        [data-wrong][data-state="mine"] {
            background-color: var(--blast);
            background-image: ${blast};
            scroll-margin: 4em;
            box-shadow: none;
            animation: mines-swell 450ms var(--ease);
        }
        [data-wrong][data-state="open"] {
            background-color: var(--tile-edge);
            background-image: ${wrong_flag};
            font-size: 0;
        }

        [data-risk] {
            box-shadow: none;
            font-size: max(0.6em, min(0.8em, 11.5px));
            font-weight: 400;
        }
        [data-risk="low"] { background-color: #a9c8f2; color: #12233f; }
        [data-risk="high"] { background-color: #6e2f5b; }
        [data-state="flag"][data-risk]:not(:empty) {
            background-position: top right;
            background-size: 45%;
            line-height: calc(var(--side) * 1.25);
        }
        [data-risk="safe"], .is-safe, .start {
            background-color: #1f7d4f;
            background-image: ${safe};
        }
        [data-state="flag"][data-risk="safe"], [data-state="flag"].is-safe {
            background-image: ${wrong_flag};
        }
        [data-risk="mine"]:not([data-state="flag"]), .is-mine:not([data-state="flag"]) {
            background-color: #f2a79d;
            background-image: ${mine};
            background-size: 80%;
        }

        .start { background-image: ${start}; box-shadow: none; }
        /* A mark keeps its cell from opening, so nothing may hide one. */
        [data-state="flag"].start { background-image: ${flag}; }
        [data-state="question"][data-risk], [data-state="question"][class] { position: relative; }
        [data-state="question"][data-risk]:not(:empty) { line-height: calc(var(--side) * 1.3); }
        [data-state="question"][data-risk]::before, [data-state="question"][class]::before {
            position: absolute;
            top: -1px;
            right: -1px;
            width: 1em;
            border-radius: 0.3em;
            background: #fff;
            color: #1b2230;
            font-size: calc(var(--side) * 0.46);
            font-weight: 800;
            line-height: 1.05;
        }
        .target, .is-mine, .is-safe { box-shadow: inset 0 0 0 max(2px, 0.14em) var(--ring); }
        .clue { box-shadow: inset 0 0 0 max(2px, 0.14em) var(--ring-on-open); }
        .target { border-radius: 50%; }
        .among { outline: max(2px, 0.12em) dashed var(--ring); }
        .among[data-risk="low"] { outline-color: #7a3f00; }
        .bad-flag { background-color: #8f1d14; outline: max(2px, 0.12em) dotted #fff; }

        /* Two rings, so that one of them shows on any tile. */
        [role="gridcell"]:focus-visible {
            outline: 3px solid var(--ink);
            box-shadow: inset 0 0 0 4px var(--paper);
        }

        @keyframes mines-swell {
            from { scale: 2.2; visibility: visible; }
        }
        /* An animation starts afresh only under another name. */
        @keyframes mines-swell-again {
            from { scale: 2.2; visibility: visible; }
        }
        /* A finger hides its cell, so a long press shows that it is long enough by swelling past it.
           A copy swells, as the cell itself would catch the touches meant for its neighbours. */
        @media (pointer: coarse) {
            [data-state="flag"], [data-state="question"], .pressed { position: relative; }
            &.playable:not(.vast) [data-state="flag"]::after,
            &.playable [data-state="question"]::after,
            &.long-press .pressed::after {
                content: "";
                position: absolute;
                z-index: 1;
                inset: 0;
                border-radius: inherit;
                background: inherit;
                visibility: hidden;
                pointer-events: none;
                animation: mines-swell 260ms var(--ease);
            }
            &.playable [data-state="question"]::after { content: "?"; animation-name: mines-swell-again; }
            &.long-press .pressed::after { animation-name: mines-swell-again; }
        }
        @media (hover: hover) {
            &.playable [data-state="covered"]:not([class]):not([data-risk]):hover {
                background-color: var(--tile-hover);
            }
        }
        /* The signs are drawn for these tiles, which stay. Open cells take the system's colours. */
        @media (forced-colors: active) {
            [data-state="open"]:not([data-wrong]):not(.revealed) {
                --ring-on-open: Highlight;
                background-color: Canvas;
                color: CanvasText;
            }
            [role="gridcell"]:not([data-state="open"]), .revealed { border-color: CanvasText; }
        }
        "#,
        flag = picture(include_str!("../../../../assets/mines/flag.svg")),
        wrong_flag = picture(include_str!("../../../../assets/mines/wrong-flag.svg")),
        mine = picture(include_str!("../../../../assets/mines/mine.svg")),
        blast = picture(include_str!("../../../../assets/mines/blast.svg")),
        safe = picture(include_str!("../../../../assets/mines/safe.svg")),
        start = picture(include_str!("../../../../assets/mines/start.svg")),
    )
}

/// The signs are part of the style sheet, so that a flag or a mine never waits for a download.
fn picture(svg: &str) -> String {
    format!("url(data:image/svg+xml,{})", utf8_percent_encode(svg, NON_ALPHANUMERIC))
}
