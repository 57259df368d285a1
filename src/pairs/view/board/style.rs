//! The linen cloth, and the size of the cards on it.

use stylist::{StyleSource, css};

use crate::pairs::fit::Fit;

/// The cloth fills the page's table.
pub(super) fn cloth() -> StyleSource {
    css!(
        r#"
        & {
            --hem: clamp(8px, 3cqmin, 22px);
            --linen: #dccfb4;
            position: relative;
            display: grid;
            place-items: center;
            min-width: 100cqw;
            min-height: 100cqh;
            padding: var(--hem);
            border-radius: var(--radius-large);
            background:
                repeating-linear-gradient(0deg, #fff2 0 1px, #0000 1px 3px, #0000000a 3px 4px, #0000 4px 7px),
                repeating-linear-gradient(90deg, #fff2 0 1px, #0000 1px 2px, #0000000a 2px 3px, #0000 3px 5px) var(--linen);
            outline: 1.5px dashed #8a775566;
            outline-offset: calc(var(--hem) / -2);
        }
        .pairs-room {
            position: absolute;
            top: 0;
            left: 0;
            width: calc(100cqw - 2 * var(--hem));
            height: calc(100cqh - 2 * var(--hem));
            visibility: hidden;
        }
        [data-theme="dark"] & {
            --linen: #2c2b28;
            background-blend-mode: soft-light;
        }
        "#
    )
}

/// The custom properties that size cards with words.
pub(super) fn sizes(fit: &Fit) -> String {
    // In tenths of a pixel, since printing floats would add much to the download.
    let [width, height, margin] =
        [fit.width, fit.height, fit.margin()].map(|it| (it * 10.0) as u32);
    format!(
        "--fit-width: {width}; --fit-height: {height}; --fit-margin: {margin}; --type: {}px",
        fit.type_size
    )
}

/// The cards are as large as the cloth allows, given `--columns` and `--rows`.
pub(super) fn grid() -> StyleSource {
    css!(
        r#"
        & {
            --least: 34px;
            --across: calc((100cqw - 2 * var(--hem) - 1px) / var(--columns));
            --down: calc((100cqh - 2 * var(--hem) - 1px) / var(--rows));
            --width: max(var(--least), min(var(--across), var(--down) * 0.96, 180px));
            --height: max(var(--least), min(var(--down), var(--width) * 1.32));
            --unit: var(--width);
            --gap: calc(var(--width) * 0.05);
            forced-color-adjust: none;
        }
        &.wordy {
            --width: calc(var(--fit-width) * 0.1px);
            --height: calc(var(--fit-height) * 0.1px);
            --margin: calc(var(--fit-margin) * 0.1px);
            --unit: min(var(--width), var(--height) * 1.2);
            --gap: calc(var(--margin) * 0.27);
        }
        [role="gridcell"] {
            position: relative;
            width: var(--width);
            height: var(--height);
            border-radius: calc(var(--unit) * 0.13);
            scroll-margin: 1rem;
            outline-offset: -2px;
            perspective: calc(var(--width) * 5);
        }
        &.playable [role="gridcell"]:not([data-state="matched"]) {
            cursor: pointer;
        }
        @media (hover: hover) {
            &.playable [role="gridcell"]:not([data-state="matched"]):hover .pairs-place {
                scale: 1.07;
            }
            &.playable.wordy [role="gridcell"]:not([data-state="matched"]):hover .pairs-place {
                scale: 1.03;
            }
        }
        [role="gridcell"]:has(.pairs-pointer) {
            z-index: 1;
            box-shadow:
                0 0 0 2px #322,
                0 0 0 6px #fc3;
        }
        .pairs-pointer {
            position: absolute;
            bottom: -0.7em;
            left: 50%;
            width: max-content;
            max-width: calc(var(--width) + 2 * var(--hem));
            padding: 0.15em 0.4em;
            border: 1.5px solid #322;
            border-radius: 0.6em;
            background: #fc3;
            color: #322;
            font-size: 13px;
            font-weight: 700;
            line-height: 1;
            text-align: center;
            transform: translateX(-50%);
            animation: appear 300ms var(--ease);
        }
        "#
    )
}
