//! Reversi, for two to eight colours on a board of any shape.

pub(crate) mod coach;
pub(crate) mod engine;
mod link;
pub(crate) mod notation;
mod reducer;
pub(crate) mod rules;
#[cfg(feature = "site")]
mod view;

#[cfg(feature = "site")]
pub(crate) use view::ENTRY;

use crate::common::job::Handler;

/// What Reversi asks of the worker.
pub(crate) const JOBS: &[Handler] = &[Handler::of::<engine::ChooseMove>()];
