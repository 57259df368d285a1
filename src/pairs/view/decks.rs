//! The player's own decks, on the shelf.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::text::Text;
use crate::browser::{clock, shelf};
use crate::common::stored::{Stored, read_document, write_document};
use crate::pairs::deck::{Deck, OwnDeck};
use crate::settings::use_language;
use crate::widgets::controls::alert;

/// A deck, with the key that it is kept under.
#[derive(Clone, PartialEq)]
pub(super) struct Shelved {
    pub key: String,
    pub own: Rc<OwnDeck>,
}

impl Shelved {
    pub fn deck(&self) -> Deck {
        self.own.deck(&self.key)
    }
}

/// Every deck, oldest first, and the number that can't be read. Those stay where they are.
pub(super) async fn load_all() -> (Vec<Shelved>, usize) {
    let (mut decks, mut unreadable) = (Vec::new(), 0);
    for key in shelf::keys().await.unwrap_or_default() {
        if key.starts_with(OwnDeck::KEY) {
            match load(&key).await {
                Some(own) => decks.push(Shelved { key, own }),
                None => unreadable += 1,
            }
        }
    }
    (decks, unreadable)
}

async fn load(key: &str) -> Option<Rc<OwnDeck>> {
    read_document(&shelf::get(key).await?).ok().map(Rc::new)
}

/// Keeps a deck under a new key, and only then removes the one that it replaces.
pub(super) async fn save(own: OwnDeck, replaced: Option<&str>) -> Option<Shelved> {
    let key = format!("{}.{}", OwnDeck::KEY, clock::timestamp());
    shelf::put(&key, &write_document(&own)).await?;
    if let Some(replaced) = replaced {
        shelf::remove(replaced).await;
    }
    Some(Shelved { key, own: Rc::new(own) })
}

/// The pictures of a deck that has any, and a message if they are gone.
#[hook]
pub(super) fn use_pictures(deck: &Deck) -> (Option<Rc<OwnDeck>>, Option<Html>) {
    let text = Text(use_language());
    let key = if let Deck::Pictures(key, _) = deck { Some(key.clone()) } else { None };
    let loaded = use_state(|| (None, None));
    let finish = loaded.setter();
    use_effect_with(key.clone(), move |key| {
        if let Some(key) = key.clone() {
            spawn_local(async move { finish.set((Some(key.clone()), load(&key).await)) });
        }
    });
    if key.is_none() || loaded.0 != key {
        return (None, None);
    }
    (loaded.1.clone(), loaded.1.is_none().then(|| alert(text.pictures_gone())))
}
