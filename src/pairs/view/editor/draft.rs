//! The editor's state, which is stored on every change so that no way of leaving loses it.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser::database;
use crate::common::stored::{Stored, read_document, write_document};
use crate::pairs::deck::{Draft, Edit, OwnDeck};
use crate::widgets::use_change;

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

impl Reducible for Draft {
    type Action = Edit;

    fn reduce(self: Rc<Self>, edit: Edit) -> Rc<Self> {
        Rc::new(Rc::unwrap_or_clone(self).edited(edit))
    }
}

/// Starts from the draft that was `left`, or else from `unchanged`, which takes no storage.
#[hook]
pub(super) fn use_draft(
    slot: &DraftSlot,
    unchanged: &Draft,
    left: Option<&Draft>,
) -> UseReducerHandle<Draft> {
    let draft = use_reducer(|| left.unwrap_or(unchanged).clone());
    let slot = slot.clone();
    use_change(draft.differs_from(unchanged).then(|| (*draft).clone()), |_, changed| {
        let changed = changed.clone();
        spawn_local(async move { slot.store(changed.as_ref()).await });
    });
    draft
}
