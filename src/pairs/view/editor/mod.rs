//! Making, changing and deleting a deck of one's own.

mod list;
mod pictures;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use self::list::use_list;
use self::pictures::use_album;
use super::decks::{Shelved, save};
use super::text::Text;
use crate::browser::shelf;
use crate::pairs::deck::{Deck, OwnDeck};
use crate::previous::controls::{actions, alert, button, segments, set_to, text_field};
use crate::previous::{Dialog, Words, warn};
use crate::settings::use_language;

const LONGEST_NAME: usize = 40;

#[derive(PartialEq, Properties)]
pub(super) struct EditorProps {
    /// The deck to change, if it is not a new one.
    pub original: Option<Shelved>,
    /// The deck to choose now that this one is saved or deleted.
    pub on_done: Callback<Deck>,
    pub on_close: Callback<()>,
}

#[component]
pub(super) fn Editor(props: &EditorProps) -> Html {
    let language = use_language();
    let (text, words) = (Text(language), Words(language));
    let original = props.original.as_ref().map(|it| it.own.clone()).unwrap_or_default();
    let key = props.original.as_ref().map(|it| it.key.clone()).filter(|key| !key.is_empty());
    let name = use_state(|| original.name.clone());
    let of_pictures = use_state(|| !original.pictures.is_empty());
    let (deleting, unsaved) = (use_state(|| false), use_state(|| false));
    let (list_fields, list) = use_list(text, &original.words);
    let (picture_fields, pictures) = use_album(text, &original.pictures);

    let mut own = OwnDeck { name: name.trim().to_owned(), ..OwnDeck::default() };
    if own.name.is_empty() {
        own.name = text.my_deck().to_owned();
    }
    if *of_pictures {
        own.pictures = pictures;
    } else {
        own.words = list;
    }
    let has_cards = own.deck("").pairs() > 0;

    let mut buttons = Vec::new();
    if let Some(key) = key.clone() {
        let delete = props.on_done.clone();
        let delete = Callback::from(move |()| {
            let (key, on_done) = (key.clone(), delete.clone());
            spawn_local(async move {
                shelf::remove(&key).await;
                on_done.emit(Deck::default());
            });
        });
        let (label, on_press) = match *deleting {
            true => (text.really_delete(), delete),
            false => (words.delete(), set_to(&deleting, true)),
        };
        buttons.push(button(label, on_press).icon("trash"));
    }
    let (on_done, fail) = (props.on_done.clone(), set_to(&unsaved, true));
    let keep = Callback::from(move |()| {
        let (own, key, on_done, fail) = (own.clone(), key.clone(), on_done.clone(), fail.clone());
        spawn_local(async move {
            let unshelved = own.deck("");
            match (save(own, key.as_deref()).await, unshelved) {
                (Some(shelved), _) => on_done.emit(shelved.deck()),
                // A game carries its own words, so they can be played without the shelf.
                (None, list @ Deck::Words(_)) => {
                    warn(text.deck_not_saved());
                    on_done.emit(list);
                }
                (None, _) => fail.emit(()),
            }
        });
    });
    buttons.push(button(text.save_deck(), keep).primary().enabled(has_cards));

    let (rename, set_kind) = (name.setter(), of_pictures.setter());
    let kinds = [text.words(), text.pictures()];
    let on_kind = Callback::from(move |index| set_kind.set(index == 1));
    let is_new = props.original.is_none();
    html! {
        <Dialog title={if is_new { text.new_deck() } else { text.edit_deck() }} on_close={&props.on_close}>
            { text_field(text.deck_name(), &name, LONGEST_NAME, Callback::from(move |it| rename.set(it))) }
            { is_new.then(|| segments(text.deck_kind(), &kinds, Some((*of_pictures).into()), on_kind)) }
            { if *of_pictures { picture_fields } else { list_fields } }
            { unsaved.then(|| alert(text.deck_not_saved())) }
            { actions(buttons) }
        </Dialog>
    }
}
