//! Where a game in progress is saved.
//!
//! The player's own game is under its type's key. A link's game has a slot of its own, so that
//! opening a link never costs a game in progress.

use super::storage;
use crate::common::Params;
use crate::common::stored::{self, Stored};

/// How many links' games are kept, for each game.
const LINKS_KEPT: usize = 8;

pub(crate) fn load<G: Stored>(link: &Params) -> Option<G> {
    storage::load_from(&stored::slot_key(G::KEY, link))
}

pub(crate) fn save<G: Stored>(link: &Params, game: &G) {
    storage::save_to(&stored::slot_key(G::KEY, link), game);
    if !link.is_empty() {
        note_latest(G::KEY, link);
    }
}

/// The link to a game in progress: the player's own, or else the link that was played last.
pub(crate) fn in_progress<G: Stored>(is_in_progress: fn(&G) -> bool) -> Option<Params> {
    let mut candidates = std::iter::once(Params::default()).chain(links(G::KEY));
    candidates.find(|link| load(link).as_ref().is_some_and(is_in_progress))
}

/// The links that have a slot, latest first.
fn links(key: &str) -> Vec<Params> {
    storage::get(&stored::links_key(key)).unwrap_or_default().lines().map(Params::parse).collect()
}

fn note_latest(key: &str, link: &Params) {
    let mut links = links(key);
    if links.first() == Some(link) {
        return;
    }
    links.retain(|other| other != link);
    links.insert(0, link.clone());
    for old in links.split_off(LINKS_KEPT.min(links.len())) {
        storage::set(&stored::slot_key(key, &old), None);
    }
    let lines: String = links.iter().map(|link| format!("{link}\n")).collect();
    storage::set(&stored::links_key(key), Some(&lines));
}
