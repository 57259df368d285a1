//! Who plays a turn.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A human, or the computer at one of the levels `1..=LEVELS`. It is spelled `human` or `cpu3`.
/// A game that can be played by link also has `friend`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[non_exhaustive]
pub enum Seat<const LEVELS: u8> {
    /// A person at this device.
    Human,
    /// The computer at this level. Level 1 is the weakest.
    Computer(u8),
    /// A person at another device, whose moves come by link.
    Friend,
}

impl<const LEVELS: u8> Seat<LEVELS> {
    /// The human, then the computers from the weakest up.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        std::iter::once(Self::Human).chain((1..=LEVELS).map(Self::Computer))
    }

    /// Reads `human` or a level such as `cpu3`, in any case.
    pub fn parse(word: &str) -> Option<Self> {
        Self::all().find(|seat| word.trim().eq_ignore_ascii_case(&seat.to_string()))
    }

    /// The same, or `friend`.
    pub(crate) fn parse_with_friend(word: &str) -> Option<Self> {
        Self::parse(word).or(word.trim().eq_ignore_ascii_case("friend").then_some(Self::Friend))
    }

    /// Reads seats joined by commas. The error is the word that is no seat.
    pub(crate) fn parse_list(list: &str) -> Result<Vec<Self>, &str> {
        list.split(',').map(|word| Self::parse(word).ok_or(word)).collect()
    }

    pub(crate) fn write_list(seats: &[Self]) -> String {
        seats.iter().map(Self::to_string).collect::<Vec<_>>().join(",")
    }

    /// Whether a person at this device plays the seat.
    pub fn is_human(self) -> bool {
        self == Self::Human
    }

    /// Whether a person plays it, here or elsewhere.
    pub(crate) fn is_person(self) -> bool {
        !matches!(self, Self::Computer(_))
    }
}

impl<const LEVELS: u8> fmt::Display for Seat<LEVELS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.write_str("human"),
            Self::Friend => f.write_str("friend"),
            Self::Computer(level) => write!(f, "cpu{level}"),
        }
    }
}

impl<const LEVELS: u8> TryFrom<String> for Seat<LEVELS> {
    type Error = &'static str;

    fn try_from(word: String) -> Result<Self, Self::Error> {
        Self::parse_with_friend(&word).ok_or("a seat is neither a human nor a computer")
    }
}

impl<const LEVELS: u8> From<Seat<LEVELS>> for String {
    fn from(seat: Seat<LEVELS>) -> Self {
        seat.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seat_has_only_the_games_own_levels() {
        assert_eq!(Seat::<4>::parse_list("Human, CPU4"), Ok(vec![Seat::Human, Seat::Computer(4)]));
        assert_eq!(Seat::<4>::parse_list("human,cpu5"), Err("cpu5"));
        assert_eq!(Seat::<4>::parse_list("friend"), Err("friend"));
        assert_eq!(Seat::<4>::parse_list("cpu0"), Err("cpu0"));
    }
}
