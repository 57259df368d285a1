//! A game can wait after a human's move, while the coach checks it and then warns of it.
//!
//! The wait is saved with the game, so that it holds after a reload and in another tab.

use serde::{Deserialize, Serialize};

use super::Game;
use crate::common::Cell;
use crate::reversi::rules::Position;

/// A move that loses this many discs earns a warning.
const COSTLY_LOSS: i32 = 6;

/// With a lead of this many discs for either side, a few more or fewer change nothing.
const DECISIVE_LEAD: i32 = 20;

/// Why a game waits after its last move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Check {
    /// The coach has not yet judged the move.
    Pending,
    /// It loses much, and the player is to take it back or to play on.
    Warned,
}

/// Whether to warn of a move that loses `loss` discs, and leaves its player `lead` ahead.
pub(crate) fn is_costly(loss: i32, lead: i32) -> bool {
    let (was_hopeless, is_still_won) = (lead + loss <= -DECISIVE_LEAD, lead >= DECISIVE_LEAD);
    loss >= COSTLY_LOSS && !was_hopeless && !is_still_won
}

impl Game {
    /// What the game is waiting for, if anything. Until that is over no one can move.
    pub(crate) fn check(&self) -> Option<Check> {
        self.context.check
    }

    /// Whether the coach can check moves: it counts discs only between two colours, and a puzzle's
    /// moves can't be taken back.
    pub(crate) fn allows_checks(&self) -> bool {
        self.allows_undo() && !self.has_friends() && self.seats.len() == 2
    }

    /// The move that the game waits after, with the position that it was played in.
    pub(crate) fn checked_move(&self) -> Option<(Position, Cell)> {
        let last = self.check().and(self.played().last())?;
        Some((self.timeline.positions().nth(self.played().len() - 1)?, last.cell))
    }

    /// The coach's silence is advice too, so any check is help. The move that ends the game is
    /// never held, as its result has been recorded by then.
    pub(super) fn after_checked_move(&self, cell: Cell) -> Option<Self> {
        let mut next = self.after_move(cell)?;
        if self.allows_checks() && self.position().legal_moves().len() > 1 && !next.is_over() {
            next.context.check = Some(Check::Pending);
            next.context.helped = true;
        }
        Some(next)
    }

    pub(super) fn is_checking(&self, position: &Position) -> bool {
        self.check() == Some(Check::Pending) && self.position() == position
    }

    pub(super) fn with_check(&self, check: Option<Check>) -> Self {
        let mut next = self.clone();
        next.context.check = check;
        next
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::Reducer;
    use crate::reversi::reducer::Action;
    use crate::reversi::rules::Preset;

    #[test]
    fn a_loss_of_six_is_costly_unless_the_game_is_decided() {
        assert!(is_costly(6, -6) && !is_costly(5, -5));
        assert!(is_costly(10, 19) && !is_costly(10, 20));
        assert!(is_costly(10, -29) && !is_costly(10, -30));
        assert!(is_costly(60, -30));
    }

    #[test]
    fn the_coach_is_given_the_position_before_the_move() {
        let f5 = Cell::new(4, 5);
        let after = |action| Game::default().reduce(action).unwrap().checked_move();
        assert_eq!(after(Action::PlayChecked(f5)), Some((Preset::Classic.position(), f5)));
        assert_eq!(after(Action::Play(f5)), None);
    }
}
