//! Studying a game: the coach's review of it, and the analysis board. They are one page, which a
//! link opens in one way or the other.

mod board;
mod branches;
mod explorer;
mod findings;
mod game;
mod layout;
mod line;
mod menu;
mod moves;
mod place;
mod progress;
mod quiz;
mod scores;
mod text;
mod variations;
mod verdict;

use yew::prelude::*;

use self::game::GameView;
use self::line::LineView;
use self::place::{Mode, use_place};
use self::progress::use_review;
use self::quiz::QuizView;
use self::variations::use_analysis;
use super::text::Text;
use crate::reversi::link::ROUTE;
use crate::reversi::study::StudiedGame;
use crate::reversi::study::analysis::{Action, Analysis};
use crate::settings::use_language;
use crate::widgets::BadLink;

#[derive(PartialEq, Properties)]
pub(super) struct ReviewPageProps {
    pub studied: StudiedGame,
}

#[component]
pub(super) fn ReviewPage(ReviewPageProps { studied }: &ReviewPageProps) -> Html {
    let text = Text(use_language());
    match &*use_memo((), |()| Analysis::read(studied)) {
        Ok(linked) => html! { <StudyPage studied={studied.clone()} linked={linked.clone()} /> },
        Err(error) => html! {
            <BadLink route={ROUTE} parameter={error.parameter} problem={text.lines_problem(&error.problem)} />
        },
    }
}

#[derive(PartialEq, Properties)]
struct StudyPageProps {
    studied: StudiedGame,
    /// The link's own variations and cursor.
    linked: Analysis,
}

#[component]
fn StudyPage(StudyPageProps { studied, linked }: &StudyPageProps) -> Html {
    let analysis = use_analysis(studied, linked);
    let (mode, on_mode) = use_place(&analysis);
    let reviewer = use_review(studied);
    let review = reviewer.review.clone();

    let decisive = review.as_ref().filter(|_| !studied.is_analysis());
    let decisive = decisive.and_then(|it| it.turning_point.or(it.key_moves.first().copied()));
    let suggest = analysis.callback(Action::Suggest);
    use_effect_with(decisive, move |&decisive| {
        if let Some(index) = decisive {
            suggest.emit(index);
        }
    });

    let studied = studied.clone();
    let judgement = review.as_ref().and_then(|review| analysis.judgement(review)).cloned();
    match (mode, review, judgement) {
        (Mode::Line(preview), _, Some(judgement)) => {
            html! { <LineView {studied} {analysis} {judgement} {preview} {on_mode} /> }
        }
        (Mode::Quiz(quiz), Some(review), _) if reviewer.is_done() => {
            html! { <QuizView {studied} {analysis} {review} {quiz} {on_mode} /> }
        }
        _ => html! { <GameView {studied} {analysis} {reviewer} {on_mode} /> },
    }
}
