//! Reversi, for two to eight colours on a board of any shape.
//!
//! A [`Position`] knows the rules. A [`Game`] adds the moves so far and who sits where, and changes
//! only through an [`Action`].
//!
//! ```
//! use parlour::common::{Cell, Reducer};
//! use parlour::reversi::{Action, Colour, Game, Square};
//!
//! // A human plays Black against the computer.
//! let game = Game::default();
//! let game = game.reduce(Action::Play(Cell::new(4, 5))).unwrap();
//! assert_eq!(game.position().count(Square::Stone(Colour::BLACK)), 4);
//!
//! // The computer's move comes back with the ticket of its turn.
//! let ticket = game.ticket().unwrap();
//! let reply = ticket.position.legal_moves()[0];
//! let game = game.reduce(Action::Answer(ticket, reply)).unwrap();
//! assert!(game.is_humans_turn());
//! ```

pub(crate) mod coach;
pub(crate) mod course;
mod editor;
pub(crate) mod engine;
mod explorer;
mod history;
mod letter;
mod link;
pub(crate) mod notation;
pub(crate) mod openings;
mod overlay;
mod puzzles;
mod reducer;
mod route;
pub(crate) mod rules;
mod setup;
mod study;
#[cfg(feature = "site")]
mod view;

pub use coach::Grade;
pub use reducer::{Action, Challenge, Game, Move, Opponent, Ticket};
pub use rules::{
    Board, Colour, IllegalMove, Outcome, Position, Preset, Seat, SetupError, Square, cell_name,
    parse_board, parse_cell, write_board,
};
#[cfg(feature = "site")]
pub(crate) use view::ENTRY;

use crate::common::job::Handler;
use crate::learn::{ExerciseJob, MistakesJob};

/// What Reversi asks of the worker.
pub(crate) const JOBS: &[Handler] = &[
    Handler::of::<engine::MoveJob>(),
    Handler::of::<coach::HintJob>(),
    Handler::of::<coach::GlanceJob>(),
    Handler::of::<coach::JudgeJob>(),
    Handler::of::<coach::ReviewJob>(),
    Handler::of::<coach::PuzzleJob>(),
    Handler::of::<coach::DefenceJob>(),
    Handler::of::<ExerciseJob<course::Reversi>>(),
    Handler::of::<MistakesJob<course::Reversi>>(),
    Handler::of::<explorer::DatabaseJob>(),
    Handler::of::<notation::ImportJob>(),
    Handler::of::<notation::ExportJob>(),
];
