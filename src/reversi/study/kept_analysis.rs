//! Where variations are stored. Each link to a game has its own, so opening one never costs another.

use serde::{Deserialize, Serialize};

use super::StudiedGame;
use super::lines::{self, Line};
use crate::common::store::Store;
use crate::common::stored::{self, Content, Entry, Logged, Stored};
use crate::common::{Millis, Params};

/// How many analyses are kept besides those that the player has saved.
pub(crate) const DRAFTS_KEPT: usize = 100;

/// The parameters that tell one analysis from another. A game's review and its analysis board
/// differ in none of them, and so share their variations.
const IDENTITY: &[&str] = &["board", "turn", "moves", "lines", "name"];

/// The variations that were made after opening a link.
///
/// It has no [`Logged::subject`]: an import adds its entry beside this device's, and the two open
/// as one analysis with the lines of both.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct KeptAnalysis {
    link: String,
    lines: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub saved: bool,
}

impl Stored for KeptAnalysis {
    const KEY: &'static str = "reversi.analyses";
}

impl Logged for KeptAnalysis {
    const CONTENT: Content = Content::Analyses;

    fn keep(entries: &[Entry<Self>]) -> Vec<bool> {
        let drafts = entries.iter().filter(|entry| !entry.data.saved).count();
        let mut latest = stored::latest(drafts, DRAFTS_KEPT).into_iter();
        entries.iter().map(|entry| entry.data.saved || latest.next() == Some(true)).collect()
    }
}

impl KeptAnalysis {
    pub fn link(&self) -> Params {
        Params::parse(&self.link)
    }

    /// Its lines, as a link spells them.
    pub fn written(&self) -> &str {
        &self.lines
    }

    pub fn is_of(&self, link: &Params) -> bool {
        self.link().only(IDENTITY) == link.only(IDENTITY)
    }
}

/// The entries of each analysis, with the latest analysis and its latest entry first.
pub(crate) fn grouped(log: &[Entry<KeptAnalysis>]) -> Vec<Vec<Entry<KeptAnalysis>>> {
    let mut groups: Vec<(Params, Vec<_>)> = Vec::new();
    for entry in log.iter().rev() {
        let identity = entry.data.link().only(IDENTITY);
        match groups.iter_mut().find(|(other, _)| *other == identity) {
            Some((_, entries)) => entries.push(entry.clone()),
            None => groups.push((identity, vec![entry.clone()])),
        }
    }
    groups.into_iter().map(|(_, entries)| entries).collect()
}

/// The lines that a link has now: those that are stored, or else its own.
pub(crate) fn load(store: &dyn Store, studied: &StudiedGame) -> Vec<Line> {
    let read = |text: &str| lines::read(studied.game.timeline().played(), text).unwrap_or_default();
    let kept = entries(store, &studied.link);
    if kept.is_empty() {
        return read(own_lines(studied));
    }
    kept.iter().rev().flat_map(|kept| read(&kept.lines)).collect()
}

/// Stores a link's lines in place of the earlier ones.
pub(crate) fn store(store: &dyn Store, now: Millis, studied: &StudiedGame, lines: String) {
    let saved = is_saved(store, &studied.link);
    let log = store.get(KeptAnalysis::KEY).unwrap_or_default();
    let is_other = |line: &&str| {
        !stored::read_entry::<KeptAnalysis>(line).is_ok_and(|entry| entry.data.is_of(&studied.link))
    };
    let mut log = stored::join(log.lines().filter(is_other));
    if saved || lines != own_lines(studied) {
        let link = studied.with_lines(own_lines(studied)).to_string();
        stored::append(&mut log, now, &KeptAnalysis { link, lines, saved });
    }
    store.set(KeptAnalysis::KEY, Some(&log));
}

/// Saves a copy for good, and gives the link that it has from now on.
pub(crate) fn save_as(
    store: &dyn Store,
    now: Millis,
    studied: &StudiedGame,
    lines: String,
    name: &str,
) -> Params {
    let link = studied.with_lines(&lines).with("name", name);
    let mut log = store.get(KeptAnalysis::KEY).unwrap_or_default();
    stored::append(&mut log, now, &KeptAnalysis { link: link.to_string(), lines, saved: true });
    store.set(KeptAnalysis::KEY, Some(&log));
    link
}

pub(crate) fn is_saved(store: &dyn Store, link: &Params) -> bool {
    entries(store, link).iter().any(|kept| kept.saved)
}

fn own_lines(studied: &StudiedGame) -> &str {
    studied.link.get("lines").unwrap_or_default()
}

fn entries(store: &dyn Store, link: &Params) -> Vec<KeptAnalysis> {
    let log = store.get(KeptAnalysis::KEY).unwrap_or_default();
    let readable = log.lines().filter_map(|line| stored::read_entry::<KeptAnalysis>(line).ok());
    readable.map(|entry| entry.data).filter(|kept| kept.is_of(link)).collect()
}
