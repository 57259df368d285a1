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
    Handler::of::<engine::MoveJob>(),
    Handler::of::<coach::HintJob>(),
    Handler::of::<coach::ReviewJob>(),
    Handler::of::<coach::PuzzleJob>(),
    Handler::of::<coach::DefenceJob>(),
    Handler::of::<notation::ImportJob>(),
    Handler::of::<notation::ExportJob>(),
];
