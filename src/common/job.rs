//! Work that the page hands to a worker.
//!
//! A job is a plain value with a `run` method, so `cargo test` runs it just as the worker does.
//! It needs no way to be interrupted: the page cancels a job by ending its worker.

use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) trait Job: Serialize + DeserializeOwned + 'static {
    /// Tells this kind of job from all others, such as `reversi.move`.
    const NAME: &'static str;

    /// Whether it runs even if its asset can't be fetched. Its answer must then say so.
    const RUNS_WITHOUT_ASSET: bool = false;

    type Answer: Serialize + DeserializeOwned + 'static;

    /// A file under `assets/` that the worker should fetch before it runs this job.
    fn asset(&self) -> Option<&'static str> {
        None
    }

    /// Does the work. It may answer many times, to show progress or a deeper result.
    fn run(self, context: &JobContext<'_>, answer: &mut dyn FnMut(Self::Answer));
}

/// What a job is given to work with.
pub(crate) struct JobContext<'a> {
    /// The bytes of [`Job::asset`], or `None` if the job named none or it could not be fetched.
    pub asset: Option<&'a [u8]>,
    /// Milliseconds since some fixed moment.
    pub now: fn() -> f64,
}

/// A job as the worker receives it, with its type erased.
pub(crate) struct Handler {
    pub name: &'static str,
    pub run: fn(job: &[u8], context: &JobContext<'_>, send: Outbox<'_>) -> postcard::Result<()>,
}

type Outbox<'a> = &'a mut dyn FnMut(&[u8]);

impl Handler {
    pub const fn of<J: Job>() -> Self {
        Self {
            name: J::NAME,
            run: |job, context, send| {
                postcard::from_bytes::<J>(job)?.run(context, &mut |answer| send(&encode(&answer)));
                Ok(())
            },
        }
    }
}

/// A job or an answer as it crosses between the page and the worker.
pub(crate) fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("a message is plain data")
}
