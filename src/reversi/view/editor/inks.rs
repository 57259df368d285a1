//! What the pen paints: a square, a hole, or a stone of any colour.

use stylist::css;
use yew::prelude::*;

use crate::reversi::editor::Pen;
use crate::reversi::rules::{Colour, Square};
use crate::reversi::view::board::Swatch;
use crate::reversi::view::text::Text;
use crate::settings::use_language;
use crate::widgets::Button;

#[derive(PartialEq, Properties)]
pub(super) struct InksProps {
    pub pen: Pen,
    pub on_change: Callback<Pen>,
}

#[component]
pub(super) fn Inks(props: &InksProps) -> Html {
    let text = Text(use_language());
    let pen = props.pen;
    let stones = Colour::first(Colour::COUNT).map(Square::Stone);
    let style = css!(
        r#"
        & { display: grid; grid-template-columns: repeat(5, minmax(0, 1fr)); gap: 0.15rem; }
        && > button {
            flex-direction: column; gap: 0.15rem; min-height: 3.1rem; padding: 0;
            font-size: 0.75rem; font-weight: 500;
        }
        .reversi-swatch { font-size: 1.4rem; }
        .square {
            width: 1.4rem; height: 1.4rem; border: 1px solid #8888; border-radius: 3px;
            background: #23835a; forced-color-adjust: none;
        }
        .square.hole { background: #432b19; }
        "#
    );
    html! {
        <div class={style} role="group" aria-label={text.inks()}>
            for ink in [Square::Empty, Square::Hole].into_iter().chain(stones) {
                <Button quiet=true pressed={pen.ink == ink} onclick={props.on_change.reform(move |_| Pen { ink, ..pen })}>
                    if let Some(colour) = ink.colour() {
                        <Swatch {colour} marked=true />
                    } else {
                        <span class={classes!("square", (ink == Square::Hole).then_some("hole"))} />
                    }
                    { text.ink(ink) }
                </Button>
            }
        </div>
    }
}
