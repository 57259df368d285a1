//! Documents and logs in `localStorage`. `common::stored` has their formats.
//!
//! No call here fails. What can't be written is kept in memory until it can, what can't be read
//! is set aside, and either is reported once through [`on_trouble`].

mod local;
pub(crate) mod tab;
mod trouble;

use wasm_bindgen_futures::JsFuture;

pub(crate) use self::local::{Local, watch};
pub(crate) use self::trouble::{Trouble, on_trouble};
use super::{clock, seed, window};
use crate::common::backup::DEVICE_KEY;
use crate::common::saves::Stamp;
use crate::common::store::Store;
use crate::common::stored::{self, Entry, Logged, Stored};
use crate::common::{GameId, Millis};

pub(crate) fn load<T: Stored>() -> Option<T> {
    let text = Local.get(T::KEY)?;
    stored::read_document(&text).map_err(|damage| Local.set_aside(T::KEY, &text, damage)).ok()
}

pub(crate) fn save<T: Stored>(value: &T) {
    Local.set(T::KEY, Some(&stored::write_document(value)));
}

/// A log's entries, oldest first.
pub(crate) fn entries<T: Logged>() -> Vec<Entry<T>> {
    results().into_iter().map(|(entry, _)| entry).collect()
}

/// A log's entries, oldest first, each with the game that it is the result of.
pub(crate) fn results<T: Logged>() -> Vec<(Entry<T>, Option<GameId>)> {
    let log = Local.get(T::KEY).unwrap_or_default();
    let unreadable = |damage| trouble::report(Trouble::Unreadable(T::KEY.to_owned(), damage));
    log.lines().filter_map(|line| stored::read_result(line).map_err(unreadable).ok()).collect()
}

/// Adds an entry to a log and gives its time. It reads the log afresh, so no other tab's is lost.
pub(crate) fn append<T: Logged>(data: &T) -> Millis {
    let mut log = Local.get(T::KEY).unwrap_or_default();
    let at = stored::append(&mut log, clock::timestamp(), data);
    Local.set(T::KEY, Some(&log));
    at
}

/// Removes the entry that was added at `at`.
pub(crate) fn discard<T: Logged>(at: Millis) {
    Local.set(T::KEY, Some(&stored::without(&Local.get(T::KEY).unwrap_or_default(), at)));
}

/// Puts an entry that was discarded back in its place.
pub(crate) fn restore<T: Logged>(entry: &Entry<T>) {
    let line = stored::write_entry(entry.at, &entry.data);
    Local.set(T::KEY, Some(&stored::union(&Local.get(T::KEY).unwrap_or_default(), &line)));
}

/// The name by which this browser signs revisions. It is made when it is first needed.
pub(crate) fn device() -> String {
    Local.get(DEVICE_KEY).unwrap_or_else(|| {
        let device = seed().to_string();
        Local.set(DEVICE_KEY, Some(&device));
        device
    })
}

pub(crate) fn stamp() -> Stamp {
    Stamp { now: clock::timestamp(), today: clock::today(), device: device() }
}

/// Whether the browser has promised not to clear the site's storage when it needs room. With
/// `ask`, it is asked to. A page on plain HTTP can't ask, and gets `None`.
pub(crate) async fn is_persistent(ask: bool) -> Option<bool> {
    let manager = Some(window().navigator().storage()).filter(|manager| !manager.is_undefined())?;
    let answer = if ask { manager.persist() } else { manager.persisted() };
    JsFuture::from(answer.ok()?).await.ok()?.as_bool()
}
