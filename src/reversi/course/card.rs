//! A position from the player's own game.

use std::fmt;

use super::choice::{Choice, Focus};
use super::exercise::{Exercise, Origin};
use super::spelling::{SIZE, read_cell, read_position, write_position};
use crate::common::Cell;
use crate::reversi::coach::{Analyst, Mirror, explain_best};
use crate::reversi::engine::{Effort, Engine, ScoredMove};
use crate::reversi::rules::{Position, cell_name};

/// A card must appear within half a second.
const EFFORT: Effort = Effort::nodes(600_000);

/// Its text is an OBF line and the move: 64 of `X`, `O` and `-`, then such as ` X g2`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Card {
    /// On the standard board.
    pub position: Position,
    pub played: Cell,
}

impl Card {
    pub fn read(text: &str) -> Option<Self> {
        let [board, turn, played] = Vec::from_iter(text.split(' '))[..] else { return None };
        let (position, played) = (read_position(board, turn)?, read_cell(played)?);
        let is_legal = position.flips(played, position.due()).next().is_some();
        is_legal.then_some(Self { position, played })
    }

    /// One of its eight mirror images, of which 0 is itself.
    pub fn image(&self, image: u8) -> Self {
        let mirror = Mirror::all(SIZE).nth(usize::from(image % 8)).expect("a square has eight");
        Self { position: mirror.position(&self.position), played: mirror.cell(self.played) }
    }

    /// The search by which its exercise judges the moves. It is the same in every image.
    pub fn scores(&self, engine: &mut Engine) -> Vec<ScoredMove> {
        self.analyst(engine).every_move(&self.position, EFFORT)
    }

    pub fn exercise(&self, engine: &mut Engine) -> Option<Exercise> {
        let Self { position, played } = self;
        let scores = self.scores(engine);
        let mut analyst = self.analyst(engine);
        let mut follow = |scored: &ScoredMove| analyst.follow(position, scored);
        let mut choices = Choice::all(position, &scores, Focus::Any, &mut follow)?;

        let is_compared = |it: &&ScoredMove| [scores[0].cell, *played].contains(&it.cell);
        let compared: Vec<ScoredMove> = scores.iter().filter(is_compared).cloned().collect();
        if let Some(praise) = explain_best(&compared, follow).filter(|it| it.rival.is_some()) {
            choices[0].explain(praise);
        }
        let exercise = Exercise::new(position, choices, &scores)?;
        Some(Exercise { origin: Origin::Card { played: *played }, ..exercise })
    }

    fn analyst<'a>(&self, engine: &'a mut Engine) -> Analyst<'a> {
        Analyst::new(engine, self.position.board(), &[self.played])
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", write_position(&self.position), cell_name(self.played))
    }
}
