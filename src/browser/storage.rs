//! Documents and logs in `localStorage`. `common::stored` has their formats.
//!
//! No call here fails. What can't be written is kept in memory for this visit, what can't be read
//! is set aside, and either is reported once through [`on_trouble`].

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{Storage, StorageEvent};

use super::{clock, window};
use crate::common::Millis;
use crate::common::stored::{self, Damage, Entry, Logged, Stored};

/// All of one owner's sites on GitHub Pages share a `localStorage`.
const PREFIX: &str = "parlour.";

const GUARD_MILLISECONDS: u32 = 10_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Trouble {
    /// Storage is blocked or full.
    NotSaved,
    /// What is stored under a key, or a line of it, can't be read. The bytes are kept.
    Unreadable(&'static str, Damage),
}

type Listener = Rc<dyn Fn(&Trouble)>;

#[derive(Default)]
struct Visit {
    /// Values that stand in for the stored ones. `None` stands for no value.
    unsaved: Vec<(String, Option<String>)>,
    /// Keys whose unreadable value could not be moved aside, and so must not be written.
    frozen: Vec<String>,
    troubles: Vec<Trouble>,
    listener: Option<Listener>,
}

thread_local! {
    static VISIT: RefCell<Visit> = RefCell::default();
}

/// Calls `listener` once for each trouble, past or to come.
pub(crate) fn on_trouble(listener: Listener) {
    VISIT.with_borrow(|visit| visit.troubles.clone()).iter().for_each(&*listener);
    VISIT.with_borrow_mut(|visit| visit.listener = Some(listener));
}

pub(crate) fn load<T: Stored>() -> Option<T> {
    load_from(T::KEY)
}

pub(crate) fn save<T: Stored>(value: &T) {
    set(T::KEY, Some(&stored::write_document(value)));
}

pub(super) fn load_from<T: Stored>(key: &str) -> Option<T> {
    let text = get(key)?;
    stored::read_document(&text).map_err(|damage| set_aside(T::KEY, key, &text, damage)).ok()
}

/// A log's entries, oldest first.
pub(crate) fn entries<T: Logged>() -> Vec<Entry<T>> {
    let log = get(T::KEY).unwrap_or_default();
    let unreadable = |damage| report(Trouble::Unreadable(T::KEY, damage));
    log.lines().filter_map(|line| stored::read_entry(line).map_err(unreadable).ok()).collect()
}

/// Adds an entry to a log and gives its time. It reads the log afresh, so no other tab's is lost.
pub(crate) fn append<T: Logged>(data: &T) -> Millis {
    let mut log = get(T::KEY).unwrap_or_default();
    let at = stored::append(&mut log, clock::timestamp(), data);
    set(T::KEY, Some(&log));
    let line = stored::write_entry(at, data);
    if log.contains(&line) {
        guard(T::KEY, line);
    }
    at
}

/// A tab sees another's writes only after a moment, so two that add to a log at once can overwrite
/// each other. For a while, this puts the line back if another tab's write drops it.
fn guard(key: &'static str, line: String) {
    let listener = EventListener::new(&window(), "storage", move |event| {
        if event.unchecked_ref::<StorageEvent>().key() != Some([PREFIX, key].concat()) {
            return;
        }
        if let Some(log) = get(key).filter(|log| !log.contains(&line)) {
            set(key, Some(&stored::join(log.lines().chain([&*line]))));
        }
    });
    Timeout::new(GUARD_MILLISECONDS, move || drop(listener)).forget();
}

/// Removes the entry that was added at `at`.
pub(crate) fn discard<T: Logged>(at: Millis) {
    set(T::KEY, Some(&stored::without(&get(T::KEY).unwrap_or_default(), at)));
}

/// Every key that has a value.
pub(crate) fn keys() -> Vec<String> {
    let mut keys: Vec<String> =
        VISIT.with_borrow(|visit| visit.unsaved.iter().map(|(key, _)| key.clone()).collect());
    let storage = local();
    for key in (0..).map_while(|index| storage.as_ref()?.key(index).ok()?) {
        let ours = key.strip_prefix(PREFIX).map(str::to_owned);
        keys.extend(ours.filter(|key| !keys.contains(key)));
    }
    keys
}

pub(crate) fn get(key: &str) -> Option<String> {
    let unsaved = VISIT.with_borrow(|visit| visit.unsaved.iter().find(|(k, _)| k == key).cloned());
    match unsaved {
        Some((_, value)) => value,
        None => local()?.get_item(&[PREFIX, key].concat()).ok()?,
    }
}

/// Writes or removes a value, for this visit at least.
pub(super) fn set(key: &str, value: Option<&str>) {
    if !write(key, value) {
        VISIT.with_borrow_mut(|visit| {
            visit.unsaved.retain(|(other, _)| other != key);
            visit.unsaved.push((key.to_owned(), value.map(str::to_owned)));
        });
        report(Trouble::NotSaved);
    }
}

fn set_aside(kind: &'static str, key: &str, text: &str, damage: Damage) {
    if !write(&stored::aside_key(key, text), Some(text)) {
        VISIT.with_borrow_mut(|visit| visit.frozen.push(key.to_owned()));
    }
    set(key, None);
    report(Trouble::Unreadable(kind, damage));
}

/// Writes or removes a value for good, or else changes nothing and says so.
pub(crate) fn write(key: &str, value: Option<&str>) -> bool {
    let frozen = VISIT.with_borrow(|visit| visit.frozen.iter().any(|other| other == key));
    let full_key = [PREFIX, key].concat();
    let written = local().filter(|_| !frozen).is_some_and(|storage| match value {
        Some(value) => storage.set_item(&full_key, value).is_ok(),
        None => storage.remove_item(&full_key).is_ok(),
    });
    if written {
        VISIT.with_borrow_mut(|visit| visit.unsaved.retain(|(other, _)| other != key));
    }
    written
}

fn local() -> Option<Storage> {
    window().local_storage().ok()?
}

fn report(trouble: Trouble) {
    let listener = VISIT.with_borrow_mut(|visit| {
        let is_new = !visit.troubles.contains(&trouble);
        visit.troubles.extend(is_new.then(|| trouble.clone()));
        visit.listener.clone().filter(|_| is_new)
    });
    if let Some(listener) = listener {
        listener(&trouble);
    }
}
