//! The rules of Reversi, for two to eight colours on a board of any shape.

mod position;
mod preset;
mod square;

pub use position::{IllegalMove, Outcome, Position, SetupError};
pub use preset::Preset;
pub use square::{Board, Colour, Square, cell_name, parse_board, parse_cell, write_board};
pub(crate) use square::{MAX_SIDE, parse_cells};

/// A human, or the computer at one of its ten levels.
pub type Seat = crate::common::Seat<10>;
