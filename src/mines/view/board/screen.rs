//! The shape of the screen, where it decides more than a style sheet can.

use gloo_events::EventListener;
use yew::prelude::*;

use crate::browser::window;
use crate::common::Size;
use crate::mines::look::Turn;

const UPRIGHT: &str = "(orientation: portrait)";
const UPRIGHT_OR_LOW: &str = "(orientation: portrait), (max-height: 30rem)";

/// How a board of this size is drawn now, which the words about its cells must follow.
#[hook]
pub(in crate::mines::view) fn use_turn(size: Size) -> Turn {
    Turn::of(size, use_media(UPRIGHT))
}

/// Whether the screen has no room for a tall panel beside the board, as on a phone held either way.
#[hook]
pub(in crate::mines::view) fn use_cramped_screen() -> bool {
    use_media(UPRIGHT_OR_LOW)
}

#[hook]
fn use_media(query: &'static str) -> bool {
    let list = use_memo(query, |query| window().match_media(query).ok().flatten());
    let matches = Option::as_ref(&list).is_some_and(|list| list.matches());
    let refresh = use_force_update();
    use_effect_with(query, move |_| {
        let on_change = move |_: &Event| refresh.force_update();
        let listener = Option::as_ref(&list).map(|it| EventListener::new(it, "change", on_change));
        move || drop(listener)
    });
    matches
}
