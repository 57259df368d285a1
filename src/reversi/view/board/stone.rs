//! A stone on the board, and a swatch of its colour for use anywhere else.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::flips::Flip;
use crate::reversi::rules::Colour;

#[derive(PartialEq, Properties)]
pub(super) struct StoneProps {
    pub colour: Colour,
    pub flip: Option<Flip>,
}

/// In a flip the old face turns until it is edge on, and the new one turns on from there. Only the
/// animation has a transform, so a stone at rest is flat and costs the compositor nothing.
#[component]
pub(super) fn Stone(&StoneProps { colour, flip }: &StoneProps) -> Html {
    html! {
        if let Some(Flip { from, delay_milliseconds, number }) = flip {
            <span key={number} class="reversi-stone" style={format!("--delay:{delay_milliseconds}ms")}>
                <span class={classes!(face(from), "leaving")} />
                <span class={classes!(face(colour), "arriving")} />
            </span>
        } else {
            <span class="reversi-stone"><span class={face(colour)} /></span>
        }
    }
}

#[derive(PartialEq, Properties)]
pub(in crate::reversi::view) struct SwatchProps {
    pub colour: Colour,
    /// Whether it has the mark that tells it from others in a game of more than two colours.
    #[prop_or_default]
    pub marked: bool,
}

/// A stone's face, as large as the text around it.
#[component]
pub(in crate::reversi::view) fn Swatch(props: &SwatchProps) -> Html {
    let class = classes!(
        "reversi-swatch",
        faces(),
        css!("display: inline-flex; flex: none;"),
        props.marked.then_some("many-colours"),
    );
    html! { <span {class}><span class={face(props.colour)} /></span> }
}

fn face(colour: Colour) -> Classes {
    classes!("reversi-face", colour_class(colour))
}

/// The class that sets `--stone` to a colour, anywhere within [`faces`].
pub(super) fn colour_class(colour: Colour) -> String {
    format!("colour-{}", colour.index())
}

pub(super) fn faces() -> StyleSource {
    css!(
        r#"
        & {
            forced-color-adjust: none;
            --star: polygon(50% 0, 63% 34%, 100% 37%, 71% 60%, 81% 96%, 50% 76%, 19% 96%, 29% 60%, 0 37%, 37% 34%);
        }

        .reversi-face {
            position: relative;
            width: 1em;
            height: 1em;
            border-radius: 50%;
            background:
                radial-gradient(ellipse 34% 22% at 36% 22%, rgb(255 255 255 / var(--gloss, 0.6)), #fff0),
                radial-gradient(circle at 40% 32%, #0000 48%, #0004) var(--stone);
        }
        &.reversi-swatch .reversi-face { box-shadow: 0 0 0 1px #8888; }
        &.many-colours .reversi-face::after {
            content: "";
            position: absolute;
            inset: 30%;
            background: var(--mark-colour, #fff);
            clip-path: var(--mark);
        }

        .colour-0 { --stone: #191b1f; --gloss: 0.34; --mark: circle(30%); }
        .colour-1 { --stone: #f7f4ec; --gloss: 1; --mark: inset(38% 0); --mark-colour: #333; }
        .colour-2 { --stone: #d8352c; --mark: polygon(50% 0, 100% 88%, 0 88%); }
        .colour-3 { --stone: #2f6fe0; --mark: inset(12%); }
        .colour-4 { --stone: #f6cf35; --mark: var(--star); --mark-colour: #333; }
        .colour-5 { --stone: #8a46cf; --mark: polygon(50% 0, 100% 50%, 50% 100%, 0 50%); }
        .colour-6 {
            --stone: #f58a24;
            --mark: polygon(36% 0, 64% 0, 64% 36%, 100% 36%, 100% 64%, 64% 64%, 64% 100%, 36% 100%, 36% 64%, 0 64%, 0 36%, 36% 36%);
            --mark-colour: #333;
        }
        .colour-7 { --stone: #f7a1c8; --mark: polygon(5% 0, 95% 0, 5% 100%, 95% 100%); --mark-colour: #333; }
        "#
    )
}

/// How stones lie, land and flip. The board carries it once for all of them.
pub(super) fn movement() -> StyleSource {
    css!(
        r#"
        .reversi-stone {
            position: absolute;
            inset: 9%;
            border-radius: 50%;
            background: #0003;
            box-shadow: 0 calc(var(--square) * 0.04) calc(var(--square) * 0.06) #0008;
        }
        .reversi-stone .reversi-face {
            position: absolute;
            width: 100%;
            height: 100%;
        }
        .last > .reversi-stone { animation: reversi-land 160ms ease-out; }
        .leaving {
            opacity: 0;
            animation: reversi-leave 210ms var(--delay) ease-in backwards;
        }
        .arriving { animation: reversi-arrive 210ms calc(var(--delay) + 210ms) ease-out backwards; }

        @keyframes reversi-land {
            from { transform: scale(1.25); }
        }
        @keyframes reversi-leave {
            from { opacity: 1; transform: perspective(20em) rotateY(0deg); }
            to { opacity: 1; transform: perspective(20em) rotateY(90deg); }
        }
        @keyframes reversi-arrive {
            from { opacity: 0; transform: perspective(20em) rotateY(-90deg); }
            1% { opacity: 1; }
            to { transform: perspective(20em) rotateY(0deg); }
        }
        "#
    )
}
