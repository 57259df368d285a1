//! What can happen to a game.

use super::{Check, Game, Move};
use crate::common::{Cell, Millis, Reducer};
use crate::reversi::rules::{Colour, Position, Seat};

/// Something that a player or the computer did.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Action {
    /// A human picked a square.
    Play(Cell),
    /// The same, for a player who wants to be warned of big mistakes. Where there was a choice,
    /// the game waits for [`Action::Checked`].
    PlayChecked(Cell),
    /// The check of a move is over. It lands only while the game is waiting for it.
    Checked {
        /// The position after the move.
        position: Position,
        /// Whether to warn of the move. The game then waits for an undo or [`Action::PlayOn`].
        is_costly: bool,
    },
    /// The player keeps a move that they were warned of.
    PlayOn,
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
    /// A friend's link has come, with the game as it stands there. Its new moves are played, unless
    /// it contradicts those so far.
    Receive(Box<Game>),
    /// The player has sent a link, so their moves can no longer be taken back.
    Sent,
    /// The player says that a link to several people is for this colour.
    Sit(Colour),
    /// Names a colour's player.
    Name(Colour, String),
    /// Tells the clocks the time, after a move or when the game comes into view or leaves it.
    Clock {
        /// On any steady clock.
        now: Millis,
        /// The clocks stand still while it isn't.
        is_in_view: bool,
    },
    /// The colour to move loses, if its time has run out by this moment.
    FlagFall(Millis),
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
    /// What the computer must answer, if it is its turn and no move is being checked.
    pub fn ticket(&self) -> Option<Ticket> {
        let colour =
            self.position().turn().filter(|_| self.check().is_none() && !self.is_over())?;
        let opponent = match self.seats[colour.index()] {
            Seat::Human | Seat::Friend => return None,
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
        // A chosen opening stands, but a game from a review may be taken further back.
        let first = if self.review().is_some() { 0 } else { self.given().len() };
        let first = first.max(self.context.shared.unwrap_or(0));
        last_own.filter(|&index| index >= first && self.allows_undo())
    }

    fn redo_target(&self) -> Option<usize> {
        let mut later = self.timeline.cursor() + 1..self.moves.len();
        let next_own = later.find(|&index| self.is_human(self.moves[index].colour));
        self.can_redo().then(|| next_own.unwrap_or(self.moves.len()))
    }

    pub(super) fn after_move(&self, cell: Cell) -> Option<Self> {
        let mut next = self.clone();
        next.timeline.play(cell).ok()?;
        next.moves.truncate(self.timeline.cursor());
        next.moves.push(Move::new(self.position(), cell)?);
        next.note_the_end();
        Some(next)
    }

    pub(super) fn at(&self, cursor: usize) -> Self {
        let mut next = self.with_check(None);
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
            Action::Play(cell) if self.awaits_a_human() => self.after_move(cell),
            Action::PlayChecked(cell) if self.awaits_a_human() => self.after_checked_move(cell),
            Action::Answer(ticket, cell) if self.ticket().as_ref() == Some(&ticket) => {
                self.after_move(cell)
            }
            Action::Play(_) | Action::PlayChecked(_) | Action::Answer(..) => None,
            Action::Checked { position, is_costly } => self
                .is_checking(&position)
                .then(|| self.with_check(is_costly.then_some(Check::Warned))),
            Action::PlayOn => (self.check() == Some(Check::Warned)).then(|| self.with_check(None)),
            Action::Undo => Some(self.at(self.undo_target()?)),
            Action::Redo => Some(self.at(self.redo_target()?)),
            Action::Help => self.with_help(),
            Action::SeenElsewhere => self.as_retry(),
            Action::Receive(theirs) => self.after_receiving(&theirs),
            Action::Sent => self.after_sending(),
            Action::Sit(own) => {
                let is_free = self.seats.get(own.index()) == Some(&Seat::Friend);
                (is_free && self.allows_another_seat()).then(|| self.seen_by(own))
            }
            Action::Name(colour, name) => Some(self.clone().with_player_name(colour, &name)),
            Action::Clock { now, is_in_view } => self.with_clocks_at(now, is_in_view),
            Action::FlagFall(now) => self.after_flag_fall(now),
        }
    }

    fn is_play(action: &Action) -> bool {
        !matches!(action, Action::Help | Action::SeenElsewhere | Action::Clock { .. })
    }
}
