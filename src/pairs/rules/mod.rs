//! The rules of Pairs, for one to four players.

mod face;
mod layout;
mod shown;
mod table;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use face::{Face, Half};
pub(crate) use layout::{MAX_CARDS, layout};
pub(crate) use shown::Shown;
pub(crate) use table::{MAX_PLAYERS, Outcome, Pair, Player, Table};

/// A human, or the computer at one of its four levels.
pub(crate) type Seat = crate::common::Seat<4>;
