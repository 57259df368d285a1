//! Small hooks that the games share.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use crate::browser::storage;
use crate::browser::worker::{self, Report};
use crate::common::job::Job;
use crate::common::stored::Stored;

/// Calls `effect(before, now)` after a render in which `value` has changed, but not after the
/// first. So a game that loads finished is not recorded again, and makes no sound.
#[hook]
pub(crate) fn use_change<T, F>(value: T, effect: F)
where
    T: Clone + PartialEq + 'static,
    F: FnOnce(&T, &T) + 'static,
{
    // Noted while rendering, since a quick change can come before the first render's effects.
    let last = use_mut_ref(|| value.clone());
    use_effect_with(value, move |now| {
        let before = last.replace(now.clone());
        if before != *now {
            effect(&before, now);
        }
    });
}

/// A stored document, such as a game's options, and a callback that changes and saves it.
#[hook]
pub(crate) fn use_stored<T>() -> (T, Callback<T>)
where
    T: Stored + Clone + Default + 'static,
{
    let state = use_state(|| storage::load::<T>().unwrap_or_default());
    let value = (*state).clone();
    let change = Callback::from(move |value| {
        storage::save(&value);
        state.set(value);
    });
    (value, change)
}

/// How far a job has come.
pub(crate) struct Thought<A> {
    /// The latest answer.
    pub answer: Option<Rc<A>>,
    pub running: bool,
    pub failed: bool,
}

/// Keeps the worker on `job`. A different job, `None`, or leaving the page cancels it, and an
/// answer is only ever seen beside the job that it belongs to.
#[hook]
pub(crate) fn use_job<J>(job: Option<J>) -> Thought<J::Answer>
where
    J: Job + PartialEq,
{
    let refresh = use_force_update();
    let run = use_memo(job, move |job| {
        let fresh = Thought { answer: None, running: job.is_some(), failed: false };
        let thought = Rc::new(RefCell::new(fresh));
        let latest = thought.clone();
        let task = job.as_ref().map(|job| {
            worker::start(job, move |report| {
                latest.borrow_mut().hear(report);
                refresh.force_update();
            })
        });
        (thought, task)
    });
    let thought = run.0.borrow();
    Thought { answer: thought.answer.clone(), ..*thought }
}

impl<A> Thought<A> {
    fn hear(&mut self, report: Report<A>) {
        match report {
            Report::Answer(answer) => self.answer = Some(Rc::new(answer)),
            Report::Done => self.running = false,
            Report::Failed => (self.running, self.failed) = (false, true),
        }
    }
}
