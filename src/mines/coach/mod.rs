//! The Minesweeper coach: odds, hints, guesses, reviews and boards that need no guess.
//!
//! The page uses only the jobs and their answers, so it links none of the solvers.
//! `docs/minesweeper-coach.md` describes the methods.

mod answers;
mod count;
mod estimate;
mod generate;
mod guess;
mod hint;
mod jobs;
mod knowledge;
mod means;
mod odds;
mod review;
mod sight;
mod simulation;
#[cfg(test)]
mod tests;

pub(crate) use answers::{
    Advice, BadFlag, Guess, Hint, Judgement, Merit, Reason, Review, Risk, RiskMap, SharedMines,
    Step, Verdict,
};
pub(crate) use generate::no_guess;
pub(crate) use hint::{Glance, hint};
pub(crate) use jobs::{HintJob, NoGuessJob, OddsJob, PausesJob, ReviewJob};
pub(crate) use means::Means;
pub(crate) use odds::Odds;
pub(crate) use review::review;
pub(crate) use sight::{Impossible, Sight};
pub(crate) use simulation::{autoplay, find_start, is_no_guess};
