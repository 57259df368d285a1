//! Reviews finished games in the worker, one after another.
//!
//! Only the home page and Practice's own run it, so it never competes with a game, a drill or the
//! player's own review. Leaving the page ends the worker, and that game is begun again next time.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::StorageEvent;
use yew::prelude::*;

use super::{course_of, use_unreviewed};
use crate::browser::storage::Local;
use crate::browser::worker::{Report, Task};
use crate::browser::{database, window};
use crate::common::store::Store;
use crate::learn::Played;
use crate::learn::pages::CourseEntry;
use crate::learn::practice::Unreviewed;
use crate::widgets::{WorkerStatus, set_to, use_preload, use_visibility};

/// A game whose review fails is passed over. After so many of one course, its files must be out of reach.
const FAILURES_ALLOWED: usize = 2;
/// How long after a move in another window that game counts as being played.
const PLAY_MILLISECONDS: u32 = 30_000;

#[derive(PartialEq, Properties)]
pub(crate) struct ReviewerProps {
    pub courses: &'static [CourseEntry],
    /// Hears whether it is at work.
    pub on_change: Callback<bool>,
}

/// It draws nothing.
#[component]
pub(crate) fn Reviewer(props: &ReviewerProps) -> Html {
    let is_reviewing = use_reviewer(props.courses).is_running;
    let on_change = props.on_change.clone();
    use_effect_with(is_reviewing, move |&is_reviewing| on_change.emit(is_reviewing));
    Html::default()
}

/// How the reviews are getting on.
pub(super) struct Reviews {
    pub waiting: Rc<Vec<Unreviewed>>,
    pub is_running: bool,
    pub status: WorkerStatus,
}

#[hook]
pub(super) fn use_reviewer(courses: &'static [CourseEntry]) -> Reviews {
    let taught = courses.iter().filter(|course| course.has_lessons);
    let waiting = use_unreviewed(taught.map(|course| course.game).collect());
    let failed = use_state(Vec::<Unreviewed>::new);
    let is_free = use_free_time();
    let is_worth_trying = |game: &&Unreviewed| {
        let failures = failed.iter().filter(|other| other.game == game.game).count();
        is_free && failures < FAILURES_ALLOWED && !failed.contains(game)
    };
    let next = waiting.iter().find(is_worth_trying).cloned();
    let course = next.as_ref().and_then(|game| course_of(courses, game.game));
    use_effect_with(next, {
        let failed = failed.clone();
        move |next| {
            let task = course.zip(next.clone()).map(|(course, game)| {
                let with_this = Vec::from_iter(failed.iter().cloned().chain([game.clone()]));
                review(course, game, move || failed.set(with_this.clone()))
            });
            move || drop(task)
        }
    });

    let download = use_preload(course.is_some(), course.and_then(|course| course.asset));
    let status = match course {
        None if waiting.iter().any(|game| failed.contains(game)) => {
            WorkerStatus::Failed { retry: set_to(&failed, Vec::new()) }
        }
        // The review fetches the files once more, and only its failure is final.
        _ if matches!(download, WorkerStatus::Failed { .. }) => WorkerStatus::Fine,
        _ => download,
    };
    Reviews { is_running: course.is_some() && !status.is_stuck(), waiting, status }
}

/// Dropping what this gives stops the review.
fn review(
    course: &'static CourseEntry,
    game: Unreviewed,
    on_failure: impl Fn() + 'static,
) -> Rc<Cell<Option<Task>>> {
    let task = Rc::new(Cell::new(None));
    let slot = Rc::downgrade(&task);
    spawn_local(async move {
        let recording = match course.recordings {
            Some(kind) => database::get(&format!("{kind}.{}", game.id.original())).await,
            None => Ok(None),
        };
        let (Some(slot), Some(save)) = (slot.upgrade(), Local.get(&game.key)) else { return };
        let found = Cell::new(None);
        // Storing the answer starts the next game, which gets this worker only once it is done.
        let report = Box::new(move |report| match report {
            Report::Answer(mistakes) => found.set(mistakes),
            Report::Done => game.record(&Local, found.take().as_deref()),
            Report::Failed => on_failure(),
        });
        let played = Played { save, recording: recording.ok().flatten() };
        slot.set(Some((course.find_mistakes)(played, report)));
    });
    task
}

/// Whether the page is in view, and no game is being played in a window beside it.
#[hook]
fn use_free_time() -> bool {
    let is_visible = use_state_eq(|| true);
    let set_visible = is_visible.setter();
    use_visibility(Callback::from(move |is_visible| set_visible.set(is_visible)));

    let is_played = use_state_eq(|| false);
    let set_played = is_played.setter();
    use_effect_with((), move |()| {
        let rest = Cell::new(None);
        // The browser sends this only for the writes of other tabs.
        let listener = EventListener::new(&window(), "storage", move |event| {
            let key = event.dyn_ref::<StorageEvent>().and_then(StorageEvent::key);
            if key.is_some_and(|key| key.contains(".game.")) {
                set_played.set(true);
                let set_played = set_played.clone();
                rest.set(Some(Timeout::new(PLAY_MILLISECONDS, move || set_played.set(false))));
            }
        });
        move || drop(listener)
    });
    *is_visible && !*is_played
}
