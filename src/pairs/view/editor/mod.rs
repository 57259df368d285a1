//! Making, changing and deleting a deck of one's own.

mod draft;
mod form;
mod list;
mod pictures;
mod reading;
mod table;
mod writer;

use std::rc::Rc;

use yew::prelude::*;

use self::draft::DraftSlot;
use self::form::DeckForm;
use super::load::use_load;
use super::new_game::DeckChoice;
use crate::pairs::deck::Draft;

#[derive(PartialEq, Properties)]
pub(super) struct DeckEditorProps {
    /// The deck to change, if it is not a new one.
    pub original: Option<DeckChoice>,
    /// The deck to choose, now that this one is saved or deleted.
    pub on_done: Callback<DeckChoice>,
    /// The player wants the deleted deck with this key back.
    pub on_restore: Callback<Rc<str>>,
    pub on_close: Callback<()>,
}

/// Opens on the draft that the player left, if there is one.
#[component]
pub(super) fn DeckEditor(props: &DeckEditorProps) -> Html {
    let original = props.original.as_ref();
    let saved = original.and_then(DeckChoice::saved).cloned();
    let deck = original.and_then(DeckChoice::own).cloned().unwrap_or_default();
    let slot = DraftSlot::new(saved.as_ref().map(|saved| &*saved.key), &deck);
    let left = use_load(slot.clone(), async |slot| Some(slot.load().await));
    html! {
        if let Some(left) = left.value {
            <DeckForm {slot} {left} {saved} unchanged={Draft::of(&deck)} is_new={original.is_none()}
                on_done={&props.on_done} on_restore={&props.on_restore} on_close={&props.on_close} />
        }
    }
}
