//! The rules of Minesweeper.

mod field;
mod layout;
mod position;
mod step;
#[cfg(test)]
mod tests;

pub use field::{Field, FieldError};
pub(crate) use field::{MAX_SIDE, parse_cell, parse_size};
pub(crate) use layout::FirstClick;
pub use layout::Layout;
pub use position::{IllegalMove, Mark, Position, Status, Tile};
pub use step::Move;
