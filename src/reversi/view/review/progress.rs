//! Asking the coach for a review, waiting for it, and keeping it.

use std::rc::Rc;

use stylist::css;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser::clock;
use crate::browser::database::{self, Unavailable};
use crate::reversi::coach::Review;
use crate::reversi::study::{StudiedGame, kept_review};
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

impl Reviewer {
    pub fn is_done(&self) -> bool {
        self.review.as_ref().is_some_and(|review| review.done == self.moves)
    }
}

/// The review that is kept with the game. If there is none, it reviews the game when its link asks
/// for that, or once the player does.
#[hook]
pub(super) fn use_review(studied: &StudiedGame) -> Reviewer {
    let moves = studied.game.played().len();
    let kept = use_kept_review(studied);
    let is_asked = use_state(|| studied.wants_review() && moves > 0);
    let job = use_job((*is_asked && kept == Kept::None).then(|| studied.review_job()));
    let finished = job.answer.clone().filter(|review| review.done == moves);
    use_effect_with((finished, kept_review::key(studied)), |(review, key)| {
        if let Some(review) = review {
            let keeping = keep(key.clone(), kept_review::write(review, clock::timestamp()));
            // Without the database, the review is worked out again the next time.
            spawn_local(async { keeping.await.unwrap_or_default() });
        }
    });
    // Cancel ends the job, but what it has found stays.
    let latest = use_mut_ref(|| None);
    if job.answer.is_some() {
        latest.replace(job.answer);
    }
    let review = match &kept {
        Kept::Found(review) => Some(review.clone()),
        Kept::Sought | Kept::None => latest.borrow().clone(),
    };
    Reviewer {
        review,
        moves,
        is_running: job.running || (*is_asked && kept == Kept::Sought),
        status: job.status,
        on_start: set_to(&is_asked, true),
        on_cancel: set_to(&is_asked, false),
    }
}

#[derive(Clone, PartialEq)]
enum Kept {
    Sought,
    Found(Rc<Review>),
    None,
}

#[hook]
fn use_kept_review(studied: &StudiedGame) -> Kept {
    let kept = use_state(|| Kept::Sought);
    let (setter, studied) = (kept.setter(), studied.clone());
    use_effect_with((), move |()| {
        spawn_local(async move {
            let text = database::get(&kept_review::key(&studied)).await.ok().flatten();
            let review = text.and_then(|text| kept_review::read(&text, &studied));
            setter.set(review.map_or(Kept::None, |review| Kept::Found(Rc::new(review))));
        });
    });
    (*kept).clone()
}

async fn keep(key: String, text: String) -> Result<(), Unavailable> {
    database::put(&key, &text).await?;
    for oldest in kept_review::surplus(database::items(kept_review::PREFIX).await?) {
        database::remove(&oldest).await?;
    }
    Ok(())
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
