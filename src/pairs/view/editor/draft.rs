//! The editor's state, which is stored on every change so that no way of leaving loses it.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser::database;
use crate::common::stored::{Stored, read_document, write_document};
use crate::pairs::deck::{Draft, Edit, OwnDeck};

/// Where one deck's draft is kept. It is in the database, since it may hold pictures.
#[derive(Clone, PartialEq)]
pub(super) struct DraftSlot(Rc<str>);

impl DraftSlot {
    /// A deck that has no key, such as a new one, is known by its content.
    pub fn new(deck_key: Option<&str>, deck: &OwnDeck) -> Self {
        let name = deck_key.map_or_else(|| format!("{:x}", deck.fingerprint()), str::to_owned);
        Self(format!("{}.{name}", Draft::KEY).into())
    }

    pub async fn load(&self) -> Option<Draft> {
        read_document(&database::get(&self.0).await.ok()??).ok()
    }

    /// Without the database the editor still works, and saving the deck says what is wrong.
    pub async fn store(&self, draft: Option<&Draft>) {
        let _ = match draft {
            Some(draft) => database::put(&self.0, &write_document(draft)).await,
            None => database::remove(&self.0).await,
        };
    }
}

/// The draft, and the callback that edits it. It starts as the one that was `left`, or else as
/// `unchanged`, which takes no storage.
#[hook]
pub(super) fn use_draft(
    slot: &DraftSlot,
    unchanged: &Draft,
    left: Option<&Draft>,
) -> (Rc<Draft>, Callback<Edit>) {
    let shown = use_state(|| Rc::new(left.unwrap_or(unchanged).clone()));
    let latest = use_mut_ref(|| Rc::clone(&shown));
    let show = shown.setter();
    // The callback stores each edit itself. An effect would miss the last one if the dialog closed
    // before it ran, and the pictures that are still being read then.
    let on_edit =
        use_callback((slot.clone(), unchanged.clone()), move |edit, (slot, unchanged)| {
            let draft = Rc::new(Draft::clone(&latest.borrow()).edited(edit));
            latest.replace(draft.clone());
            let (slot, changed) =
                (slot.clone(), draft.differs_from(unchanged).then(|| draft.clone()));
            spawn_local(async move { slot.store(changed.as_deref()).await });
            show.set(draft);
        });
    (Rc::clone(&shown), on_edit)
}
