//! Minesweeper: open every cell that has no mine.
//!
//! [`Position`] is the rules. [`Game`] is the reducer over them: it turns clicks into moves, lays
//! a random board's mines, keeps the clock and knows whether a win would set a record.
//!
//! ```
//! use parlour::common::{Cell, Reducer};
//! use parlour::mines::{Action, Category, Click, Field, Game, Intent, Setup, Tile};
//!
//! let game = Game::new(&Setup::Random(Category { field: Field::BEGINNER, no_guess: false }));
//!
//! // Time and randomness come in with the action.
//! let middle = Cell::new(4, 4);
//! let click = Click { seed: 7, ..Click::new(Intent::Open, middle) };
//! let game = game.reduce(Action::Click(click, 1_000)).unwrap();
//! assert_eq!(game.position().tiles()[middle], Tile::Open(0));
//! assert_eq!(game.time().elapsed(3_500), 2_500);
//!
//! // An action that changes nothing gives `None`: only a loss can be undone.
//! assert_eq!(game.reduce(Action::Undo(4_000)), None);
//!
//! assert!(game.can_set_record());
//! assert!(!game.reduce(Action::Helped).unwrap().can_set_record());
//! ```

mod challenge;
pub(crate) mod coach;
pub(crate) mod course;
mod gesture;
mod help;
mod history;
mod link;
mod look;
pub(crate) mod notation;
mod overlay;
mod recording;
mod reducer;
pub(crate) mod replay;
mod review;
pub(crate) mod rules;
#[cfg(feature = "site")]
mod view;
mod viewing;

pub use history::{Finished, Score};
pub use reducer::{Action, Category, Click, Export, Game, Intent, KnownBoard, Setup, Ticket};
pub use rules::{Field, FieldError, IllegalMove, Layout, Mark, Move, Position, Status, Tile};
#[cfg(feature = "site")]
pub(crate) use view::ENTRY;

use self::course::MinesCourse;
use crate::common::job::Handler;
use crate::learn::{ExerciseJob, MistakesJob};

/// What Minesweeper asks of the worker.
pub(crate) const JOBS: &[Handler] = &[
    Handler::of::<coach::OddsJob>(),
    Handler::of::<coach::HintJob>(),
    Handler::of::<coach::NoGuessJob>(),
    Handler::of::<coach::ReviewJob>(),
    Handler::of::<coach::PausesJob>(),
    Handler::of::<notation::ImportJob>(),
    Handler::of::<ExerciseJob<MinesCourse>>(),
    Handler::of::<MistakesJob<MinesCourse>>(),
];
