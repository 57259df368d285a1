//! What has gone wrong with the storage during this visit.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;

use crate::common::stored::Damage;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Trouble {
    /// Storage is blocked or full.
    NotSaved,
    /// What is stored under a key, or a line of it, can't be read. The bytes are kept.
    Unreadable(String, Damage),
}

type Listener = Rc<dyn Fn(&Trouble)>;

thread_local! {
    static TROUBLES: RefCell<Vec<Trouble>> = RefCell::default();
    static LISTENER: RefCell<Option<Listener>> = RefCell::default();
}

/// Calls `listener` once for each trouble, past or to come.
pub(crate) fn on_trouble(listener: Listener) {
    TROUBLES.with_borrow(Vec::clone).iter().for_each(&*listener);
    LISTENER.set(Some(listener));
}

pub(super) fn report(trouble: Trouble) {
    if TROUBLES.with_borrow(|troubles| troubles.contains(&trouble)) {
        return;
    }
    TROUBLES.with_borrow_mut(|troubles| troubles.push(trouble.clone()));
    if let Some(listener) = LISTENER.with_borrow(Clone::clone) {
        // A page loads what it needs while it is first drawn, and the listener draws too.
        spawn_local(async move { listener(&trouble) });
    }
}
