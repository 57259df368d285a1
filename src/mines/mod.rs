//! Minesweeper.

pub(crate) mod coach;
mod gesture;
mod history;
mod link;
pub(crate) mod notation;
mod reducer;
pub(crate) mod rules;

use crate::common::job::Handler;

/// What Minesweeper asks of the worker.
pub(crate) const JOBS: &[Handler] = &[];

#[cfg(feature = "site")]
pub(crate) use crate::reversi::ENTRY;
