//! Documents that last as long as the tab, through reloads. They are in `sessionStorage`, which has
//! room of its own, with memory behind it for when it is blocked or full.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::local::PREFIX;
use crate::browser::window;
use crate::common::stored::{self, Stored};

thread_local! {
    static UNSAVED: RefCell<BTreeMap<String, String>> = RefCell::default();
}

/// `name` tells documents of one type apart.
pub(crate) fn load<T: Stored>(name: &str) -> Option<T> {
    let key = key::<T>(name);
    let unsaved = UNSAVED.with_borrow(|unsaved| unsaved.get(&key).cloned());
    let text = unsaved.or_else(|| window().session_storage().ok()??.get_item(&key).ok()?)?;
    stored::read_document(&text).ok()
}

pub(crate) fn save<T: Stored>(name: &str, value: &T) {
    let (key, text) = (key::<T>(name), stored::write_document(value));
    let storage = window().session_storage().ok().flatten();
    let is_saved = storage.is_some_and(|storage| storage.set_item(&key, &text).is_ok());
    UNSAVED.with_borrow_mut(|unsaved| match is_saved {
        true => unsaved.remove(&key),
        false => unsaved.insert(key, text),
    });
}

fn key<T: Stored>(name: &str) -> String {
    format!("{PREFIX}{}.{name}", T::KEY)
}
