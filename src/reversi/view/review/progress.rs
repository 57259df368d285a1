//! Asking the coach for a review, and waiting for it.

use std::rc::Rc;

use stylist::css;
use yew::prelude::*;

use crate::reversi::coach::Review;
use crate::reversi::study::StudiedGame;
use crate::reversi::view::text::Text;
use crate::settings::use_language;
use crate::widgets::{Button, JobStatus, Progress, Words, WorkerStatus, set_to, use_job};

#[derive(Clone, PartialEq)]
pub(super) struct Reviewer {
    /// The review as far as it has come.
    pub review: Option<Rc<Review>>,
    moves: usize,
    is_running: bool,
    status: WorkerStatus,
    on_start: Callback<MouseEvent>,
    on_cancel: Callback<MouseEvent>,
}

/// Reviews the game if its link asks for that, or once the player does. `earlier` stands in until
/// there is an answer.
#[hook]
pub(super) fn use_review(studied: &StudiedGame, earlier: Option<Rc<Review>>) -> Reviewer {
    let moves = studied.game.played().len();
    let is_whole = earlier.as_ref().is_some_and(|review| review.done == moves);
    let is_asked = use_state(|| studied.wants_review() && !is_whole);
    let job = use_job(is_asked.then(|| studied.review_job()));
    // Cancel ends the job, but what it has found stays.
    let latest = use_mut_ref(|| earlier);
    if job.answer.is_some() {
        latest.replace(job.answer);
    }
    let review = latest.borrow().clone();
    Reviewer {
        review,
        moves,
        is_running: job.running,
        status: job.status,
        on_start: set_to(&is_asked, true),
        on_cancel: set_to(&is_asked, false),
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct ReviewProgressProps {
    pub reviewer: Reviewer,
}

/// The button that starts the review, its progress, or why it can't go on.
#[component]
pub(super) fn ReviewProgress(ReviewProgressProps { reviewer }: &ReviewProgressProps) -> Html {
    let language = use_language();
    let (text, words) = (Text(language), Words(language));
    let done = reviewer.review.as_ref().map_or(0, |review| review.done);
    let style = css!(
        r#"
        & { display: flex; align-items: center; gap: var(--space-3); }
        & > button { flex: none; min-height: 2rem; }
        "#
    );
    html! {
        if reviewer.status.is_stuck() {
            <JobStatus status={reviewer.status.clone()} />
        } else if reviewer.is_running {
            <div class={classes!("reversi-progress", style)}>
                if reviewer.status == WorkerStatus::Fine {
                    <Progress label={text.reviewing()} value={done} max={reviewer.moves} />
                } else {
                    <JobStatus status={reviewer.status.clone()} />
                }
                <Button onclick={&reviewer.on_cancel}>{ words.cancel() }</Button>
            </div>
        } else if done < reviewer.moves {
            <Button primary=true icon="chart" onclick={&reviewer.on_start}>{ words.review() }</Button>
        }
    }
}
