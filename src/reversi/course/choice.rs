//! A legal move, with what the engine and the coach make of it.

use serde::{Deserialize, Serialize};

use super::spelling::Squares;
use super::{Lesson, plain};
use crate::common::Cell;
use crate::reversi::coach::{Explanation, Line, Reason, contrast, discs};
use crate::reversi::engine::ScoredMove;
use crate::reversi::rules::{Colour, Position, Square};

/// A move is right if it loses no more discs than this.
pub(crate) const TOLERANCE: i32 = 2;

/// How many moves show a mistake for which no reason holds.
const SHORT_LINE: usize = 4;

/// An ending of no more squares is shown to its last move.
const SHORT_ENDING: usize = 7;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Choice {
    /// The move, and the play that the board shows after it.
    pub line: Squares,
    /// How many discs worse than the best move it is.
    pub loss: i32,
    /// It is not the move of a line that is being learnt by heart, however good it is.
    pub strays: bool,
    /// Why a wrong move is worse than the best, or why a right one is better than `rival`.
    pub reason: Reason,
    /// A wrong move has none, because naming it would give the answer away.
    pub rival: Option<Cell>,
    /// The squares that the reason is about.
    pub marks: Squares,
    /// The player's choices after a right move's line, if there is more to find.
    pub next: Vec<Choice>,
}

impl Choice {
    pub fn cell(&self) -> Option<Cell> {
        self.line.first().copied()
    }

    pub fn is_right(&self) -> bool {
        self.loss <= TOLERANCE && !self.strays
    }

    /// Whether its fault is that the reply turns it back along an edge. The coach has no reason for
    /// that, and no other choice without a reason has a mark.
    pub fn is_turned_back(&self) -> bool {
        self.reason == Reason::Line && !self.marks.is_empty()
    }

    /// Its reason, as the coach's sentences take it.
    pub fn explanation(&self, mover: Colour) -> Explanation {
        Explanation {
            reason: self.reason,
            line: self.line.to_vec(),
            rival: self.rival,
            colours: [Some(mover), Some(mover.next(2))],
            ..Explanation::default()
        }
    }

    /// Gives it the coach's reason, with the line and the marks that show it.
    pub(super) fn explain(&mut self, Explanation { reason, line, marks, rival, .. }: Explanation) {
        (self.reason, self.line, self.marks) = (reason, Squares(line), Squares(marks));
        self.rival = rival.filter(|_| self.is_right());
    }

    /// A choice for each of the scored moves, of which the best is first. `follow` gives a move's
    /// line.
    pub fn all(
        position: &Position,
        scores: &[ScoredMove],
        focus: Focus,
        mut follow: impl FnMut(&ScoredMove) -> Option<Line>,
    ) -> Option<Vec<Self>> {
        let best = scores.first()?;
        let best_line = follow(best)?;
        let is_short_ending = position.count(Square::Empty) <= SHORT_ENDING;
        let judge = |scored: &ScoredMove| {
            let loss = discs(best.score - scored.score);
            let mut choice = Self { line: Squares(vec![scored.cell]), loss, ..Self::default() };
            if !choice.is_right() {
                let line = follow(scored)?;
                let length = if is_short_ending { SHORT_ENDING } else { SHORT_LINE };
                match focus.blame(&line, &best_line) {
                    Some(blame) => choice.explain(blame),
                    None => choice.line = Squares(line.moves.into_iter().take(length).collect()),
                }
            }
            Some(choice)
        };
        scores.iter().map(judge).collect()
    }
}

/// Which reasons a wrong move is answered with.
#[derive(Clone, Copy)]
pub(crate) enum Focus {
    /// A plain fault, or else the lesson's own reason if one holds, or else an earlier lesson's.
    Lesson(Lesson),
    Any,
}

impl Focus {
    fn blame(self, worse: &Line, better: &Line) -> Option<Explanation> {
        let among = |fits: &dyn Fn(Lesson) -> bool| {
            contrast(worse, better, |reason| Lesson::teaching(reason).is_some_and(fits))
                .map(|[blame, _]| blame)
        };
        match self {
            // The count at the end of the line is the reason.
            Self::Lesson(Lesson::Counting) => None,
            Self::Lesson(own) => plain::fault(own, worse, better)
                .or_else(|| among(&|it| it == own))
                .or_else(|| among(&|it| it < own)),
            Self::Any => among(&|_| true),
        }
    }
}
