//! Minesweeper's lessons, drills and cards.

mod cut;
pub(crate) mod drill;
mod idea;
mod lesson;

pub(crate) use lesson::Lesson;
