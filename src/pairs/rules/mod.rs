//! The rules of Pairs, for one to four players.

mod face;
mod layout;
mod shown;
mod table;
#[cfg(test)]
pub(crate) mod tests;

pub use face::{Face, Half};
pub(crate) use layout::MAX_CARDS;
pub use layout::layout;
pub(crate) use shown::Shown;
pub(crate) use table::MAX_PLAYERS;
pub use table::{IllegalTurn, Outcome, Pair, Player, Table};

/// A human, or the computer at one of its four levels.
pub type Seat = crate::common::Seat<4>;
