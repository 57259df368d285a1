//! Where a drawing is saved. The editor's plain link has a draft, and so has each recent link to a
//! board, so that opening one never costs another.

use super::Draft;
use crate::common::Params;
use crate::common::store::Store;
use crate::common::stored::{self, Stored};

const LINKS_KEPT: usize = 8;

/// The links that have a draft: one on each line, latest first.
const LINKS_KEY: &str = "reversi.draft@links";

/// What was drawn after opening the editor at `link`. A draft that can't be read is set aside.
pub(crate) fn load(store: &dyn Store, link: &Params) -> Option<Draft> {
    let key = key(&link.to_string());
    let text = store.get(&key)?;
    stored::read_document(&text).map_err(|damage| store.set_aside(&key, &text, damage)).ok()
}

pub(crate) fn save(store: &dyn Store, link: &Params, draft: &Draft) {
    let link = link.to_string();
    store.set(&key(&link), Some(&stored::write_document(draft)));

    let listed = store.get(LINKS_KEY).unwrap_or_default();
    if link.is_empty() || listed.lines().next() == Some(&link) {
        return;
    }
    let mut links = std::iter::once(&*link).chain(listed.lines().filter(|&other| other != link));
    store.set(LINKS_KEY, Some(&stored::join(links.by_ref().take(LINKS_KEPT))));
    for oldest in links {
        store.set(&key(oldest), None);
    }
}

/// A link can hold a whole board, so the key has only its hash.
fn key(link: &str) -> String {
    match link {
        "" => Draft::KEY.to_owned(),
        _ => format!("{}@{}", Draft::KEY, stored::fingerprint(link)),
    }
}
