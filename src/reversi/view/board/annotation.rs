//! What the coach draws on the felt. Each kind has its own shape, so none relies on colour.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::stone::colour_class;
use crate::reversi::overlay::Annotation;
use crate::reversi::view::text::signed;

#[derive(PartialEq, Properties)]
pub(super) struct AnnotationMarkProps {
    pub annotation: Annotation,
}

#[component]
pub(super) fn AnnotationMark(props: &AnnotationMarkProps) -> Html {
    let (kind, figure) = match props.annotation {
        Annotation::Marked => (classes!("mark"), None),
        Annotation::Best => (classes!("best"), None),
        Annotation::Step(number, colour) => {
            (classes!("step", colour_class(colour)), Some(number.to_string()))
        }
        Annotation::Score(score) => (
            classes!("score", score.exact.then_some("exact"), (score.rank == 1).then_some("top")),
            Some(score.discs.map_or_else(|| format!("#{}", score.rank), signed)),
        ),
    };
    html! { <span class={classes!("reversi-note", kind)}>{ figure }</span> }
}

pub(super) fn style() -> StyleSource {
    css!(
        r#"
        .reversi-note {
            position: absolute;
            inset: 0;
            z-index: 1;
            display: grid;
            place-items: center;
            color: #fff;
            font-size: max(12px, var(--square) * 0.34);
            font-variant-numeric: tabular-nums;
            font-weight: 700;
            line-height: 1;
            pointer-events: none;
        }
        /* The next square is drawn over whatever sticks out, so a figure must keep within its own. */
        .score {
            place-content: center;
            font-size: max(11px, var(--square) * 0.33);
            letter-spacing: -0.03em;
            text-shadow: 0 1px 2px #0009;
            white-space: nowrap;
        }
        .top {
            color: #fff3b8;
            text-decoration: underline;
            text-underline-offset: 0.2em;
        }
        .exact {
            inset: 22% 4%;
            border: 1.5px solid;
            border-radius: 0.25em;
            background: #0b3524;
        }

        /* A stone that is yet to be played: smaller, flat and numbered. */
        .step {
            inset: 24%;
            border-radius: 50%;
            outline: 1.5px dashed #fffc;
            outline-offset: 1px;
            background: var(--stone);
            color: var(--mark-colour, #fff);
            font-size: max(12px, var(--square) * 0.3);
        }
        /* On a stone that has been played, the number keeps to the corner of the square. */
        .reversi-stone ~ .step {
            inset: 2% 56% 56% 2%;
            z-index: 2;
            outline: 1.5px solid #ffd45e;
            outline-offset: 0;
            font-size: max(12px, var(--square) * 0.26);
        }
        .mark {
            z-index: 0;
            border: max(2px, var(--square) * 0.05) solid #ffab5e;
            background: #ffab5e3d;
        }
        .reversi-stone ~ .mark { background: none; }

        /* The star moves to the corner of a square that has a figure on it. */
        .best {
            inset: 20%;
            background: #ffd45e;
            clip-path: var(--star);
        }
        .step + .best, .best:has(+ .score) {
            inset: 2% 2% 62% 62%;
            z-index: 2;
        }
        "#
    )
}
