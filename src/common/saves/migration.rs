//! Saves from before games had ids.
//!
//! The player's own game lay under its kind's key, such as `mines.game`, and a link's game under
//! `mines.game@HASH`. `mines.game@links` listed those links, latest first. Such a save is read
//! where it lies, so a game never depends on there being room to move it.

use serde::Deserialize;

use super::{GameInfo, Progress, Save, Saves, link_hash};
use crate::common::revision::Revised;
use crate::common::{GameId, Millis, Params, stored};

/// An old save has no time. It takes a rank up to this, which keeps the order of the list.
pub(super) const LATEST_RANK: Millis = 100;

/// A longer link holds a word list, which its save has too.
const LONGEST_LINK: usize = 16_000;

impl Saves<'_> {
    /// Moves each old save to the key of its id, as far as there is room. It can be cut off after
    /// any write, because an old value stays until its new form has been read back.
    pub fn migrate(self) {
        let is_kept = |key: &str, text: &str| {
            self.store.try_set(key, Some(text)) && self.store.get(key).as_deref() == Some(text)
        };
        let mut needs_links = false;
        for old_key in self.keys().iter().filter(|key| link_in(self.kind, key).is_some()) {
            let Some(save) = self.read(old_key) else { continue };
            let (new_key, text) = (self.key(save.id), save.document.text());
            let has_moved = |new: Save| new.document.revision >= save.document.revision;
            if self.read(&new_key).is_some_and(has_moved) || is_kept(&new_key, &text) {
                self.store.try_set(old_key, None);
            } else {
                // With no room for a copy, one write replaces the old form with the new.
                needs_links |= !is_kept(old_key, &text);
            }
        }
        if !needs_links && self.store.get(&links_key(self.kind)).is_some() {
            self.store.try_set(&links_key(self.kind), None);
        }
    }
}

/// The hash of the link that an old key was named after.
pub(super) fn link_in(kind: &str, key: &str) -> Option<u64> {
    match key.strip_prefix(kind)? {
        "" => Some(link_hash(&Params::default())),
        rest => rest.strip_prefix('@')?.parse().ok(),
    }
}

/// An old save in the new form. Its id comes from its content, so that two devices agree.
pub(super) fn convert(saves: Saves<'_>, key: &str, text: &str, mut document: Revised) -> Save {
    #[derive(Deserialize)]
    struct Old {
        playing: bool,
    }

    let link = link_in(saves.kind, key).unwrap_or_default();
    let links = saves.store.get(&links_key(saves.kind)).unwrap_or_default();
    let mut links = std::iter::once("").chain(links.lines()).zip((1..=LATEST_RANK).rev());
    let (old_link, rank) =
        links.find(|&(line, _)| stored::fingerprint(line) == link).unwrap_or(("", 0));
    let is_playing = serde_json::from_str::<Old>(text).is_ok_and(|old| old.playing);

    let id = GameId::new(stored::fingerprint(&format!("{key} {}", document.data())));
    document.at = rank;
    document.game = GameInfo {
        id: Some(id),
        link,
        progress: if is_playing { Progress::Playing } else { Progress::Over },
        old_link: Some(if old_link.len() <= LONGEST_LINK { old_link } else { "" }.to_owned()),
        ..GameInfo::default()
    };
    Save { id, key: key.to_owned(), document }
}

fn links_key(kind: &str) -> String {
    format!("{kind}@links")
}
