//! The computers, and the review of a solo game.
//!
//! Both are a few thousand steps of arithmetic, so the page runs them itself.

mod computer;
mod memory;
mod review;
mod strategy;
#[cfg(test)]
mod tests;

pub(crate) use computer::choose;
pub(crate) use review::{Lapse, LapseKind, Review, par};
