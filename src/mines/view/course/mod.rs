//! Minesweeper's lessons, drills and cards on the page.

mod board;
mod lessons;
mod text;

use stylist::css;
use yew::prelude::*;

use self::board::ExerciseBoard;
use super::text::{Term, Text};
use crate::learn::pages::{Habit, Teacher};
use crate::learn::{Attempt, Fault};
use crate::mines::course::{Exercise, Lesson, MinesCourse, Remark};
use crate::text::Language;

impl Teacher for MinesCourse {
    type Term = Term;
    type Board = ExerciseBoard;

    const TIMED: &'static [Lesson] = &[
        Lesson::OneOne,
        Lesson::OneTwo,
        Lesson::OneTwoOne,
        Lesson::OneTwoTwoOne,
        Lesson::KnownMines,
        Lesson::CornersAndHoles,
    ];

    fn title(lesson: Lesson, language: Language) -> &'static str {
        Text(language).lesson(lesson).0
    }

    fn summary(lesson: Lesson, language: Language) -> &'static str {
        Text(language).lesson(lesson).1
    }

    fn habit(
        habit @ Habit { lesson, fault, games, .. }: Habit<Lesson>,
        language: Language,
    ) -> String {
        let (text, times) = (Text(language), habit.how_often(language));
        let deed = match fault {
            Fault::Wrong => text.erred_at(lesson),
            Fault::Slow => text.paused_at(text.subject(lesson)),
        };
        if games == 1 { text.habit_in_one(deed, times) } else { text.habit(deed, times, games) }
    }

    /// On a phone the table leaves room for the heading and the longest of the coach's words.
    fn page_class(_: &Exercise) -> Classes {
        classes!(css!(
            "--table-height: clamp(16rem, 100svh - 20rem, 34rem); --panel-height: 26rem;"
        ))
    }

    fn question(exercise: &Exercise, language: Language) -> String {
        Text(language).task(&exercise.task).to_owned()
    }

    fn remark(attempt: &Attempt<Exercise>, language: Language) -> Option<String> {
        Some(Text(language).remark(&Remark::on(attempt)?, attempt))
    }
}
