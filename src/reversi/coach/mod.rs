//! The coach: scores and hints, the review of a game, and puzzles. All of it runs as jobs.
//!
//! The engine says how good a move is. The coach says why, by playing out the engine's lines and
//! looking at what happens in them, so a reason never claims more than a line shows.
//! `docs/reversi-coach.md` lists the reasons.

mod advice;
mod analyst;
mod explain;
mod features;
mod ideas;
mod judgement;
mod line;
mod mirror;
mod puzzle;
mod reason;
mod review;
mod story;
mod summary;
#[cfg(test)]
mod tests;
mod worth;

pub(crate) use advice::{Advice, GlanceJob, HINT_NODES, HintJob, Score, explain_best};
pub(crate) use analyst::Analyst;
pub(crate) use explain::contrast;
pub(crate) use judgement::{JudgeJob, Judgement};
pub(crate) use line::Line;
pub(crate) use mirror::Mirror;
pub use puzzle::Grade;
pub(crate) use puzzle::{DefenceJob, Puzzle, PuzzleJob, Source};
pub(crate) use reason::{Count, Explanation, Reason, Side, Taken, Theme};
pub(crate) use review::{ReviewJob, review};
pub(crate) use story::{Course, Habit, Story};
pub(crate) use summary::{Review, accuracy};
#[cfg(feature = "lab")]
pub(crate) use {
    explain::weigh,
    features::corner_beside,
    worth::{Factor, STAGES, stage},
};

use super::engine::DISC;

/// An engine's score to the nearest disc.
pub(crate) fn discs(score: i32) -> i32 {
    (score + score.signum() * DISC / 2) / DISC
}
