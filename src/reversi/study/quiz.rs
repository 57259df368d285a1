//! "Find a better move": the player's mistakes, as questions.

use serde::{Deserialize, Serialize};

use crate::common::{Cell, Reducer};
use crate::reversi::coach::{Judgement, Score};

/// A move within this many discs of the best is as good as found.
const CLOSE_DISCS: i32 = 2;

/// Where there are only ranks, so is one among the best of every this many moves.
const CLOSE_SHARE: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Quiz {
    /// How many questions lie behind.
    pub done: usize,
    /// How many of those the player has answered.
    pub found: usize,
    /// The latest try at this question.
    pub attempt: Option<Cell>,
    /// Whether the player has asked to see its answer.
    pub is_shown: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    Try(Cell),
    Show,
    Next { was_found: bool },
    Restart,
}

impl Reducer for Quiz {
    type Action = Action;

    fn reduce(&self, action: Action) -> Option<Self> {
        match action {
            Action::Try(_) if self.is_shown => None,
            Action::Try(cell) => Some(Self { attempt: Some(cell), ..*self }),
            Action::Show => Some(Self { is_shown: true, ..*self }),
            Action::Next { was_found } => {
                let found = self.found + usize::from(was_found);
                Some(Self { done: self.done + 1, found, ..Self::default() })
            }
            Action::Restart => Some(Self::default()),
        }
    }
}

/// What a try is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Answer {
    Best,
    /// It is nearly as good as the best.
    Close,
    /// It is the mistake itself.
    Played,
    /// It loses few discs, but they change the result.
    ChangesResult,
    /// It loses this many discs, where the engine can count them.
    Worse(Option<i32>),
}

impl Answer {
    /// `scores` are those of every legal move, the best first. Until they have come, only the two
    /// moves that the review knows have an answer.
    pub fn of(cell: Cell, mistake: &Judgement, scores: &[Score]) -> Option<Self> {
        if cell == mistake.best {
            return Some(Self::Best);
        }
        if cell == mistake.played {
            return Some(Self::Played);
        }
        let (best, tried) = (scores.first()?, scores.iter().find(|score| score.cell == cell)?);
        let Some((most, lead)) = best.discs.zip(tried.discs) else {
            let is_close = tried.rank <= scores.len().div_ceil(CLOSE_SHARE);
            return Some(if is_close { Self::Close } else { Self::Worse(None) });
        };
        // The review may have solved a position that these scores only estimate.
        let changes_result = if tried.exact {
            lead.signum() < most.signum()
        } else {
            mistake.missed_win && lead <= 0
        };
        Some(match most - lead {
            loss if loss > CLOSE_DISCS => Self::Worse(Some(loss)),
            _ if changes_result => Self::ChangesResult,
            0 if tried.exact => Self::Best,
            _ => Self::Close,
        })
    }

    pub fn is_right(self) -> bool {
        matches!(self, Self::Best | Self::Close)
    }
}
