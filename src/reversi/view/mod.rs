//! Reversi on the page.

mod board;
mod coach;
mod computer;
mod editor;
mod library;
mod move_list;
mod options;
mod play;
mod puzzle;
mod review;
mod scores;
mod text;

use yew::prelude::*;

use self::editor::Editor;
use self::play::Play;
use self::puzzle::PuzzlePage;
use self::review::ReviewPage;
use self::text::Text;
use super::editor::{Draft, Kept};
use super::history::Finished;
use super::link::ROUTE;
use super::puzzles::Solved;
use super::reducer::{Game, Options};
use super::route::{self, Route};
use crate::browser::{location, slots};
use crate::common::Params;
use crate::common::stored::{Format, Stored};
use crate::previous::{GameEntry, bad_link, lazy};
use crate::settings::use_language;

pub(crate) const ENTRY: GameEntry = GameEntry {
    route: ROUTE,
    name: |language| Text(language).name(),
    blurb: |language| Text(language).blurb(),
    picture: |name| format!("reversi/{name}.svg"),
    how_to_play: |language| Text(language).how_to_play(),
    page: |params| html! { <Page link={params.only(route::PARAMETERS)} /> },
    saves: Some(Game::KEY),
    daily_summary: |language, result| Text(language).daily_summary(result.won).to_owned(),
    formats: &[
        Format::document::<Game>(),
        Format::document::<Options>(),
        Format::document::<Draft>(),
        Format::log::<Finished>(),
        Format::log::<Kept>(),
        Format::log::<Solved>(),
    ],
};

/// Goes to a link's game from its start, even if that link has been played before.
fn open_fresh(link: &Params, game: &Game) {
    slots::save(link, game);
    location::go(&link.href(ROUTE));
}

#[derive(PartialEq, Properties)]
struct PageProps {
    link: Params,
}

#[component]
fn Page(props: &PageProps) -> Html {
    let language = use_language();
    match Route::read(&props.link) {
        Ok(Route::Play(fresh)) => html! { <Play link={props.link.clone()} {fresh} /> },
        Ok(Route::Study(study)) => lazy!(extras, ReviewPage { study }),
        Ok(Route::Editor(fresh)) => {
            lazy!(extras, Editor { link: props.link.only(route::BOARD), fresh })
        }
        Ok(Route::Puzzle(challenge)) => lazy!(extras, PuzzlePage { challenge }),
        Err(error) => {
            bad_link(language, ROUTE, error.parameter, &Text(language).link_problem(&error.problem))
        }
    }
}
