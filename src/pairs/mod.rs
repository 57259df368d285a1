//! Pairs, for one to four players.
//!
//! A [`Table`] holds the rules. A [`Game`] adds what a page needs: the cards that are up in the
//! middle of a turn, the computers and the clock. Here two computers play a game out:
//!
//! ```
//! use parlour::common::{Reducer, Size};
//! use parlour::pairs::{Action, Deck, Game, Seat, Setup, Turn};
//!
//! let seats = vec![Seat::Computer(1), Seat::Computer(4)];
//! let mut game = Game::deal(Setup::new(Size::new(4, 3), seats, Deck::default()).unwrap(), 7);
//! while !game.is_over() {
//!     let ticket = game.ticket();
//!     let action = match (game.computers_card(), game.turn()) {
//!         (Some(card), _) => Action::Choose(ticket, card, 0),
//!         (None, Turn::Missed(_)) => Action::TurnBack(ticket),
//!         (None, _) => Action::Turned(ticket, 0),
//!     };
//!     game = game.reduce(action).unwrap();
//! }
//! let table = game.table();
//! assert_eq!(table.players().map(|player| table.score(player)).sum::<usize>(), 6);
//! ```

mod challenge;
pub(crate) mod coach;
mod course;
pub(crate) mod deck;
mod fit;
mod history;
mod link;
pub(crate) mod notation;
mod race;
mod reducer;
mod replay;
pub(crate) mod rules;
#[cfg(feature = "site")]
mod view;

pub use deck::{Deck, Theme};
pub use reducer::{Action, Game, Setup, Side, Ticket, Turn};
pub use rules::{Face, Half, IllegalTurn, Outcome, Pair, Player, Seat, Table, layout};
#[cfg(feature = "site")]
pub(crate) use view::ENTRY;

use crate::common::job::Handler;
use crate::learn::ExerciseJob;

/// What Pairs asks of the worker.
pub(crate) const JOBS: &[Handler] =
    &[Handler::of::<notation::ImportJob>(), Handler::of::<ExerciseJob<course::Vocabulary>>()];
