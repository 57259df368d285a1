//! A puzzle is a game with a goal: to win against perfect defence.

use serde::{Deserialize, Serialize};

use super::Game;
use crate::common::{Date, Timeline};
use crate::reversi::Grade;
use crate::reversi::rules::{Colour, Position, Seat};

/// Which puzzle it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Challenge {
    /// One of a grade's puzzles, counted from 1.
    Numbered(Grade, u16),
    /// The puzzle that everyone has on this day.
    Daily(Date),
    /// A win that the player missed in this position.
    Own(Position),
}

/// One try at a puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Attempt {
    pub challenge: Challenge,
    /// A save of version 1 doesn't say.
    pub winning_moves: Option<usize>,
    /// An earlier try has shown some of the defence.
    pub retry: bool,
    /// This try or an earlier one has been played to its end.
    pub finished: bool,
}

impl Game {
    /// A puzzle, in which a human plays the colour to move and has this many moves that win.
    ///
    /// ```
    /// use parlour::common::{Cell, Reducer};
    /// use parlour::reversi::{Action, Challenge, Colour, Game, Position, parse_board};
    ///
    /// let start = Position::new(parse_board("011.").unwrap(), 2, Colour::BLACK).unwrap();
    /// let game = Game::puzzle(Challenge::Own(start.clone()), start, 1);
    /// assert!(game.reduce(Action::Play(Cell::new(0, 3))).unwrap().is_solved());
    /// ```
    pub fn puzzle(challenge: Challenge, start: Position, winning_moves: usize) -> Self {
        let mut seats = vec![Seat::Computer(10); start.colours()];
        seats[start.turn().map_or(0, Colour::index)] = Seat::Human;
        Self::new(Timeline::new(start), seats).attempting(challenge, Some(winning_moves))
    }

    pub(super) fn attempting(mut self, challenge: Challenge, winning_moves: Option<usize>) -> Self {
        let finished = self.is_over();
        self.context.puzzle = Some(Attempt { challenge, winning_moves, retry: false, finished });
        self
    }

    /// Which puzzle this is, if it is one.
    pub fn challenge(&self) -> Option<&Challenge> {
        self.context.puzzle.as_ref().map(|attempt| &attempt.challenge)
    }

    /// How many of a puzzle's first moves win.
    pub(crate) fn winning_moves(&self) -> Option<usize> {
        self.context.puzzle.as_ref()?.winning_moves
    }

    /// Whether this is a puzzle that the player has won.
    pub fn is_solved(&self) -> bool {
        self.challenge().is_some() && self.is_won_by_a_human()
    }

    /// Whether this is a puzzle that the player has tried before.
    pub fn is_retry(&self) -> bool {
        self.context.puzzle.as_ref().is_some_and(|attempt| attempt.retry)
    }

    /// Whether the coach may give a hint, scores or a review. A daily result is compared with other
    /// people's, so there the coach waits for the first finish. So it does in a game with friends.
    pub fn allows_help(&self) -> bool {
        (self.is_over() || !self.has_friends())
            && !matches!(
                self.context.puzzle,
                Some(Attempt { challenge: Challenge::Daily(_), finished: false, .. })
            )
    }

    /// Whether the coach may advise on the position on the board.
    pub(crate) fn can_be_advised(&self) -> bool {
        self.allows_help() && self.awaits_a_human()
    }

    /// Whether the moves so far may be reviewed. That gives away all of a puzzle's answer.
    pub(crate) fn allows_review(&self) -> bool {
        self.allows_help() && self.context.puzzle.as_ref().is_none_or(|attempt| attempt.finished)
    }

    /// Whether this is a kind of game in which moves can be taken back.
    pub(crate) fn allows_undo(&self) -> bool {
        self.challenge().is_none() && self.context.clock.is_none()
    }

    /// This game, as the one that comes after `earlier` from the same start.
    pub(super) fn following(mut self, earlier: &Self) -> Self {
        if let (Some(now), Some(before)) = (&mut self.context.puzzle, &earlier.context.puzzle) {
            now.retry = before.retry || !earlier.moves.is_empty();
            now.finished = before.finished;
        }
        self
    }

    pub(super) fn note_the_end(&mut self) {
        let is_over = self.is_over();
        if let Some(attempt) = &mut self.context.puzzle {
            attempt.finished |= is_over;
        }
    }
}
