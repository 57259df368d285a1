//! The end of a game: its figures, the verdict on a loss, and what to do next.

use stylist::css;
use yew::prelude::*;

use super::summary::Caption;
use super::text::{Term, Text, hundredths, or_dash, percent};
use crate::browser::clock;
use crate::mines::challenge::Ending;
use crate::mines::coach::Verdict;
use crate::mines::history::{self, Finished};
use crate::mines::link::ROUTE;
use crate::mines::reducer::{Action, Game};
use crate::mines::rules::Status;
use crate::saving::{GameHandle, Log};
use crate::settings::use_language;
use crate::widgets::challenge::{BothResults, SendResult};
use crate::widgets::{
    Button, Figure, Figures, Glossed, JobStatus, ResultPanel, WorkerStatus, use_notices,
};

#[derive(PartialEq, Properties)]
pub(super) struct GameResultProps {
    pub game: GameHandle<Game>,
    pub history: Log<Finished>,
    pub verdict: Option<Verdict>,
    /// What is holding up the verdict or the review.
    pub worker: WorkerStatus,
    pub on_review: Callback<()>,
    pub on_replay: Callback<()>,
    pub on_play_again: Callback<()>,
}

#[component]
pub(super) fn GameResult(props: &GameResultProps) -> Html {
    let text = Text(use_language());
    let (words, game) = (text.words(), &props.game);
    let notices = use_notices();
    // Counting 3BV visits every cell.
    let (finished, score, whole_bbbv) = *use_memo(game.clone(), |game| {
        let lost_layout = game.position().layout().filter(|_| game.status() == Status::Lost);
        let finished = game.finished();
        let score = finished.map_or_else(|| game.score(), |finished| finished.score);
        (finished, score, lost_layout.map(|layout| layout.clearing().bbbv))
    });
    let is_new_best = *use_memo((props.history.clone(), game.id(), finished), |(log, id, _)| {
        let counted = finished.zip(log.position_of(*id));
        counted.is_some_and(|(finished, place)| history::is_new_best(log, place, finished))
    });

    let on_share = {
        let game = game.clone();
        move |_| game.share_link().into_iter().for_each(|link| notices.share(&link.href(ROUTE)))
    };
    let on_retry = {
        let game = game.clone();
        move |_| game.retried().into_iter().for_each(|retried| game.restart(retried))
    };
    let (target, own) = (game.target().cloned(), game.attempt());
    // A loss leaves no time to beat, but it is an answer.
    let can_send = target.is_some() || game.status() == Status::Won;
    let sendable = game.share_link().zip(own.clone()).filter(|_| can_send);
    let actions = html! {
        <>
            <Button onclick={props.on_review.reform(drop)}>{ words.review() }</Button>
            <Button onclick={props.on_replay.reform(drop)}>{ text.replay() }</Button>
            if target.is_none() {
                <Button onclick={on_share}>{ words.share() }</Button>
            }
            if game.status() == Status::Lost {
                <Button onclick={game.callback(|_| Action::Undo(clock::now()))}>
                    { words.undo() }
                </Button>
            }
            <Button onclick={on_retry}>{ text.retry() }</Button>
            if let Some((board, own)) = sendable {
                <SendResult<Ending> route={ROUTE} {board} target={target.clone()} {own} />
            }
            if target.is_none() {
                <Button primary=true onclick={props.on_play_again.reform(drop)}>
                    { words.play_again() }
                </Button>
            }
        </>
    };
    let praise = if is_new_best { text.new_best() } else { "" };
    html! {
        <ResultPanel title={text.sentences(&[text.ending(game), praise])} {actions}>
            if let Some((target, answer)) = target.zip(own) {
                <BothResults<Ending> {target} {answer} />
            } else {
                <Caption text={text.caption(game)} />
            }
            <div class={classes!("score", css!(".figures dd { font-size: 1.1rem; white-space: nowrap; }"))}>
                <Figures>
                    <Figure label={words.time()}>{ text.duration(score.time) }</Figure>
                    <Figure label="3BV">
                        { score.bbbv }{ whole_bbbv.map(|whole| format!("/{whole}")) }
                    </Figure>
                    <Figure label="3BV/s">{ or_dash(score.speed().map(hundredths)) }</Figure>
                    <Figure label={text.efficiency()}>
                        { or_dash(score.efficiency().map(percent)) }
                    </Figure>
                </Figures>
            </div>
            if let Some(verdict) = props.verdict {
                <p class={css!("font-size: 0.9375rem;")}><Glossed<Term> text={text.verdict(verdict)} /></p>
            }
            <JobStatus status={props.worker.clone()} />
        </ResultPanel>
    }
}
