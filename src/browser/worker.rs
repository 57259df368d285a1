//! The page's end of a job. `crate::worker` is the worker's, and describes the messages.
//!
//! A worker that is thinking reads no messages. So each running job has a worker to itself, and
//! a job is cancelled by ending that worker.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use super::root;
use crate::common::job::{self, Job};

thread_local! {
    /// A worker whose job is done. It still has its weights and tables.
    static IDLE: RefCell<Option<Worker>> = const { RefCell::new(None) };
}

/// A job reports any number of answers, and then that it is done or has failed.
pub(crate) enum Report<A> {
    Answer(A),
    Done,
    Failed,
}

/// A running job. Dropping it stops the job at once, and nothing more is reported.
#[must_use]
pub(crate) struct Task {
    worker: Rc<Cell<Option<Worker>>>,
    _listeners: Vec<EventListener>,
}

impl Drop for Task {
    fn drop(&mut self) {
        if let Some(worker) = self.worker.take() {
            worker.terminate();
        }
    }
}

pub(crate) fn start<J: Job>(job: &J, report: impl Fn(Report<J::Answer>) + 'static) -> Task {
    let report = move |raw: Report<&[u8]>| {
        report(match raw {
            Report::Answer(bytes) => {
                postcard::from_bytes(bytes).map_or(Report::Failed, Report::Answer)
            }
            Report::Done => Report::Done,
            Report::Failed => Report::Failed,
        });
    };
    start_erased(J::NAME, &job::encode(job), job.asset(), Rc::new(report))
}

type RawReporter = Rc<dyn Fn(Report<&[u8]>)>;

fn start_erased(name: &str, job: &[u8], asset: Option<&str>, report: RawReporter) -> Task {
    let asset = asset.map(|path| format!("../{path}{}", build_query()));
    let request = Array::of3(&name.into(), &Uint8Array::from(job), &asset.into());
    let worker = IDLE.take().or_else(spawn).filter(|worker| worker.post_message(&request).is_ok());
    let running = Rc::new(Cell::new(worker.clone()));
    let Some(worker) = worker else {
        report(Report::Failed);
        return Task { worker: running, _listeners: Vec::new() };
    };
    let listen = |kind| {
        let (running, report) = (running.clone(), report.clone());
        EventListener::new(&worker, kind, move |event| {
            // After the job's end, the worker's messages belong to its next job.
            let Some(worker) = running.take() else { return };
            let message = event.unchecked_ref::<MessageEvent>().data();
            if let Some(answer) = message.dyn_ref::<Uint8Array>() {
                running.set(Some(worker));
                report(Report::Answer(&answer.to_vec()));
            } else if message.is_null() {
                IDLE.replace(Some(worker)).inspect(Worker::terminate);
                report(Report::Done);
            } else {
                worker.terminate();
                web_sys::console::warn_2(&"A job failed:".into(), &message);
                report(Report::Failed);
            }
        })
    };
    Task { _listeners: vec![listen("message"), listen("error")], worker: running }
}

fn spawn() -> Option<Worker> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let url = format!("assets/scripts/start-worker.js{}", build_query());
    Worker::new_with_options(&url, &options).ok()
}

/// Trunk doesn't hash the worker's file name, so this keeps a cached old one from a new page.
fn build_query() -> String {
    format!("?build={}", root().get_attribute("data-build").unwrap_or_default())
}
