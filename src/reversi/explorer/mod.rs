//! Databases of games: those that the player has imported, and their own.
//!
//! A [`Database`] has no index. A look-up goes through all of its games, and `reach` makes that quick.

pub(crate) mod choices;
mod database;
mod job;
mod lookup;
mod reach;
mod search;
pub(crate) mod shelf;
#[cfg(test)]
mod tests;

pub(crate) use database::Database;
pub(crate) use job::{DatabaseJob, Imported, Step};
pub(crate) use lookup::{Found, Lookup};
pub(crate) use search::search;
