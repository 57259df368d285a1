//! Minesweeper's lessons, drills and cards.

mod clues;
mod cut;
mod diagram;
pub(crate) mod drill;
mod exercise;
mod idea;
mod judge;
mod lesson;
mod mistakes;
mod picture;
mod remark;
#[cfg(test)]
mod tests;

pub(super) use self::clues::{Claim, Grounds};
pub(crate) use self::diagram::Diagram;
pub(crate) use self::exercise::{Exercise, Task};
pub(super) use self::judge::Miss;
pub(crate) use self::lesson::Lesson;
pub(super) use self::picture::Picture;
pub(super) use self::remark::Remark;
use super::link::ROUTE;
use super::recording::Recording;
use crate::common::job::JobContext;
use crate::common::stored::Stored;
use crate::learn::{Course, Mistake, Played};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MinesCourse;

impl Course for MinesCourse {
    const GAME: &'static str = ROUTE;
    const EXERCISE_JOB: &'static str = "mines.exercise";
    const MISTAKES_JOB: &'static str = "mines.mistakes";
    const RECORDINGS: Option<&'static str> = Some(Recording::KEY);

    type Lesson = Lesson;
    type Exercise = Exercise;

    fn drill(lesson: Lesson, seed: u64, _: &JobContext<'_>) -> Option<Exercise> {
        drill::exercise(lesson, seed)
    }

    fn card(position: &str, image: u8, _: &JobContext<'_>) -> Option<Exercise> {
        Exercise::card(position.parse::<Diagram>().ok()?.image(image))
    }

    fn mistakes(played: &Played, _: &JobContext<'_>) -> Option<Vec<Mistake>> {
        mistakes::find(played)
    }
}
