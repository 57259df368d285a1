//! Reversi, for two to eight colours on a board of any shape.

pub(crate) mod coach;
mod editor;
pub(crate) mod engine;
mod history;
mod link;
pub(crate) mod notation;
mod reducer;
mod route;
pub(crate) mod rules;
#[cfg(feature = "site")]
mod view;

#[cfg(feature = "site")]
pub(crate) use view::ENTRY;

use crate::common::job::Handler;

/// What Reversi asks of the worker.
pub(crate) const JOBS: &[Handler] = &[
    Handler::of::<engine::ChooseMove>(),
    Handler::of::<coach::Advise>(),
    Handler::of::<coach::ReviewGame>(),
    Handler::of::<coach::FindPuzzle>(),
    Handler::of::<coach::Defend>(),
    Handler::of::<notation::Import>(),
    Handler::of::<notation::Export>(),
];
