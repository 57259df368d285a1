//! Minesweeper on the page.

mod analysis;
mod board;
mod challenge;
mod coach;
mod course;
mod dialogs;
mod export_replay;
mod game;
mod no_guess;
mod play;
mod replay;
mod result;
mod review;
mod sounds;
mod summary;
mod text;
mod thumbnail;
mod verdicts;

use yew::prelude::*;

use self::analysis::AnalysisPage;
use self::game::OpenGame;
use self::replay::{ReplayOrReview, Subject};
use self::text::Text;
use super::challenge::Ending;
use super::coach::Sight;
use super::course::MinesCourse;
use super::history::Finished;
use super::link::{PARAMETERS, ROUTE};
use super::recording::Recording;
use super::reducer::{Game, Options, Setup};
use super::rules::Status;
use crate::common::Params;
use crate::common::challenge::Challenge;
use crate::common::stored::{Format, Stored};
use crate::learn::pages::CourseEntry;
use crate::settings::use_language;
use crate::widgets::challenge::{AnswerPage, ChallengeText};
use crate::widgets::{BadLink, GameEntry};

pub(crate) const ENTRY: GameEntry = GameEntry {
    route: ROUTE,
    name: |language| Text(language).name(),
    blurb: |language| Text(language).blurb(),
    picture: |name| format!("mines/{name}.svg"),
    how_to_play: |language| Text(language).how_to_play(),
    page: |params| match Subject::from_link(&params) {
        Some((subject, view)) => html! { <ReplayOrReview {subject} {view} /> },
        None => html! { <Page {params} /> },
    },
    saves: Some(Game::KEY),
    daily_summary: |language, result| Text(language).daily_summary(result),
    formats: &[
        Format::games::<Game>(),
        Format::document::<Options>(),
        Format::log::<Finished>(),
        Format::recordings::<Recording>(),
    ],
    course: Some(CourseEntry::of::<MinesCourse>(|language| Text(language).name())),
};

#[derive(PartialEq, Properties)]
struct PageProps {
    params: Params,
}

#[component]
fn Page(PageProps { params }: &PageProps) -> Html {
    let text = Text(use_language());
    let challenge = match Challenge::read(params, PARAMETERS, Ending::read) {
        Ok(challenge) => challenge,
        Err(error) => {
            let problem = ChallengeText(text.0).problem(error.problem);
            return html! { <BadLink route={ROUTE} parameter={error.parameter} {problem} /> };
        }
    };
    match (Sight::from_link(params), Setup::from_link(params)) {
        (Ok(Some(position)), _) => html! { <AnalysisPage {position} /> },
        (Ok(None), Ok(setup)) => match challenge {
            Some(challenge) if challenge.answer.is_some() => html! {
                <AnswerPage<Ending> route={ROUTE} {challenge} subject={text.title(&Game::new(&setup))} />
            },
            _ => html! {
                <OpenGame link={challenge.as_ref().map_or_else(|| params.only(PARAMETERS), Challenge::link)}
                    {setup} target={challenge.as_ref().map(|challenge| challenge.target.clone())}
                    odds={params.get("odds") == Some("1")} />
            },
        },
        (Err(error), _) | (_, Err(error)) => html! {
            <BadLink route={ROUTE} parameter={error.parameter}
                problem={text.problem(error.problem)} />
        },
    }
}

/// The page's `data-status`.
fn status_name(status: Status) -> &'static str {
    match status {
        Status::Playing => "playing",
        Status::Won => "won",
        Status::Lost => "lost",
    }
}
