//! Minesweeper.

pub(crate) mod coach;
pub(crate) mod notation;
pub(crate) mod rules;

use crate::common::job::Handler;

/// What Minesweeper asks of the worker.
pub(crate) const JOBS: &[Handler] = &[];
