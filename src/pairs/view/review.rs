//! Looking through a finished game, turn by turn.

use stylist::css;
use yew::prelude::*;

use super::text::Text;
use crate::common::GameId;
use crate::pairs::reducer::Game;
use crate::pairs::replay::Replay;
use crate::saving::GameHandle;
use crate::settings::use_language;
use crate::widgets::{Button, ResultPanel, set_to};

pub(super) struct ReviewHandle {
    /// `None` while the review is closed.
    pub replay: Option<Replay>,
    /// Both go to just after this many turns.
    pub on_open: Callback<usize>,
    pub on_seek: Callback<usize>,
    pub on_close: Callback<()>,
}

/// The page holds the review, since both the board and the panel are drawn from it.
#[hook]
pub(super) fn use_review(game: &GameHandle<Game>) -> ReviewHandle {
    let state = use_state(|| None::<(GameId, Replay)>);
    let id = game.id();
    // Another game on the page closes it.
    let replay = state.as_ref().filter(|(of, _)| *of == id).map(|(_, replay)| replay.clone());

    let show = {
        let state = state.setter();
        Callback::from(move |replay: Option<Replay>| state.set(replay.map(|it| (id, it))))
    };
    let (game, shown) = (game.clone(), replay.clone());
    ReviewHandle {
        replay,
        on_open: show.reform(move |cursor| Replay::of(&game).map(|replay| replay.at(cursor))),
        on_seek: show.reform(move |cursor| shown.as_ref().map(|replay| replay.at(cursor))),
        on_close: set_to(&state, None),
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct ReviewPanelProps {
    pub replay: Replay,
    /// What happened on the turn that the board shows.
    pub sentence: AttrValue,
    pub on_seek: Callback<usize>,
    pub on_close: Callback<()>,
}

#[component]
pub(super) fn ReviewPanel(props: &ReviewPanelProps) -> Html {
    let text = Text(use_language());
    let replay = &props.replay;
    let title = match replay.lapse_number() {
        Some(number) => text.lapse_number(number, replay.lapse_count()),
        None => text.turn_number(replay.cursor(), replay.length()),
    };
    let on_close = props.on_close.reform(drop);
    let actions = match replay.next_lapse() {
        Some(cursor) => html! {
            <>
                <Button onclick={on_close}>{ text.done() }</Button>
                <Button primary=true repeats=true onclick={props.on_seek.reform(move |_| cursor)}>
                    { text.next_lapse() }
                </Button>
            </>
        },
        None => html! { <Button primary=true onclick={on_close}>{ text.done() }</Button> },
    };
    // Four lines hold the longest sentence, so the buttons stay where they are.
    let style = css!(
        "min-height: 5.4em; font-size: 0.9375rem; line-height: 1.35; overflow-wrap: anywhere;"
    );
    html! {
        <ResultPanel {title} {actions} takes_focus=true>
            <p class={style}>{ &props.sentence }</p>
        </ResultPanel>
    }
}
