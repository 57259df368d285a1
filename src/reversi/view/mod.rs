//! Reversi on the page.

mod board;
mod coach;
mod computer;
mod course;
mod editor;
mod legend;
mod library;
mod listing;
mod move_list;
mod new_game;
mod opening;
mod play;
mod practise;
mod puzzle;
mod review;
mod scores;
mod setup;
mod suggestion;
mod table;
mod text;

use yew::prelude::*;

use self::editor::Editor;
use self::play::PlayPage;
use self::puzzle::PuzzleLoader;
use self::review::ReviewPage;
use self::text::Text;
use super::course::Reversi;
use super::editor::{Draft, Kept};
use super::history::Finished;
use super::link::ROUTE;
use super::puzzles::Solved;
use super::reducer::{Game, Options};
use super::route::{self, Route};
use super::study::kept_analysis::KeptAnalysis;
use crate::common::Params;
use crate::common::stored::{Format, Stored};
use crate::learn::pages::CourseEntry;
use crate::settings::use_language;
use crate::widgets::{BadLink, GameEntry, lazy};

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
        Format::games::<Game>(),
        Format::document::<Options>(),
        Format::document::<Draft>(),
        Format::log::<Finished>(),
        Format::log::<Kept>(),
        Format::log::<KeptAnalysis>(),
        Format::log::<Solved>(),
    ],
    course: Some(CourseEntry::of::<Reversi>(|language| Text(language).name())),
};

#[derive(PartialEq, Properties)]
struct PageProps {
    link: Params,
}

#[component]
fn Page(props: &PageProps) -> Html {
    let text = Text(use_language());
    let link = props.link.clone();
    match Route::read(&link) {
        Ok(Route::Play(fresh)) => html! { <PlayPage {link} {fresh} /> },
        Ok(Route::Letter(letter)) => {
            html! { <PlayPage {link} fresh={letter.game.before_the_last_move()} {letter} /> }
        }
        Ok(Route::Puzzle(challenge)) => html! { <PuzzleLoader {challenge} /> },
        Ok(Route::Study(studied)) => lazy!(extras, ReviewPage { studied }),
        Ok(Route::Editor(fresh)) => lazy!(extras, Editor { link, fresh }),
        Err(error) => html! {
            <BadLink route={ROUTE} parameter={error.parameter} problem={text.link_problem(&error.problem)} />
        },
    }
}
