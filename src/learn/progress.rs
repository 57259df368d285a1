//! The lessons that a player has finished, and their timed runs.

use serde::{Deserialize, Serialize};

use crate::common::stored::{self, Entry, Logged, Stored};

/// A lesson that was played to its end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Learnt {
    pub game: String,
    pub lesson: String,
}

impl Stored for Learnt {
    const KEY: &'static str = "learn.lessons";
}

impl Logged for Learnt {
    fn subject(&self) -> Option<String> {
        Some(format!("{} {}", self.game, self.lesson))
    }

    fn keep(entries: &[Entry<Self>]) -> Vec<bool> {
        stored::latest(entries.len(), 1_000)
    }
}

impl Learnt {
    pub fn is_in(log: &[Entry<Self>], game: &str, lesson: &str) -> bool {
        log.iter().any(|entry| entry.data.game == game && entry.data.lesson == lesson)
    }
}
