//! The editor's dialog: the table, with the ways to add to it beside it.

use std::rc::Rc;

use stylist::{StyleSource, css};
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use super::draft::{DraftSlot, use_draft};
use super::list::{ListFields, use_list};
use super::pictures::PictureFields;
use super::reading::Reading;
use super::table::PairTable;
use super::writer::{Write, use_writer};
use crate::pairs::deck::{Draft, Edit, Fault, MAX_NAME, MAX_ROWS, rows};
use crate::pairs::notation::Options;
use crate::pairs::view::foot::DialogFoot;
use crate::pairs::view::new_game::DeckChoice;
use crate::pairs::view::own_decks::SavedDeck;
use crate::pairs::view::sharing::save_file;
use crate::pairs::view::speech::VoiceFields;
use crate::pairs::view::text::Text;
use crate::settings::use_language;
use crate::widgets::{
    Actions, Alert, Button, Dialog, Muted, TextField, Words, filtered, use_change, use_notices,
};

#[derive(PartialEq, Properties)]
pub(super) struct DeckFormProps {
    pub slot: DraftSlot,
    /// The draft that was left in the slot, and the one with no changes in it.
    pub left: Option<Draft>,
    pub unchanged: Draft,
    pub saved: Option<SavedDeck>,
    pub is_new: bool,
    pub on_done: Callback<DeckChoice>,
    pub on_restore: Callback<Rc<str>>,
    pub on_close: Callback<()>,
}

