//! Lessons, drills and practice. Nothing here knows a game: each game that teaches implements
//! [`Course`], and its view implements `pages::Teacher`. `docs/learn.md` is the player's page.

pub(crate) mod attempt;
mod course;
mod jobs;
#[cfg(feature = "site")]
pub(crate) mod pages;
pub(crate) mod practice;
pub(crate) mod progress;
pub(crate) mod route;
pub(crate) mod script;
pub(crate) mod timed;

pub(crate) use attempt::Attempt;
pub(crate) use course::{Course, Exercise, Fault, Lesson, Mark, Mistake, Played};
pub(crate) use jobs::{ExerciseJob, MistakesJob, Recipe};
