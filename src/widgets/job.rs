//! Runs jobs from a component, and tells the player when one can't start.

use std::cell::RefCell;
use std::rc::Rc;

use stylist::css;
use yew::prelude::*;

use super::{Alert, Muted, Progress};
use crate::browser::worker::download::{self, Readiness};
use crate::browser::worker::{self, Report};
use crate::common::job::Job;
use crate::settings::use_language;
use crate::text::{Language, phrases};

/// How far a job has come.
#[derive(PartialEq)]
pub(crate) struct JobState<A> {
    /// The latest answer.
    pub answer: Option<Rc<A>>,
    /// It has neither finished nor failed. This includes the wait for a download.
    pub running: bool,
    pub status: WorkerStatus,
}

impl<A> Clone for JobState<A> {
    fn clone(&self) -> Self {
        Self { answer: self.answer.clone(), running: self.running, status: self.status.clone() }
    }
}

/// What keeps a job from its answer, other than thinking. [`JobStatus`] shows it.
#[derive(Clone, Default, PartialEq)]
pub(crate) enum WorkerStatus {
    #[default]
    Fine,
    Downloading {
        percent: Option<u8>,
    },
    Stalled {
        retry: Callback<()>,
    },
    Failed {
        retry: Callback<()>,
    },
}

impl WorkerStatus {
    /// This, or `other` if this has nothing to say. Two jobs can then share one [`JobStatus`].
    pub fn or(self, other: Self) -> Self {
        if self == Self::Fine { other } else { self }
    }

    /// Whether the player is being offered a retry. "Thinking" would then be untrue.
    pub fn is_stuck(&self) -> bool {
        matches!(self, Self::Stalled { .. } | Self::Failed { .. })
    }
}

/// Keeps the worker on `job`. A different job, `None`, or leaving the page cancels it, and an
/// answer is only ever seen beside the job that it belongs to.
#[hook]
pub(crate) fn use_job<J>(job: Option<J>) -> JobState<J::Answer>
where
    J: Job + PartialEq,
{
    let asset = job.as_ref().and_then(Job::asset);
    let number = use_state(|| 0u32);
    let attempt = use_memo((job.map(Rc::new), *number), |(job, _)| Attempt {
        job: job.clone(),
        answer: RefCell::new(None),
        phase: RefCell::new(if job.is_some() { Phase::Running } else { Phase::Done }),
    });
    let render = use_force_update();
    use_effect_with(attempt.clone(), move |attempt| {
        let listener = attempt.clone();
        let task = attempt.job.as_deref().map(|job| {
            worker::start(job, move |report| {
                listener.record(report);
                render.force_update();
            })
        });
        move || drop(task)
    });
    let retry = use_callback(number, |(), number| number.set(**number + 1));

    let phase = *attempt.phase.borrow();
    let download = use_preload(phase == Phase::Running, asset);
    JobState {
        answer: attempt.answer.borrow().clone(),
        running: phase == Phase::Running,
        status: if phase == Phase::Failed { WorkerStatus::Failed { retry } } else { download },
    }
}

/// One try at one job. Each has its own answer, so an earlier job's can't show.
struct Attempt<J: Job> {
    job: Option<Rc<J>>,
    answer: RefCell<Option<Rc<J::Answer>>>,
    phase: RefCell<Phase>,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Running,
    Done,
    Failed,
}

impl<J: Job> Attempt<J> {
    fn record(&self, report: Report<J::Answer>) {
        match report {
            Report::Answer(answer) => *self.answer.borrow_mut() = Some(Rc::new(answer)),
            Report::Done => *self.phase.borrow_mut() = Phase::Done,
            Report::Failed => *self.phase.borrow_mut() = Phase::Failed,
        }
    }
}

impl<J: Job> PartialEq for Attempt<J> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// While `wanted`, downloads the worker and a job's asset ahead of the job. It starts no worker.
#[hook]
pub(crate) fn use_preload(wanted: bool, asset: Option<&'static str>) -> WorkerStatus {
    let status = use_state_eq(WorkerStatus::default);
    let setter = status.setter();
    use_effect_with((wanted, asset), move |&(wanted, asset)| {
        setter.set(WorkerStatus::Fine);
        let retry = Callback::from(|()| download::retry());
        let report = move |readiness| {
            setter.set(match readiness {
                Readiness::Downloading(percent) => WorkerStatus::Downloading { percent },
                Readiness::Stalled => WorkerStatus::Stalled { retry: retry.clone() },
                Readiness::Failed => WorkerStatus::Failed { retry: retry.clone() },
                Readiness::Ready(_) => WorkerStatus::Fine,
            });
        };
        let watch = wanted.then(|| download::watch(asset, report));
        move || drop(watch)
    });
    if wanted { (*status).clone() } else { WorkerStatus::Fine }
}

#[derive(PartialEq, Properties)]
pub(crate) struct JobStatusProps {
    pub status: WorkerStatus,
}

/// The download's progress, a message with a retry, or nothing. Put it where the answer will be.
#[function_component]
pub(crate) fn JobStatus(props: &JobStatusProps) -> Html {
    let text = Text(use_language());
    match &props.status {
        WorkerStatus::Fine => Html::default(),
        WorkerStatus::Downloading { percent } => html! {
            <div class={css!("display: flex; align-items: center; gap: var(--space-3); white-space: nowrap;")}>
                <Muted>{ text.downloading() }</Muted>
                <Progress label={text.downloading()} max=100 value={percent.map(usize::from)} />
            </div>
        },
        WorkerStatus::Stalled { retry } => html! {
            <Alert on_retry={retry.clone()}>{ text.stalled() }</Alert>
        },
        WorkerStatus::Failed { retry } => html! {
            <Alert on_retry={retry.clone()}>{ text.failed() }</Alert>
        },
    }
}

#[derive(Clone, Copy)]
struct Text(Language);

phrases! { Text:
    downloading { en: "Downloading the engine", ja: "思考エンジンをダウンロード中", ko: "엔진을 내려받는 중" }
    stalled {
        en: "The engine's download has stopped. Check the connection and try again.",
        ja: "思考エンジンのダウンロードが止まっています。接続を確認して、もう一度お試しください。",
        ko: "엔진 내려받기가 멈췄습니다. 연결을 확인하고 다시 시도하세요.",
    }
    failed {
        en: "The computer couldn't start thinking. Check the connection and try again.",
        ja: "思考エンジンを起動できませんでした。接続を確認して、もう一度お試しください。",
        ko: "컴퓨터가 계산을 시작하지 못했습니다. 연결을 확인하고 다시 시도하세요.",
    }
}
