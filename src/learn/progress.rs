//! The lessons that a player has finished, or has been offered.

use serde::{Deserialize, Serialize};

use crate::common::stored::{self, Content, Entry, Logged, Stored};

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
    const CONTENT: Content = Content::Lessons;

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

/// A game whose first lesson has been offered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Offered {
    pub game: String,
}

impl Stored for Offered {
    const KEY: &'static str = "learn.offered";
}

impl Logged for Offered {
    const CONTENT: Content = Content::Options;

    fn subject(&self) -> Option<String> {
        Some(self.game.clone())
    }

    fn keep(entries: &[Entry<Self>]) -> Vec<bool> {
        stored::latest(entries.len(), 100)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn entries_of_version_1_open() {
        let learnt = r#"{"version":1,"at":5,"data":{"game":"mines","lesson":"1-2"}}"#;
        let log = [stored::read_entry(learnt).unwrap()];
        assert!(Learnt::is_in(&log, "mines", "1-2") && !Learnt::is_in(&log, "reversi", "1-2"));
        let offered = r#"{"version":1,"at":5,"data":{"game":"mines"}}"#;
        assert_eq!(stored::read_entry::<Offered>(offered).unwrap().data.game, "mines");
    }
}
