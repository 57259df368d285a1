//! A game's rules, in a few illustrated steps.

use yew::prelude::*;

use super::text::Text;
use crate::widgets::controls::{picture, say, wrap};
use crate::widgets::{Dialog, GameEntry};

pub(super) fn how_to_play(game: &GameEntry, text: Text, on_close: Callback<()>) -> Html {
    let steps = (1..).zip((game.how_to_play)(text.0)).map(|(number, step): (u32, _)| {
        let picture = picture(&format!("{}/how-{number}.svg", game.route));
        wrap("li", "", html! { <>{ picture }{ say("p", "", step) }</> })
    });
    html! { <Dialog title={text.how_to_play()} {on_close}>{ wrap("ol", "steps", steps.collect()) }</Dialog> }
}
