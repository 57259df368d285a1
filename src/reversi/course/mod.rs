//! Reversi's lessons, drills and cards.

mod lesson;

pub(crate) use lesson::Lesson;
