//! The page of a board game, and the page for a link that leads nowhere.

use yew::prelude::*;

use super::controls::{alert, link, say, wrap};
use super::{Words, rescue_focus, use_change};
use crate::text::Language;

#[derive(PartialEq, Properties)]
pub(crate) struct GamePageProps {
    /// The game's route, for its styles.
    pub class: &'static str,
    /// `playing`, `won`, `lost` or `over`.
    pub status: &'static str,
    /// It goes in a size container that scrolls, so it can size itself in `cqw` and `cqh`.
    pub board: Html,
    /// What a screen reader should say about the last move.
    pub announcement: String,
    /// Status and controls: beside the board on a wide screen, and below it on a tall one.
    pub children: Html,
}

#[component]
pub(crate) fn GamePage(props: &GamePageProps) -> Html {
    use_change(props.status, |_, _| {
        rescue_focus(None);
    });
    html! {
        <main class={classes!("game", props.class)} data-status={props.status}>
            { wrap("div", "table", props.board.clone()) }
            { wrap("div", "panel", props.children.clone()) }
            <p class="unseen" role="status">{ &props.announcement }</p>
        </main>
    }
}

/// Says which parameter is wrong and why, and offers the player's own game.
pub(crate) fn bad_link(language: Language, route: &str, parameter: &str, problem: &str) -> Html {
    let words = Words(language);
    let way_on = link("button primary", format!("#/{route}"), words.play_anyway().into());
    dead_end(words.bad_link(), &words.bad_parameter(parameter, problem), way_on)
}

pub(crate) fn dead_end(title: &str, cause: &str, way_on: Html) -> Html {
    wrap(
        "main",
        "sheet dead-end",
        html! { <>{ say("h2", "", title) }{ alert(cause) }{ way_on }</> },
    )
}
