//! The rules of Minesweeper.

mod field;
mod layout;
mod position;
mod step;
#[cfg(test)]
mod tests;

pub(crate) use field::{Field, FieldError, MAX_SIDE, parse_cell, parse_size};
pub(crate) use layout::{FirstClick, Layout};
pub(crate) use position::{Mark, Position, Status, Tile};
pub(crate) use step::Move;
