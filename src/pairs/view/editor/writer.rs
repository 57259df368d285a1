//! Saving and deleting the deck in the editor.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::draft::DraftSlot;
use crate::pairs::deck::OwnDeck;
use crate::pairs::view::new_game::DeckChoice;
use crate::pairs::view::own_decks::{self, SavedDeck};
use crate::pairs::view::text::Text;
use crate::saving::SavingText;
use crate::settings::use_language;
use crate::widgets::{Notices, Words, use_notices};

pub(super) enum Write {
    /// The new content, and the deck that it replaces.
    Save(OwnDeck, Option<SavedDeck>),
    Delete(SavedDeck),
}

pub(super) struct Writer {
    pub is_busy: bool,
    pub has_failed: bool,
    pub write: Callback<Write>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Idle,
    Busy,
    Failed,
}

/// What a write needs, which has to outlive the render that began it.
#[derive(Clone)]
struct WriteContext {
    text: Text,
    notices: Notices,
    slot: DraftSlot,
    on_restore: Callback<Rc<str>>,
}

/// After a write, `on_done` is given the deck to choose next.
#[hook]
pub(super) fn use_writer(
    slot: &DraftSlot,
    on_done: &Callback<DeckChoice>,
    on_restore: &Callback<Rc<str>>,
) -> Writer {
    let stage = use_state(|| Stage::Idle);
    let (text, notices) = (Text(use_language()), use_notices());
    let context =
        WriteContext { text, notices, slot: slot.clone(), on_restore: on_restore.clone() };
    let (on_done, setter) = (on_done.clone(), stage.setter());
    let write = Callback::from(move |write| {
        setter.set(Stage::Busy);
        let (context, on_done, setter) = (context.clone(), on_done.clone(), setter.clone());
        spawn_local(async move {
            let next = match write {
                Write::Save(deck, edited) => context.save(deck, edited).await,
                Write::Delete(deck) => context.delete(deck).await,
            };
            match next {
                Some(choice) => on_done.emit(choice),
                None => setter.set(Stage::Failed),
            }
        });
    });
    Writer { is_busy: *stage == Stage::Busy, has_failed: *stage == Stage::Failed, write }
}

impl WriteContext {
    async fn save(&self, deck: OwnDeck, edited: Option<SavedDeck>) -> Option<DeckChoice> {
        match own_decks::save(deck.clone(), edited.as_ref()).await {
            Ok(saved) => {
                // An offer to undo an edit would bring the draft back.
                self.notices.withdraw(Words(self.text.0).undo());
                self.slot.store(None).await;
                Some(DeckChoice::Saved(saved))
            }
            // A game can carry its own words, so they can be played without the database.
            Err(_) if deck.pictures.is_empty() => {
                self.notices.warn(self.text.deck_not_saved().to_owned(), None);
                Some(DeckChoice::Unsaved(Rc::new(deck)))
            }
            Err(_) => None,
        }
    }

    async fn delete(&self, deck: SavedDeck) -> Option<DeckChoice> {
        own_decks::delete(&deck).await.ok()?;
        self.slot.store(None).await;
        let text = SavingText(self.text.0);
        let key = deck.key.clone();
        let undo = self.on_restore.reform(move |()| key.clone());
        self.notices.offer(text.deleted(&deck.value.name), text.bring_back(), undo);
        Some(DeckChoice::default())
    }
}
