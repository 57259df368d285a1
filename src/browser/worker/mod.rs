//! The page's end of a job. `crate::worker` is the worker's, and describes the messages.
//!
//! A worker that is thinking reads no messages. So each running job has a worker to itself, and
//! a job is cancelled by ending that worker.

pub(crate) mod download;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use self::download::{Readiness, Urls, Watch};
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

/// A job that is running, or waiting for its files. Dropping it stops the job at once, and nothing
/// more is reported.
#[must_use]
pub(crate) struct Task {
    _download: Watch,
}

/// Runs a job as soon as the worker's files are here.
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
    let needs_asset = job.asset().is_some() && !J::RUNS_WITHOUT_ASSET;
    start_erased(J::NAME, job::encode(job), job.asset(), needs_asset, Rc::new(report))
}

type RawReporter = Rc<dyn Fn(Report<&[u8]>)>;

fn start_erased(
    name: &'static str,
    job: Vec<u8>,
    asset: Option<&'static str>,
    needs_asset: bool,
    report: RawReporter,
) -> Task {
    let (waiting, running) = (Cell::new(true), Cell::new(None));
    let download = download::watch(asset, move |readiness| {
        if matches!(readiness, Readiness::Downloading(_) | Readiness::Stalled) || !waiting.take() {
            return;
        }
        let started = match readiness {
            Readiness::Ready(urls) if urls.asset.is_some() || !needs_asset => {
                run(name, &job, urls, &report)
            }
            _ => None,
        };
        match started {
            Some(started) => running.set(Some(started)),
            None => report(Report::Failed),
        }
    });
    Task { _download: download }
}

/// A job in a worker.
struct Running {
    /// `None` once the job has ended.
    worker: Rc<Cell<Option<Worker>>>,
    _listeners: [EventListener; 2],
}

impl Drop for Running {
    fn drop(&mut self) {
        if let Some(worker) = self.worker.take() {
            worker.terminate();
        }
    }
}

fn run(name: &str, job: &[u8], urls: Urls, report: &RawReporter) -> Option<Running> {
    let worker = IDLE.take().or_else(|| spawn(&urls.program))?;
    let request = Array::of3(&name.into(), &Uint8Array::from(job), &urls.asset.into());
    worker.post_message(&request).ok()?;
    let running = Rc::new(Cell::new(Some(worker.clone())));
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
                download::discard_program();
                web_sys::console::warn_2(&"A job failed:".into(), &message);
                report(Report::Failed);
            }
        })
    };
    Some(Running { _listeners: ["message", "error"].map(listen), worker: running })
}

fn spawn([starter, bindings, wasm]: &[String; 3]) -> Option<Worker> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let worker = Worker::new_with_options(starter, &options).ok()?;
    worker.post_message(&Array::of2(&bindings.into(), &wasm.into())).ok()?;
    Some(worker)
}
