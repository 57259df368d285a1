//! Pairs on the page. `docs/learning-yew.md` is a guided tour of it.

mod artwork;
mod board;
mod challenge;
mod content;
mod editor;
mod effects;
mod foot;
mod history;
mod layout;
mod learning;
mod load;
mod new_game;
mod own_decks;
mod play;
mod race_result;
mod result;
mod review;
mod saved;
mod scoreboard;
mod sharing;
mod speech;
mod teacher;
mod text;

use yew::prelude::*;

use self::learning::with_due;
use self::play::Play;
use self::text::Text;
use super::challenge::{Score, read as read_challenge};
use super::course::Vocabulary;
use super::deck::OwnDeck;
use super::history::Played;
use super::link::{self, ROUTE};
use super::race::Race;
use super::reducer::Game;
use crate::browser::seed;
use crate::common::Params;
use crate::common::stored::{Format, Stored};
use crate::learn::pages::CourseEntry;
use crate::settings::use_language;
use crate::widgets::challenge::{AnswerPage, ChallengeText};
use crate::widgets::{BadLink, GameEntry};

pub(crate) const ENTRY: GameEntry = GameEntry {
    route: ROUTE,
    name: |language| Text(language).name(),
    blurb: |language| Text(language).blurb(),
    how_to_play: |language| Text(language).how_to_play(),
    picture: |name| format!("pairs/{name}.svg"),
    page: |params| html! { <Page link={params.clone()} /> },
    saves: Some(Game::KEY),
    daily_summary: |language, result| Text(language).turn_count(result.score),
    formats: &[
        Format::games::<Game>(),
        Format::log::<Played>(),
        Format::log::<Race>(),
        Format::decks::<OwnDeck>(),
    ],
    course: Some(CourseEntry::of::<Vocabulary>(|language| Text(language).name())),
};

#[derive(PartialEq, Properties)]
struct PageProps {
    link: Params,
}

#[component]
fn Page(PageProps { link }: &PageProps) -> Html {
    let text = Text(use_language());
    let challenge = use_memo(link.clone(), |link| read_challenge(link, seed()));
    match &*challenge {
        Ok(None) => html! { <Deal link={link.only(link::PARAMETERS)} /> },
        Ok(Some((challenge, game))) if challenge.answer.is_some() => html! {
            <AnswerPage<Score> route={ROUTE} challenge={challenge.clone()} subject={text.title(game)} />
        },
        Ok(Some((challenge, game))) => {
            html! { <Play link={challenge.link()} fresh={game.clone()} /> }
        }
        Err(error) => html! {
            <BadLink route={ROUTE} parameter={error.parameter} problem={ChallengeText(text.0).problem(error.problem)} />
        },
    }
}

/// The game of a link that is no challenge.
#[component]
fn Deal(PageProps { link }: &PageProps) -> Html {
    let text = Text(use_language());
    let fresh = use_memo(link.clone(), |link| {
        link::read(link, seed()).map(|game| with_due(|due| game.with_due_first(due, seed())))
    });
    match &*fresh {
        Ok(fresh) => html! { <Play link={link.clone()} fresh={fresh.clone()} /> },
        Err(error) => html! {
            <BadLink route={ROUTE} parameter={error.parameter} problem={text.link_problem(&error.problem)} />
        },
    }
}
