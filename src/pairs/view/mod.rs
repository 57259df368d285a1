//! Pairs on the page.

mod board;
mod card;
mod decks;
mod editor;
mod ending;
mod history;
mod options;
mod panel;
mod play;
mod print;
mod replay;
mod text;

use yew::prelude::*;

use self::play::Play;
use self::text::Text;
use super::history::Played;
use super::link::{self, ROUTE};
use super::reducer::Game;
use crate::browser::seed;
use crate::common::Params;
use crate::common::stored::{Format, Stored};
use crate::previous::{GameEntry, bad_link};
use crate::settings::use_language;

pub(crate) const ENTRY: GameEntry = GameEntry {
    route: ROUTE,
    name: |language| Text(language).name(),
    blurb: |language| Text(language).blurb(),
    picture: |name| format!("pairs/{name}.svg"),
    how_to_play: |language| Text(language).how_to_play(),
    page: |params| html! { <Page link={params.only(link::PARAMETERS)} /> },
    saves: Some(Game::KEY),
    daily_summary: |language, result| Text(language).turn_count(result.score),
    formats: &[Format::document::<Game>(), Format::log::<Played>()],
};

#[derive(PartialEq, Properties)]
struct PageProps {
    link: Params,
}

#[component]
fn Page(props: &PageProps) -> Html {
    let language = use_language();
    match link::read(&props.link, seed()) {
        Ok(fresh) => html! { <Play link={props.link.clone()} {fresh} /> },
        Err(error) => {
            bad_link(language, ROUTE, error.parameter, &Text(language).link_problem(&error.problem))
        }
    }
}
