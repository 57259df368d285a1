//! A game of Minesweeper, and what the player and the page can do to it.

mod action;
mod clicks;
mod options;
mod play;
mod records;
mod saving;
mod setup;

use serde::{Deserialize, Serialize};

pub use self::action::{Action, Click, Export, Intent, Ticket};
pub(crate) use self::action::{Effect, LastClick};
pub(crate) use self::options::Options;
pub use self::setup::{Category, KnownBoard, Setup};
use super::challenge::Ending;
use super::replay::Track;
use super::rules::{Field, Move, Position, Status};
use crate::common::challenge::Attempt;
use crate::common::{Cell, Date, Stopwatch, Timeline};

const DAILY_FIELD: Field = Field::INTERMEDIATE;
const DAILY_START: Cell = Cell::new(8, 8);

/// A game: its moves, its clock, and whether it can set a record. It changes only through
/// [`Reducer::reduce`](crate::common::Reducer::reduce), and [the module](crate::mines) has an
/// example.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    timeline: Timeline<Position>,
    source: Source,
    no_guess: bool,
    /// A random board's first open, or the safe cell that a known board names.
    start: Option<Cell>,
    time: Stopwatch,
    clicks: u32,
    /// Whether the player has had a hint or the odds, or has been shown the mines.
    helped: bool,
    /// Whether some of this board was seen in an earlier game, or in this one before an undo.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    retry: bool,
    /// The friend's result, if this is a challenge.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    target: Option<Attempt<Ending>>,
    /// Each click with its time. A save adds it to the game's own JSON, which is public and fixed.
    #[serde(default, skip_serializing)]
    track: Track,
    /// The first open of a no-guess game, while the worker makes a board for it.
    #[serde(skip)]
    waiting: Option<Ticket>,
    #[serde(skip)]
    last_click: Option<LastClick>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Source {
    Random,
    /// The player may have seen the mines.
    Known,
    Daily(Date),
}

impl Game {
    /// A game with nothing open.
    pub fn new(setup: &Setup) -> Self {
        let (field, source, no_guess, start) = match *setup {
            Setup::Random(Category { field, no_guess }) => (field, Source::Random, no_guess, None),
            Setup::Known(ref board) => (board.field(), Source::Known, false, board.start()),
            Setup::Daily(date) => (DAILY_FIELD, Source::Daily(date), true, Some(DAILY_START)),
        };
        let mut game = Self {
            timeline: Timeline::new(Position::new(field)),
            source,
            no_guess,
            start,
            time: Stopwatch::default(),
            clicks: 0,
            helped: false,
            retry: false,
            target: None,
            track: Track::default(),
            waiting: None,
            last_click: None,
        };
        if let Setup::Known(board) = setup {
            game.lay(board.layout().clone());
        }
        game
    }

    /// Another game on the same mines, if they are laid. It sets no record.
    pub fn retried(&self) -> Option<Self> {
        let fresh = Self::new(&Setup::Known(self.board()?));
        let mut game = Self { source: self.source, no_guess: self.no_guess, ..fresh };
        game.mark_mines_seen();
        Some(game.against(self.target.clone()))
    }

    /// Another game from the same beginning: new mines for a random game, and otherwise the same.
    pub fn restarted(&self) -> Self {
        let setup = match (self.source, self.board()) {
            (Source::Daily(date), _) => Setup::Daily(date),
            (Source::Known, Some(board)) => Setup::Known(board),
            _ => Setup::Random(self.category()),
        };
        Self::new(&setup).knowing(self).against(self.target.clone())
    }

    /// This game as a challenge, if there is a result to beat.
    pub(crate) fn against(self, target: Option<Attempt<Ending>>) -> Self {
        Self { target, ..self }
    }

    pub(crate) fn target(&self) -> Option<&Attempt<Ending>> {
        self.target.as_ref()
    }

    /// The board as it stands.
    pub fn position(&self) -> &Position {
        self.timeline.position()
    }

    /// How the game stands.
    pub fn status(&self) -> Status {
        self.position().status()
    }

    /// The clock. It runs from the first open to the last, while the page is in view.
    pub fn time(&self) -> Stopwatch {
        self.time
    }

    /// The kind of random game that this is, or is most like.
    pub fn category(&self) -> Category {
        Category { field: self.position().field(), no_guess: self.no_guess }
    }

    /// The cell to mark as safe to begin on, until something is open.
    pub fn start_cell(&self) -> Option<Cell> {
        if self.position().opened() > 0 || self.status() != Status::Playing {
            return None;
        }
        self.board()?.start()
    }

    /// The no-guess board that the game is waiting for. It takes no click until [`Action::Lay`]
    /// brings that.
    pub fn ticket(&self) -> Option<Ticket> {
        match (self.source, self.position().layout()) {
            (Source::Daily(date), None) => {
                Some(Ticket { field: DAILY_FIELD, start: DAILY_START, seed: date.seed() })
            }
            _ => self.waiting,
        }
    }

    /// Whether [`Action::AllowGuesses`] can end the wait. A daily has only its own board.
    pub(crate) fn can_allow_guesses(&self) -> bool {
        self.waiting.is_some()
    }

    pub(crate) fn timeline(&self) -> &Timeline<Position> {
        &self.timeline
    }

    pub(crate) fn source(&self) -> Source {
        self.source
    }

    /// Whether something is open and the game isn't over: the time in which the clock runs.
    pub(crate) fn is_under_way(&self) -> bool {
        self.status() == Status::Playing && self.position().opened() > 0
    }

    /// Whether the player has opened or marked anything, even if that was undone.
    fn has_moves(&self) -> bool {
        self.timeline.moves().iter().any(|step| !matches!(step, Move::Lay(_)))
    }

    /// The latest click since the game was loaded or undone.
    pub(crate) fn last_click(&self) -> Option<LastClick> {
        self.last_click
    }

    /// The board, to retry or to share, once its mines are laid.
    pub(crate) fn board(&self) -> Option<KnownBoard> {
        KnownBoard::new(self.position().layout()?.clone(), self.start).ok()
    }
}
