//! Reversi's lessons, drills and cards.

pub(crate) mod card;
mod choice;
pub(crate) mod drill;
mod exercise;
mod lesson;
mod line_card;
mod mistakes;
mod plain;
mod scene;
mod spelling;
#[cfg(test)]
mod tests;

pub(crate) use choice::{Choice, Focus};
pub(crate) use exercise::{Exercise, Goal, Origin};
pub(crate) use lesson::Lesson;
pub(crate) use line_card::LineCard;
pub(crate) use scene::Scene;

use self::card::Card;
use self::drill::Drill;
use super::engine::Engine;
use super::link::ROUTE;
use crate::common::job::JobContext;
use crate::learn::{Course, Mistake, Played};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reversi;

impl Course for Reversi {
    const GAME: &'static str = ROUTE;
    const EXERCISE_JOB: &'static str = "reversi.exercise";
    const MISTAKES_JOB: &'static str = "reversi.mistakes";
    const ASSET: Option<&'static str> = Some("reversi/weights.bin");

    type Lesson = Lesson;
    type Exercise = Exercise;

    fn drill(lesson: Lesson, seed: u64, context: &JobContext<'_>) -> Option<Exercise> {
        Engine::shared(context.asset, |engine| Drill::new(engine, lesson, seed))?.exercise(lesson)
    }

    fn card(position: &str, image: u8, context: &JobContext<'_>) -> Option<Exercise> {
        if let Some(line) = LineCard::read(position) {
            return line.image(image).exercise();
        }
        let card = Card::read(position)?.image(image);
        Engine::shared(context.asset, |engine| card.exercise(engine))
    }

    fn mistakes(played: &Played, context: &JobContext<'_>) -> Option<Vec<Mistake>> {
        Engine::shared(context.asset, |engine| mistakes::find(engine, played))
    }
}
