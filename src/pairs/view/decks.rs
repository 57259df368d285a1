//! The player's own decks, on the shelf.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::text::Text;
use crate::browser::{clock, shelf};
use crate::common::stored::{Stored, read_document, write_document};
use crate::pairs::deck::{Deck, OwnDeck};
use crate::previous::controls::alert;
use crate::settings::use_language;

/// A deck, with the key that it is kept under. One that came by link has an empty key.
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

#[derive(PartialEq, Properties)]
pub(super) struct PicturesProps {
    pub shelf_key: Rc<str>,
    pub on_load: Callback<Shelved>,
}

/// Fetches a game's pictures from the shelf. It draws only a message, if they are gone.
#[component]
pub(super) fn Pictures(props: &PicturesProps) -> Html {
    let text = Text(use_language());
    let gone = use_state(|| None);
    let (on_load, give_up) = (props.on_load.clone(), gone.setter());
    use_effect_with(props.shelf_key.clone(), move |key| {
        let key = key.clone();
        spawn_local(async move {
            match load(&key).await {
                Some(own) => on_load.emit(Shelved { key: key.to_string(), own }),
                None => give_up.set(Some(key)),
            }
        });
    });
    if gone.as_ref() == Some(&props.shelf_key) {
        alert(text.pictures_gone())
    } else {
        Html::default()
    }
}
