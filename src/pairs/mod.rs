//! Pairs, for one to four players.

pub(crate) mod coach;
pub(crate) mod deck;
mod history;
mod link;
pub(crate) mod notation;
mod reducer;
pub(crate) mod rules;
#[cfg(feature = "site")]
mod view;

#[cfg(feature = "site")]
pub(crate) use view::ENTRY;

use crate::common::job::Handler;

/// What Pairs asks of the worker.
pub(crate) const JOBS: &[Handler] = &[Handler::of::<notation::ImportJob>()];
