//! Reversi.

pub(crate) mod coach;
pub(crate) mod engine;
pub(crate) mod notation;
pub(crate) mod rules;

use crate::common::job::Handler;

/// What Reversi asks of the worker.
pub(crate) const JOBS: &[Handler] = &[];
