//! A game's rules, in a few illustrated steps.

use yew::prelude::*;

use super::games::{GAMES, RULES};
use super::text::Text;
use crate::settings::use_language;
use crate::widgets::Dialog;
use crate::widgets::controls::{picture, say, wrap};

#[derive(PartialEq, Properties)]
pub(super) struct HowToPlayProps {
    /// The game's place in `GAMES`.
    pub game: usize,
    pub on_close: Callback<()>,
}

#[component]
pub(super) fn HowToPlay(props: &HowToPlayProps) -> Html {
    let text = Text(use_language());
    let steps = (1..).zip(RULES[props.game](text.0)).map(|(number, step): (u32, _)| {
        let picture = picture(&format!("{}/how-{number}.svg", GAMES[props.game].route));
        wrap("li", "", html! { <>{ picture }{ say("p", "", step) }</> })
    });
    html! {
        <Dialog title={text.how_to_play()} on_close={&props.on_close}>
            { wrap("ol", "steps", steps.collect()) }
        </Dialog>
    }
}
