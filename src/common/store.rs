//! A place to keep text under keys. The page's is `browser::storage::Local`.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::revision::Revised;
use super::stored::{self, Damage};

pub(crate) trait Store {
    /// Every key that has a value.
    fn keys(&self) -> Vec<String>;

    fn get(&self, key: &str) -> Option<String>;

    /// Writes or removes a value for good, or else changes nothing and says so.
    fn try_set(&self, key: &str, value: Option<&str>) -> bool;

    /// Writes or removes a value, for this visit at least.
    fn set(&self, key: &str, value: Option<&str>) {
        self.try_set(key, value);
    }

    /// Moves a value that can't be read out of the way.
    fn set_aside(&self, key: &str, text: &str, _damage: Damage) {
        if self.try_set(&stored::aside_key(key, text), Some(text)) {
            self.set(key, None);
        }
    }

    /// Hears of a line that was just added to a log, in case another tab writes over it.
    fn guard(&self, _key: &'static str, _line: String) {}

    /// Makes all the changes, or else none. Those that free room go first.
    fn try_set_all(&self, changes: &[Change]) -> bool {
        let length = |value: &Option<String>| value.as_ref().map_or(0, String::len);
        let (shrinking, growing): (Vec<_>, Vec<_>) =
            changes.iter().partition(|change| length(&change.after) < length(&change.before));
        let ordered = [shrinking, growing].concat();
        let write = |change: &&&Change| self.try_set(&change.key, change.after.as_deref());
        let written = ordered.iter().take_while(write).count();
        if written < ordered.len() {
            // Going back the same way passes only through states that have already fitted.
            for change in ordered[..written].iter().rev() {
                self.set(&change.key, change.before.as_deref());
            }
        }
        written == ordered.len()
    }
}

/// A write, with what it takes to undo it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Change {
    pub key: String,
    pub before: Option<String>,
    pub after: Option<String>,
}

impl Change {
    pub fn reversed(&self) -> Self {
        Self { key: self.key.clone(), before: self.after.clone(), after: self.before.clone() }
    }

    /// The value to write if this change has had to wait, and `stored` is there by now. Logs get
    /// the lines of both, and of two documents the later revision stays.
    pub fn merged_with(&self, stored: Option<String>) -> Option<String> {
        let (Some(ours), Some(theirs)) = (&self.after, &stored) else { return self.after.clone() };
        let revision = |text| Revised::parse(text).map(|document| document.revision).ok();
        if stored == self.before
            || revision(ours).zip(revision(theirs)).is_some_and(|(ours, theirs)| ours > theirs)
        {
            self.after.clone()
        } else if ours.ends_with('\n') {
            Some(stored::union(ours, theirs))
        } else {
            stored
        }
    }
}

/// A store in memory, on which an import is tried out before anything is written.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Memory(RefCell<BTreeMap<String, String>>);

impl Memory {
    pub fn new(items: &[(String, String)]) -> Self {
        Self(RefCell::new(items.iter().cloned().collect()))
    }

    pub fn items(&self) -> Vec<(String, String)> {
        self.0.borrow().clone().into_iter().collect()
    }

    /// The writes that turn `earlier` into this.
    pub fn changes_since(&self, earlier: &Self) -> Vec<Change> {
        let removed = earlier.keys().into_iter().filter(|key| !self.0.borrow().contains_key(key));
        let change = |key: String| Change { before: earlier.get(&key), after: self.get(&key), key };
        removed.chain(self.keys()).map(change).filter(|it| it.before != it.after).collect()
    }
}

impl Store for Memory {
    fn keys(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn try_set(&self, key: &str, value: Option<&str>) -> bool {
        match value {
            Some(value) => self.0.borrow_mut().insert(key.to_owned(), value.to_owned()),
            None => self.0.borrow_mut().remove(key),
        };
        true
    }
}
