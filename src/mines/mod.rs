//! Minesweeper.

pub(crate) mod coach;
mod gesture;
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

/// What Minesweeper asks of the worker.
pub(crate) const JOBS: &[Handler] = &[
    Handler::of::<coach::OddsJob>(),
    Handler::of::<coach::HintJob>(),
    Handler::of::<coach::NoGuessJob>(),
    Handler::of::<coach::ReviewJob>(),
    Handler::of::<notation::ImportJob>(),
];
