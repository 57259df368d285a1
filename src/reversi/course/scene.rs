//! What the board shows of an attempt.

use super::{Choice, Exercise, Origin};
use crate::common::{Cell, Direction};
use crate::learn::Attempt;
use crate::reversi::rules::{Position, Square};

#[derive(Debug, PartialEq)]
pub(crate) struct Scene<'a> {
    /// Every move since the exercise began, and all that follows from the player's latest.
    pub line: Vec<Cell>,
    /// How many of those moves come before the player's latest.
    pub earlier: usize,
    /// That move, unless the exercise is on the rules.
    pub choice: Option<&'a Choice>,
    /// The player's latest try was on this square, and encloses nothing.
    pub illegal: Option<Cell>,
    /// The squares that the coach's words are about, at the end of the line.
    pub marks: Vec<Cell>,
}

impl<'a> Scene<'a> {
    pub fn of(attempt: &'a Attempt<Exercise>) -> Self {
        let exercise = &*attempt.exercise;
        let illegal = attempt.wrong.filter(|&cell| {
            let position = exercise.after(&exercise.line(&attempt.found));
            position.flips(cell, exercise.colour).next().is_none()
        });
        let wrong = attempt.wrong.filter(|_| illegal.is_none());
        let moves: Vec<Cell> = attempt.found.iter().copied().chain(wrong).collect();
        let choice = exercise.path(&moves).pop();
        let marks = match illegal {
            Some(cell) => [vec![cell], open_runs(&exercise.start(), cell)].concat(),
            None if moves.is_empty() => exercise.marks.to_vec(),
            None if attempt.is_solved && exercise.origin == Origin::Lesson => {
                exercise.then_marks.to_vec()
            }
            None => choice.map(|choice| choice.marks.to_vec()).unwrap_or_default(),
        };
        let earlier = exercise.line(&moves[..moves.len().saturating_sub(1)]).len();
        Self { line: exercise.line(&moves), earlier, choice, illegal, marks }
    }
}

/// The opponent's stones that run from a square, with none of the mover's beyond them.
fn open_runs(position: &Position, from: Cell) -> Vec<Cell> {
    let board = position.board();
    let theirs = Square::Stone(position.due().next(2));
    let runs = Direction::ALL.into_iter().flat_map(|direction| {
        board.size().ray(from, direction).take_while(|&cell| board[cell] == theirs)
    });
    runs.collect()
}
