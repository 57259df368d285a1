//! What there is to say about the latest move of an attempt.

use super::clues::{Claim, Grounds};
use super::exercise::{Exercise, Task};
use super::judge::Miss;
use crate::learn::Attempt;
use crate::mines::coach::{Advice, Hint, Risk, Sight};
use crate::mines::help::Stage;
use crate::mines::look::Turn;
use crate::mines::overlay::ShownHint;
use crate::mines::rules::Move;

#[derive(Clone, Debug, PartialEq)]
pub(in crate::mines) enum Remark {
    Miss(Miss),
    /// The player found what the coach would have, so its proof explains the move.
    Coached(ShownHint),
    /// The player found something else.
    Proven(Claim, Grounds),
    Chorded,
    FiftyFifty,
    Guessed(Risk),
}

impl Remark {
    /// There is none until a move is wrong or the task is done, so that the question stays in view.
    pub fn on(attempt: &Attempt<Exercise>) -> Option<Self> {
        let Attempt { exercise, found, .. } = attempt;
        if let Some(wrong) = &attempt.wrong {
            return exercise.judge(&exercise.position(found), wrong)?.err().map(Self::Miss);
        }
        let (last, earlier) = found.split_last().filter(|_| attempt.is_solved)?;
        let (cell, before) = (last.cell()?, exercise.position(earlier));
        let is_coached = exercise
            .proof
            .last()
            .is_some_and(|step| exercise.task == Task::OpenAll || step.safe.contains(&cell));
        Some(match exercise.task {
            Task::Begin | Task::Clear => return None,
            Task::FiftyFifty(_) => Self::FiftyFifty,
            Task::Guess => Self::Guessed(exercise.clues(&before).risks()[cell]?),
            _ if is_coached => {
                let hint = Hint { advice: Advice::Safe(exercise.proof.clone()), flag: None };
                Self::Coached(ShownHint::new(&hint, Stage::Why, &Sight::of(&before), Turn::None))
            }
            _ if matches!(last, Move::Chord(_)) => Self::Chorded,
            _ => {
                let claim = Claim { cell, is_mine: !last.opens() };
                Self::Proven(claim, exercise.clues(&before).grounds(claim))
            }
        })
    }
}