#[component]
pub(super) fn DeckForm(props: &DeckFormProps) -> Html {
    let language = use_language();
    let (text, words) = (Text(language), Words(language));
    let notices = use_notices();
    let (draft, on_edit) = use_draft(&props.slot, &props.unchanged, props.left.as_ref());
    let list = use_list(&draft.list, &draft.options);
    let (reading, show_reading) = use_reveal(list.pairs().is_some());
    let writer = use_writer(&props.slot, &props.on_done, &props.on_restore);

    // An offer to undo an edit can't reach the form once that has closed.
    use_effect_with((notices.clone(), words.undo()), |(notices, undo)| {
        let (notices, undo) = (notices.clone(), *undo);
        move || notices.withdraw(undo)
    });

    let on_options = on_edit.reform(Edit::Options);
    let on_name = on_edit.reform(Edit::Name);
    use_change(list.shown.name.clone(), {
        let (on_name, is_unnamed) = (on_name.clone(), draft.name.is_empty());
        move |_, name| {
            name.iter().filter(|_| is_unnamed).for_each(|name| on_name.emit(name.clone()))
        }
    });
    let on_list = {
        let (on_edit, notices, before) = (on_edit.clone(), notices.clone(), draft.list.clone());
        Callback::from(move |list: String| {
            show_reading.emit(!list.is_empty());
            if !before.is_empty() && *before != list {
                let before = before.clone();
                let undo = on_edit.reform(move |()| Edit::List(before.clone()));
                notices.offer(text.list_replaced().to_owned(), words.undo(), undo);
            }
            on_edit.emit(Edit::Options(Options::default()));
            on_edit.emit(Edit::List(list.into()));
        })
    };
    let on_discard = {
        let (on_edit, notices) = (on_edit.clone(), notices.clone());
        let (unchanged, changed) = (props.unchanged.clone(), draft.clone());
        let undo = on_edit.reform(move |()| Edit::Replace((*changed).clone()));
        move |_| {
            on_edit.emit(Edit::Replace(unchanged.clone()));
            notices.offer(text.changes_discarded().to_owned(), words.undo(), undo.clone());
        }
    };

    // A list that has not been added to the table yet is saved with it.
    let deck = draft.to_deck(&list.shown.pairs, text.my_deck());
    let (listed, new) = (rows(&list.shown.pairs).count(), draft.new_rows(&list.shown.pairs).len());
    let count = |pairs: usize| match list.shown.left_out {
        0 => text.pair_count(pairs),
        lines => text.with_left_out(text.pair_count(pairs), lines),
    };
    let status = match &deck {
        _ if draft.batch.waiting > 0 => text.reading(draft.batch.waiting),
        Ok(deck) => count(deck.pair_count()),
        Err(Fault::NotReady) => count(0),
        Err(Fault::OneSided(row)) => text.one_sided(row + 1),
        Err(Fault::TooMany(extra)) => text.too_many_pairs(MAX_ROWS, extra),
    };
    let faulty = if let Err(Fault::OneSided(row)) = deck { Some(row) } else { None };
    let deck = deck.ok().filter(|_| list.pairs().is_some() && !writer.is_busy).map(Rc::new);
    let can_save = deck.is_some();
    // A draft of an earlier state of the deck doesn't replace a later one.
    let edited = props.saved.clone().filter(|_| draft.is_based_on(&props.unchanged));
    let on_export = {
        let deck = deck.clone();
        move |_| deck.iter().for_each(|deck| save_file(deck, text, &notices))
    };
    let on_submit = filtered(&writer.write, move |()| {
        Some(Write::Save(deck.as_deref()?.clone(), edited.clone()))
    });
    let on_add = {
        let list = list.clone();
        filtered(&on_edit, move |_| Some(Edit::AddList(list.pairs()?.to_owned())))
    };

    let title = if props.is_new { text.new_deck() } else { text.edit_deck() };
    html! {
        <Dialog {title} on_close={&props.on_close} {on_submit}>
            <div class={classes!("pairs-editor", style())}>
                <div>
                    <TextField label={text.deck_name()} value={draft.name.clone()} placeholder={text.my_deck()}
                        max_length={MAX_NAME} on_input={on_name} />
                    <PairTable rows={draft.rows.clone()} pictures={draft.pictures.clone()} {faulty}
                        on_edit={&on_edit} on_list={&on_list} />
                    <PictureFields batch={draft.batch.clone()} can_name={draft.has_lone_picture()} on_edit={&on_edit} />
                    <VoiceFields voices={draft.voices.clone()} sides={[true; 2]} on_change={on_edit.reform(Edit::Voices)} />
                </div>
                <div>
                    <ListFields typed={draft.list.clone()} list={list.clone()} {on_list} on_deck={on_edit.reform(Edit::AddDeck)}
                        on_input={on_edit.reform(|list: String| Edit::List(list.into()))} />
                    if !draft.list.is_empty() && *list.shown != Default::default() {
                        <Reading node={reading} list={list.shown.clone()} options={draft.options.clone()} on_change={on_options}>
                            if new < listed {
                                <Muted>{ text.known_pairs(listed - new) }</Muted>
                            }
                            <Button icon="plus" disabled={new == 0 || list.pairs().is_none()} onclick={on_add}>{ text.add_pairs(new) }</Button>
                        </Reading>
                    }
                </div>
            </div>
            <DialogFoot>
                if writer.has_failed {
                    <Alert>{ text.deck_not_saved() }</Alert>
                }
                <Actions>
                    <p role="status">{ status }</p>
                    if let Some(saved) = props.saved.clone() {
                        <Button quiet=true icon="trash" disabled={writer.is_busy}
                            onclick={writer.write.reform(move |_| Write::Delete(saved.clone()))}>
                            { words.delete() }
                        </Button>
                    }
                    if draft.differs_from(&props.unchanged) {
                        <Button quiet=true onclick={on_discard}>{ text.discard_changes() }</Button>
                    }
                    <Button quiet=true icon="export" disabled={!can_save} onclick={on_export}>{ text.export_deck() }</Button>
                    <Button primary=true submit=true disabled={!can_save}>{ text.save_deck() }</Button>
                </Actions>
            </DialogFoot>
        </Dialog>
    }
}

/// An element, and a callback that asks for it to be scrolled into view once it `is_ready`.
#[hook]
fn use_reveal(is_ready: bool) -> (NodeRef, Callback<bool>) {
    let (node, is_wanted) = (use_node_ref(), use_mut_ref(|| false));
    use_effect({
        let (node, is_wanted) = (node.clone(), is_wanted.clone());
        move || {
            if let Some(element) = node.cast::<Element>().filter(|_| is_ready && is_wanted.take()) {
                let options = ScrollIntoViewOptions::new();
                options.set_block(ScrollLogicalPosition::Nearest);
                element.scroll_into_view_with_scroll_into_view_options(&options);
            }
        }
    });
    (node, Callback::from(move |wanted| *is_wanted.borrow_mut() = wanted))
}

fn style() -> StyleSource {
    css!(
        r#"
        & { display: grid; grid-template-columns: 100%; align-items: start; gap: var(--space-3) var(--space-5); }
        & > div { display: grid; grid-template-columns: 100%; gap: var(--space-2); }
        .alert { font-size: 0.875rem; overflow-wrap: anywhere; }
        @media (min-width: 52rem) {
            & { grid-template-columns: minmax(0, 4fr) minmax(0, 3fr); }
            dialog > .window:has(&) { width: min(62rem, 100%); }
        }
        "#
    )
}
