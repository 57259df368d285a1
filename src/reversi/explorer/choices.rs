//! How the player has set the explorer, for as long as the tab is open.

use crate::common::Reducer;

#[derive(Clone, Default)]
pub(crate) struct Choices {
    pub is_open: Option<bool>,
    pub source: Option<Source>,
}

/// The games that are counted.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Source {
    AllImported,
    /// The database with this key.
    Imported(String),
    Own,
}

pub(crate) enum Choice {
    Open(bool),
    Source(Source),
}

impl Reducer for Choices {
    type Action = Choice;

    fn reduce(&self, choice: Choice) -> Option<Self> {
        Some(match choice {
            Choice::Open(is_open) => Self { is_open: Some(is_open), ..self.clone() },
            Choice::Source(source) => Self { source: Some(source), ..self.clone() },
        })
    }
}
