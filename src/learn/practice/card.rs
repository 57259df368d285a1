//! A position to practise.

use serde::{Deserialize, Serialize};

use crate::common::store::Store;
use crate::common::stored::{self, Content, Entry, Logged, Stored};
use crate::common::{GameId, Millis};
use crate::learn::Fault;

pub(super) const CARDS_KEPT: usize = 200;

/// Only `game` and `position` are needed, so a card can also come from somewhere else than a mistake.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Card {
    /// The route of the game whose course reads `position`.
    pub game: String,
    pub position: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lesson: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fault: Option<Fault>,
    /// The game in which the mistake was made.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<GameId>,
}

/// A hash of the position, so two games or two devices that find one mistake make one card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct CardId(pub(super) GameId);

/// What a lesson teaches, and its drills ask.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Idea {
    pub game: String,
    pub lesson: String,
}

impl Card {
    pub fn id(&self) -> CardId {
        CardId(super::line_id(&format!("{} {}", self.game, self.position)))
    }

    /// Adds it to the deck, and tells whether it is new there.
    pub fn add(&self, store: &dyn Store, now: Millis) -> bool {
        let is_new = super::entries::<Self>(store).iter().all(|it| it.data.id() != self.id());
        stored::record(store, now, self.id().0, self);
        is_new
    }

    pub fn idea(&self) -> Option<Idea> {
        Some(Idea { game: self.game.clone(), lesson: self.lesson.clone()? })
    }
}

impl Stored for Card {
    const KEY: &'static str = "practice.cards";
}

impl Logged for Card {
    const CONTENT: Content = Content::Cards;

    fn keep(entries: &[Entry<Self>]) -> Vec<bool> {
        stored::latest(entries.len(), CARDS_KEPT)
    }
}
