//! Stored types with the type erased, for exporting, importing and measuring.

use std::collections::BTreeSet;

use super::GameId;
use super::revision::Revised;
use super::saves::{self, Recorded, Saved};
use super::store::Store;
use super::stored::{self, Content, Damage, Logged, Stored};

#[derive(Clone, Copy)]
pub(crate) struct Format {
    pub key: &'static str,
    pub shape: Shape,
    /// Checks a document, or one line of a log.
    pub check: fn(&str) -> Result<(), Damage>,
}

#[derive(Clone, Copy)]
pub(crate) enum Shape {
    /// One value.
    Document,
    Log(LogRules),
    /// A save for each game, under keys that start with the format's.
    Games,
    /// Documents with revisions in the database, under keys that start with the format's.
    Decks,
    /// A document in the database for each game, under keys that start with the format's.
    Recordings(RecordingRules),
}

/// [`Recorded`]'s functions, on stored text.
#[derive(Clone, Copy)]
pub(crate) struct RecordingRules {
    pub wanted: fn(&dyn Store) -> BTreeSet<GameId>,
    pub replaces: fn(theirs: &str, ours: &str) -> bool,
}

#[derive(Clone, Copy)]
pub(crate) struct LogRules {
    pub content: Content,
    pub subjects: fn(&str) -> Vec<String>,
    pub trimmed: fn(&str) -> String,
}

impl Format {
    pub const fn document<T: Stored>() -> Self {
        let check = |text: &str| stored::read_document::<T>(text).map(drop);
        Self { key: T::KEY, shape: Shape::Document, check }
    }

    pub const fn log<T: Logged>() -> Self {
        let rules = LogRules {
            content: T::CONTENT,
            subjects: stored::subjects::<T>,
            trimmed: stored::trimmed::<T>,
        };
        let check = |line: &str| stored::read_entry::<T>(line).map(drop);
        Self { key: T::KEY, shape: Shape::Log(rules), check }
    }

    pub const fn games<G: Saved>() -> Self {
        Self { key: G::KEY, shape: Shape::Games, check: check_revised::<G> }
    }

    pub const fn decks<T: Stored>() -> Self {
        Self { key: T::KEY, shape: Shape::Decks, check: check_revised::<T> }
    }

    pub const fn recordings<T: Recorded>() -> Self {
        let replaces = |theirs: &str, ours: &str| {
            let read = |text| stored::read_document::<T>(text).ok();
            read(theirs).zip(read(ours)).is_some_and(|(theirs, ours)| theirs.replaces(&ours))
        };
        let shape = Shape::Recordings(RecordingRules { wanted: T::wanted, replaces });
        Self { shape, ..Self::document::<T>() }
    }

    /// The format of what is stored under a key. There is none for what was set aside, for an
    /// attachment, or for the data of a game that this release doesn't have.
    pub fn of(key: &str, formats: &[Self]) -> Option<Self> {
        formats.iter().copied().find(|format| match format.shape {
            // The draft of a link's board has that link's hash after its key.
            Shape::Document => {
                key.trim_end_matches(char::is_numeric).trim_end_matches('@') == format.key
            }
            Shape::Log(_) => key == format.key,
            Shape::Games => saves::is_save_key(format.key, key),
            Shape::Decks => key.strip_prefix(format.key).is_some_and(|id| id.starts_with('.')),
            Shape::Recordings(_) => saves::recorded_game(format.key, key).is_some(),
        })
    }
}

fn check_revised<T: Stored>(text: &str) -> Result<(), Damage> {
    Revised::parse(text)?.read::<T>().map(drop)
}
