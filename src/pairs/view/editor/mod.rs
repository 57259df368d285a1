//! Making, changing and deleting a deck of one's own.

mod draft;
mod list;
mod pictures;
mod writer;

use std::rc::Rc;

use stylist::css;
use yew::prelude::*;

use self::draft::{DraftSlot, use_draft};
use self::list::{ListFields, use_list};
use self::pictures::PictureFields;
use self::writer::{Write, use_writer};
use super::load::use_load;
use super::new_game::DeckChoice;
use super::own_decks::SavedDeck;
use super::text::Text;
use crate::pairs::deck::{Draft, Edit, Kind};
use crate::settings::use_language;
use crate::widgets::{
    Actions, Alert, Button, Dialog, Segments, TextField, Words, filtered, use_notices,
};

const LONGEST_NAME: usize = 40;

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

#[derive(PartialEq, Properties)]
struct DeckFormProps {
    slot: DraftSlot,
    /// The draft that was left in the slot, and the one with no changes in it.
    left: Option<Draft>,
    unchanged: Draft,
    saved: Option<SavedDeck>,
    is_new: bool,
    on_done: Callback<DeckChoice>,
    on_restore: Callback<Rc<str>>,
    on_close: Callback<()>,
}

#[component]
fn DeckForm(props: &DeckFormProps) -> Html {
    let language = use_language();
    let (text, words) = (Text(language), Words(language));
    let notices = use_notices();
    let (draft, on_edit) = use_draft(&props.slot, &props.unchanged, props.left.as_ref());
    let list = use_list(&draft.list);
    let writer = use_writer(&props.slot, &props.on_done, &props.on_restore);

    let deck = draft.to_deck(list.pairs(), text.my_deck()).filter(|_| !writer.is_busy);
    let can_save = deck.is_some();
    // A draft of an earlier state of the deck doesn't replace a later one.
    let edited = props.saved.clone().filter(|_| draft.is_based_on(&props.unchanged));
    let on_submit =
        filtered(&writer.write, move |()| Some(Write::Save(deck.clone()?, edited.clone())));
    let on_discard = {
        let (on_edit, unchanged, changed) =
            (on_edit.clone(), props.unchanged.clone(), (*draft).clone());
        let undo = on_edit.reform(move |()| Edit::Replace(changed.clone()));
        move |_| {
            on_edit.emit(Edit::Replace(unchanged.clone()));
            notices.offer(text.changes_discarded().to_owned(), words.undo(), undo.clone());
        }
    };

    let title = if props.is_new { text.new_deck() } else { text.edit_deck() };
    let kinds = vec![AttrValue::from(text.words()), text.pictures().into()];
    html! {
        <Dialog {title} on_close={&props.on_close} {on_submit}>
            <TextField label={text.deck_name()} value={draft.name.clone()} placeholder={text.my_deck()}
                max_length={LONGEST_NAME} on_input={on_edit.reform(Edit::Name)} />
            if props.is_new {
                <Segments label={text.deck_kind()} options={kinds} chosen={draft.kind as usize}
                    on_pick={on_edit.reform(|index: usize| Edit::Kind(Kind::ALL[index]))} />
            }
            if draft.kind == Kind::Words {
                <ListFields typed={draft.list.clone()} {list} on_input={on_edit.reform(Edit::List)} />
            } else {
                <PictureFields pictures={draft.pictures.clone()} batch={draft.batch.clone()} on_edit={&on_edit} />
            }
            if writer.has_failed {
                <Alert>{ text.deck_not_saved() }</Alert>
            }
            <Actions>
                if let Some(saved) = props.saved.clone() {
                    <Button quiet=true icon="trash" class={css!("margin-right: auto;")} disabled={writer.is_busy}
                        onclick={writer.write.reform(move |_| Write::Delete(saved.clone()))}>
                        { words.delete() }
                    </Button>
                }
                if draft.differs_from(&props.unchanged) {
                    <Button quiet=true onclick={on_discard}>{ text.discard_changes() }</Button>
                }
                <Button primary=true submit=true disabled={!can_save}>{ text.save_deck() }</Button>
            </Actions>
        </Dialog>
    }
}
