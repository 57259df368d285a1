//! The computer's play, and the analysis that the coach builds on.
//!
//! [`Engine`] is the way in. `docs/reversi-engine.md` describes how it works.

mod analysis;
pub(crate) mod classic;
mod effort;
mod general;
mod job;
mod level;
#[cfg(test)]
mod tests;

pub(crate) use analysis::{DISC, Engine, ScoredMove, is_classic, weights_asset};
pub(crate) use effort::{Effort, Wanted};
pub(crate) use job::MoveJob;
pub(crate) use level::Level;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use {analysis::BUILT_IN_WEIGHTS, effort::native_clock};
