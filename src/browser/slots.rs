//! Where a game in progress is saved.
//!
//! The player's own game is under its type's key. A link's game has a slot of its own, so that
//! opening a link never costs a game in progress.

use std::cell::RefCell;

use super::storage::{self, Local};
use crate::common::Params;
use crate::common::store::Store;
use crate::common::stored::{self, Envelope, Stored};

/// How many links' games are kept, for each game.
const LINKS_KEPT: usize = 8;

pub(crate) struct Slot {
    pub link: Params,
    kind: &'static str,
    key: String,
    /// The save that this tab last read or wrote.
    seen: RefCell<Option<String>>,
}

impl Slot {
    /// `kind` is the game's [`Stored::KEY`].
    pub fn new(kind: &'static str, link: Params) -> Self {
        Self { key: stored::slot_key(kind, &link), link, kind, seen: RefCell::default() }
    }

    pub fn load<G: Stored>(&self) -> Option<G> {
        let game = storage::load_from(&self.key);
        self.seen.replace(Local.get(&self.key));
        game
    }

    pub fn save<G: Stored>(&self, game: &G) {
        let text = stored::write_document(game);
        Local.set(&self.key, Some(&text));
        self.seen.replace(Some(text));
        if !self.link.is_empty() {
            note_latest(self.kind, &self.link);
        }
    }

    /// Whether it holds a game, and no other tab has saved over it.
    pub fn is_as_we_left_it(&self) -> bool {
        let seen = self.seen.borrow();
        seen.is_some() && *seen == Local.get(&self.key)
    }
}

/// Puts a game in a link's slot, ready for that link to be followed.
pub(crate) fn save<G: Stored>(link: &Params, game: &G) {
    Slot::new(G::KEY, link.clone()).save(game);
}

/// The link to a game in progress: the player's own, or else the link that was played last.
pub(crate) fn in_progress(kind: &str) -> Option<Params> {
    std::iter::once(Params::default()).chain(links(kind)).find(|link| {
        let save = Local.get(&stored::slot_key(kind, link)).unwrap_or_default();
        Envelope::parse(&save).is_ok_and(|save| save.playing)
    })
}

/// The links that have a slot, latest first.
fn links(key: &str) -> Vec<Params> {
    Local.get(&stored::links_key(key)).unwrap_or_default().lines().map(Params::parse).collect()
}

fn note_latest(key: &str, link: &Params) {
    let mut links = links(key);
    if links.first() == Some(link) {
        return;
    }
    links.retain(|other| other != link);
    links.insert(0, link.clone());
    for old in links.split_off(LINKS_KEPT.min(links.len())) {
        Local.set(&stored::slot_key(key, &old), None);
    }
    let lines: String = links.iter().map(|link| format!("{link}\n")).collect();
    Local.set(&stored::links_key(key), Some(&lines));
}
