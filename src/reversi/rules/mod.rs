//! The rules of Reversi, for two to eight colours on a board of any shape.

mod position;
mod preset;
mod square;
#[cfg(test)]
mod tests;

pub(crate) use position::{IllegalMove, Outcome, Position, SetupError};
pub(crate) use preset::Preset;
pub(crate) use square::{
    Board, Colour, MAX_SIDE, Square, cell_name, parse_board, parse_cell, write_board,
};

/// A human, or the computer at one of its ten levels.
pub(crate) type Seat = crate::common::Seat<10>;
