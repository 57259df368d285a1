//! Pairs.

pub(crate) mod coach;
pub(crate) mod deck;
pub(crate) mod history;
pub(crate) mod link;
pub(crate) mod notation;
pub(crate) mod reducer;
pub(crate) mod rules;

use crate::common::job::Handler;

/// What Pairs asks of the worker.
pub(crate) const JOBS: &[Handler] = &[Handler::of::<notation::ReadList>()];

#[cfg(feature = "site")]
pub(crate) use crate::reversi::ENTRY;
