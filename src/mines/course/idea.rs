//! Which lesson teaches a step of the coach's.

use super::Lesson;
use crate::common::Cell;
use crate::learn::Lesson as _;
use crate::mines::coach::{Advice, Sight, Step, hint};
use crate::mines::viewing::Pattern;

/// A number beside a straight wall touches no more covered cells than this.
const ALONG_A_WALL: usize = 3;

impl Lesson {
    /// A proof goes by its hardest step, as it does in a game's list of pauses.
    pub(super) fn of_proof(steps: &[Step]) -> Option<Self> {
        Self::of_step(steps.iter().max_by_key(|step| Pattern::of_step(step))?)
    }

    /// No lesson teaches a long chain of numbers.
    pub(super) fn of_step(step: &Step) -> Option<Self> {
        let is_corner_or_hole = || {
            let touched =
                |number: &Cell| cells(step).filter(|it| it.distance(*number) == 1).count();
            step.numbers.iter().any(|number| touched(number) > ALONG_A_WALL)
        };
        match Pattern::of_step(step) {
            Pattern::OneNumber => Some(Self::OneNumber),
            Pattern::MineCount => Some(Self::MineCount),
            Pattern::Named { reduced: true, .. } => Some(Self::KnownMines),
            Pattern::Named { name, .. } if step.numbers.len() > 2 || !is_corner_or_hole() => {
                Self::named(name)
            }
            Pattern::ManyNumbers if step.numbers.len() > 3 || step.shared_mines.is_none() => None,
            _ => is_corner_or_hole().then_some(Self::CornersAndHoles),
        }
    }
}

/// The coach's hint, which has no steps if it is a guess.
pub(super) fn proof(sight: &Sight) -> Vec<Step> {
    match hint(sight).map(|hint| hint.advice) {
        Ok(Advice::Safe(steps)) => steps,
        _ => Vec::new(),
    }
}

/// Whether the cells that a step is about lie in one row or one column.
pub(super) fn is_along_a_wall(step: &Step) -> bool {
    let pairs = || cells(step).zip(cells(step).skip(1));
    pairs().all(|(a, b)| a.row == b.row) || pairs().all(|(a, b)| a.column == b.column)
}

fn cells(step: &Step) -> impl Iterator<Item = Cell> {
    step.among.iter().chain(&step.mines).chain(&step.safe).copied()
}
