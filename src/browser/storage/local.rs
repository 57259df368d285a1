//! `localStorage` as a [`Store`], with memory behind it for when it is blocked or full.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{CustomEvent, CustomEventInit, Event, Storage, StorageEvent};

use super::trouble::{Trouble, report};
use crate::browser::window;
use crate::common::store::{Change, Store};
use crate::common::stored::{self, Damage, Envelope};

/// All of one owner's sites on GitHub Pages share a `localStorage`.
pub(super) const PREFIX: &str = "parlour.";

/// The browser sends `storage` only to the other tabs. This is its twin for the tab that wrote.
const OWN_EVENT: &str = "parlour-storage";

const GUARD_MILLISECONDS: u32 = 10_000;

thread_local! {
    /// The writes that have failed. Their values stand in for the stored ones.
    static UNSAVED: RefCell<Vec<Change>> = RefCell::default();
    /// Keys whose unreadable value could not be moved aside, and so must not be written.
    static FROZEN: RefCell<Vec<String>> = RefCell::default();
}

pub(crate) struct Local;

impl Local {
    pub fn is_blocked(&self) -> bool {
        local_storage().is_none()
    }

    /// Whether something is kept only in memory, and will go when the page closes.
    pub fn is_failing(&self) -> bool {
        UNSAVED.with_borrow(|unsaved| unsaved.iter().any(|change| change.after.is_some()))
    }

    /// Tries the writes that failed again, together with what other tabs have written since.
    pub fn retry(&self) {
        for Change { key, .. } in UNSAVED.with_borrow(Vec::clone) {
            self.try_set(&key, self.get(&key).as_deref());
        }
    }
}

impl Store for Local {
    fn keys(&self) -> Vec<String> {
        let storage = local_storage();
        let stored = (0..).map_while(|index| storage.as_ref()?.key(index).ok()?);
        let mut keys: Vec<String> =
            stored.filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned())).collect();
        UNSAVED.with_borrow(|unsaved| {
            for change in unsaved {
                keys.retain(|key| *key != change.key);
                keys.extend(change.after.is_some().then(|| change.key.clone()));
            }
        });
        keys
    }

    fn get(&self, key: &str) -> Option<String> {
        let stored = read(key);
        UNSAVED.with_borrow(|unsaved| match unsaved.iter().find(|change| change.key == key) {
            Some(change) => change.merged_with(stored),
            None => stored,
        })
    }

    fn try_set(&self, key: &str, value: Option<&str>) -> bool {
        let full_key = [PREFIX, key].concat();
        let is_frozen = FROZEN.with_borrow(|frozen| frozen.iter().any(|other| other == key));
        let written = local_storage().filter(|_| !is_frozen).is_some_and(|storage| match value {
            Some(value) => storage.set_item(&full_key, value).is_ok(),
            None => storage.remove_item(&full_key).is_ok(),
        });
        if written {
            UNSAVED.with_borrow_mut(|unsaved| unsaved.retain(|change| change.key != key));
            announce(key);
        }
        written
    }

    fn set(&self, key: &str, value: Option<&str>) {
        if !self.try_set(key, value) {
            let change =
                Change { key: key.to_owned(), before: read(key), after: value.map(str::to_owned) };
            UNSAVED.with_borrow_mut(|unsaved| {
                unsaved.retain(|earlier| earlier.key != key);
                unsaved.push(change);
            });
            announce(key);
            report(Trouble::NotSaved);
        }
    }

    fn set_aside(&self, key: &str, text: &str, damage: Damage) {
        if !self.try_set(&stored::aside_key(key, text), Some(text)) {
            FROZEN.with_borrow_mut(|frozen| frozen.push(key.to_owned()));
        }
        self.set(key, None);
        report(Trouble::Unreadable(key.to_owned(), damage));
    }

    /// A tab sees another's writes only after a moment, so two that add to a log at once can
    /// overwrite each other. For a while, this puts the line back if another tab's write drops it.
    fn guard(&self, key: &'static str, line: String) {
        let listener = EventListener::new(&window(), "storage", move |event| {
            let game = |line: &str| Envelope::parse(line).ok()?.id;
            let log = Local.get(key).filter(|_| changed_key(event).as_deref() == Some(key));
            if let Some(log) = log.filter(|log| log.lines().all(|other| game(other) != game(&line)))
            {
                Local.set(key, Some(&stored::union(&log, &line)));
            }
        });
        Timeout::new(GUARD_MILLISECONDS, move || drop(listener)).forget();
    }
}

/// Calls `on_change` after any tab, this one included, has changed a key that starts with
/// `prefix`. Dropping the listeners ends that.
pub(crate) fn watch(prefix: &'static str, on_change: impl Fn() + 'static) -> [EventListener; 3] {
    let on_change = Rc::new(on_change);
    // A page that Back brings out of the browser's cache has heard nothing meanwhile.
    ["storage", OWN_EVENT, "pageshow"].map(|kind| {
        let on_change = on_change.clone();
        EventListener::new(&window(), kind, move |event| {
            if changed_key(event).is_none_or(|key| key.starts_with(prefix)) {
                on_change();
            }
        })
    })
}

/// `None` means that any key may have changed.
fn changed_key(event: &Event) -> Option<String> {
    match event.dyn_ref::<StorageEvent>() {
        Some(event) => {
            event.key().map(|key| key.strip_prefix(PREFIX).unwrap_or_default().to_owned())
        }
        None => event.dyn_ref::<CustomEvent>()?.detail().as_string(),
    }
}

fn announce(key: &str) {
    let init = CustomEventInit::new();
    init.set_detail(&key.into());
    // Later, since the write may come from one of the listeners.
    spawn_local(async move {
        let event = CustomEvent::new_with_event_init_dict(OWN_EVENT, &init);
        let _ = event.and_then(|event| window().dispatch_event(&event));
    });
}

fn read(key: &str) -> Option<String> {
    local_storage()?.get_item(&[PREFIX, key].concat()).ok()?
}

fn local_storage() -> Option<Storage> {
    window().local_storage().ok()?
}
