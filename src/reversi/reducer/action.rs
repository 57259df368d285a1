//! What can happen to a game.

use super::{Game, Move};
use crate::common::{Cell, Reducer};
use crate::reversi::rules::{Position, Seat};

/// Something that a player or the computer did.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Action {
    /// A human picked a square.
    Play(Cell),
    /// The computer picked a square. It lands only while the ticket is still [`Game::ticket`].
    Answer(Ticket, Cell),
    /// Goes back to a human's previous turn.
    Undo,
    /// Goes on to a human's next turn among the undone moves, or else to their end.
    Redo,
    /// The player asked the coach for a hint, the scores or a review.
    Help,
    /// The player has seen some of this daily in another game, which makes this one a retry.
    SeenElsewhere,
}

/// A turn of the computer's.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ticket {
    /// The position to move in.
    pub position: Position,
    /// How well to play.
    pub opponent: Opponent,
}

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Opponent {
    /// At a level from 1 to 10.
    Level(u8),
    /// Without a mistake, as it defends a puzzle.
    Perfect,
}

impl Game {
    /// What the computer must answer, if it is its turn.
    pub fn ticket(&self) -> Option<Ticket> {
        let opponent = match self.seats[self.position().turn()?.index()] {
            Seat::Human => return None,
            Seat::Computer(_) if self.challenge().is_some() => Opponent::Perfect,
            Seat::Computer(level) => Opponent::Level(level),
        };
        Some(Ticket { position: self.position().clone(), opponent })
    }

    /// Whether a human has a move to take back. In a puzzle, every move stands.
    pub fn can_undo(&self) -> bool {
        self.undo_target().is_some()
    }

    /// Whether any move has been undone.
    pub fn can_redo(&self) -> bool {
        self.timeline.cursor() < self.moves.len()
    }

    fn undo_target(&self) -> Option<usize> {
        let last_own = self.played().iter().rposition(|played| self.is_human(played.colour));
        last_own.filter(|_| self.allows_undo())
    }

    fn redo_target(&self) -> Option<usize> {
        let mut later = self.timeline.cursor() + 1..self.moves.len();
        let next_own = later.find(|&index| self.is_human(self.moves[index].colour));
        self.can_redo().then(|| next_own.unwrap_or(self.moves.len()))
    }

    fn after_move(&self, cell: Cell) -> Option<Self> {
        let mut next = self.clone();
        next.timeline.play(cell).ok()?;
        next.moves.truncate(self.timeline.cursor());
        next.moves.push(Move::new(self.position(), cell)?);
        next.note_the_end();
        Some(next)
    }

    fn at(&self, cursor: usize) -> Self {
        let mut next = self.clone();
        next.timeline.seek(cursor);
        next
    }

    fn as_retry(&self) -> Option<Self> {
        let mut next = self.clone();
        next.context.puzzle.as_mut().filter(|attempt| !attempt.retry)?.retry = true;
        Some(next)
    }

    fn with_help(&self) -> Option<Self> {
        (self.allows_help() && !self.is_over() && !self.context.helped).then(|| {
            let mut next = self.clone();
            next.context.helped = true;
            next
        })
    }
}

impl Reducer for Game {
    type Action = Action;

    fn reduce(&self, action: Action) -> Option<Self> {
        match action {
            Action::Play(cell) if self.is_humans_turn() => self.after_move(cell),
            Action::Answer(ticket, cell) if self.ticket().as_ref() == Some(&ticket) => {
                self.after_move(cell)
            }
            Action::Play(_) | Action::Answer(..) => None,
            Action::Undo => Some(self.at(self.undo_target()?)),
            Action::Redo => Some(self.at(self.redo_target()?)),
            Action::Help => self.with_help(),
            Action::SeenElsewhere => self.as_retry(),
        }
    }

    fn is_play(action: &Action) -> bool {
        !matches!(action, Action::Help | Action::SeenElsewhere)
    }
}
