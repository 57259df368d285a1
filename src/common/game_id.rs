//! The identity of a game, which its save and its history entry share.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::revision::COPY_MARK;

/// It is spelled as twelve hexadecimal digits. If two devices took one game different ways, an
/// import keeps both, and the second has `~` and more digits after the same twelve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct GameId {
    number: u64,
    copy: Option<u32>,
}

impl GameId {
    /// An id made from random or hashed bits.
    pub fn new(bits: u64) -> Self {
        Self { number: bits & 0xFFFF_FFFF_FFFF, copy: None }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (number, copy) = match text.split_once(COPY_MARK) {
            Some((number, copy)) => (number, Some(u32::from_str_radix(copy, 16).ok()?)),
            None => (text, None),
        };
        Some(Self { number: u64::from_str_radix(number, 16).ok()?, copy })
    }

    /// The id that every copy of this game is counted under.
    pub fn original(self) -> Self {
        Self { copy: None, ..self }
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:012x}", self.number)?;
        self.copy.map_or(Ok(()), |copy| write!(f, "{COPY_MARK}{copy:x}"))
    }
}

impl TryFrom<String> for GameId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("that is not the id of a game")
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.to_string()
    }
}
