//! A puzzle, played to the end against perfect defence.

use yew::prelude::*;

use super::play::Play;
use super::text::Text;
use crate::previous::controls::{link, say, wrap};
use crate::previous::{Words, dead_end, use_job};
use crate::reversi::coach::PuzzleJob;
use crate::reversi::link::ROUTE;
use crate::reversi::reducer::{Challenge, Game};
use crate::settings::use_language;

#[derive(PartialEq, Properties)]
pub(super) struct PuzzlePageProps {
    pub challenge: Challenge,
}

#[component]
pub(super) fn PuzzlePage(PuzzlePageProps { challenge }: &PuzzlePageProps) -> Html {
    let language = use_language();
    let (text, words) = (Text(language), Words(language));
    let thought = use_job(Some(PuzzleJob(challenge.source())));
    if let Some(puzzle) = thought.answer.as_ref().and_then(|puzzles| puzzles.first()) {
        let fresh = Game::puzzle(challenge.clone(), puzzle.position.clone(), puzzle.winning_moves);
        return html! { <Play link={challenge.link()} {fresh} /> };
    }
    if thought.running {
        return wrap("main", "sheet dead-end", say("p", "muted", text.working()));
    }
    let way_on = link("button primary", format!("#/{ROUTE}"), words.play_anyway().into());
    let cause = if thought.failed { words.worker_failed() } else { text.no_puzzle() };
    dead_end(&text.challenge(challenge), cause, way_on)
}
