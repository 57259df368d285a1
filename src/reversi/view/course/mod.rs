//! What Reversi gives the pages of lessons and practice.

mod board;
mod playback;
mod turn;

use stylist::css;
use yew::prelude::*;

use self::board::ExerciseBoard;
use super::text::{Term, Text};
use crate::learn::Attempt;
use crate::learn::pages::{Habit, Teacher};
use crate::reversi::course::{Exercise, Lesson, Reversi};
use crate::text::Language;

impl Teacher for Reversi {
    type Term = Term;
    type Board = ExerciseBoard;

    fn title(lesson: Lesson, language: Language) -> &'static str {
        Text(language).lesson(lesson).title
    }

    fn summary(lesson: Lesson, language: Language) -> &'static str {
        Text(language).lesson(lesson).summary
    }

    fn habit(habit: Habit<Lesson>, language: Language) -> String {
        Text(language).habit(habit)
    }

    fn page_class(_: &Exercise) -> Classes {
        // The table also holds a line over the board, and one under it.
        classes!(css!(
            "--aspect: 0.92; --table-height: clamp(20.5rem, 100svh - 20.5rem, 100vw + 2.25rem);"
        ))
    }

    fn question(exercise: &Exercise, language: Language) -> String {
        Text(language).task_of(exercise)
    }

    fn remark(attempt: &Attempt<Exercise>, language: Language) -> Option<String> {
        Text(language).remark_on(attempt)
    }
}
