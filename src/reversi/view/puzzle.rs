//! Finds the position of a link's puzzle, and then hands it to the play page.

use yew::prelude::*;

use super::play::PlayPage;
use super::text::Text;
use crate::reversi::coach::PuzzleJob;
use crate::reversi::link::ROUTE;
use crate::reversi::reducer::{Challenge, Game};
use crate::settings::use_language;
use crate::widgets::{
    DeadEnd, JobStatus, LinkButton, Progress, Sheet, Words, WorkerStatus, use_job,
};

#[derive(PartialEq, Properties)]
pub(super) struct PuzzleLoaderProps {
    pub challenge: Challenge,
}

#[component]
pub(super) fn PuzzleLoader(PuzzleLoaderProps { challenge }: &PuzzleLoaderProps) -> Html {
    let language = use_language();
    let (text, words) = (Text(language), Words(language));
    let job = use_job(Some(PuzzleJob(challenge.source())));
    html! {
        if let Some(puzzle) = job.answer.as_ref().and_then(|puzzles| puzzles.first()) {
            <PlayPage link={challenge.link()}
                fresh={Game::puzzle(challenge.clone(), puzzle.position.clone(), puzzle.winning_moves)} />
        } else if job.answer.is_some() {
            <DeadEnd title={text.challenge(challenge)} cause={text.no_puzzle()}>
                <LinkButton primary=true href={format!("#/{ROUTE}")}>{ words.play_anyway() }</LinkButton>
            </DeadEnd>
        } else {
            <Sheet>
                <h2>{ text.challenge(challenge) }</h2>
                if job.status == WorkerStatus::Fine {
                    <Progress label={text.working()} />
                } else {
                    <JobStatus status={job.status.clone()} />
                }
            </Sheet>
        }
    }
}
