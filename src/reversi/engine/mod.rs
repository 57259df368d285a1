//! The computer's play, and the analysis that the coach builds on.
//!
//! [`Engine`] is the way in. `docs/reversi-engine.md` describes how it works.

mod analysis;
mod effort;
mod general;
mod job;
mod level;

pub(crate) use analysis::{DISC, Engine, Verdict, is_classic, weights_asset};
pub(crate) use effort::Effort;
pub(crate) use job::{Choice, ChooseMove};
