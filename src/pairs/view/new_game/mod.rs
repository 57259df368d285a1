//! The dialog in which the next game's deck, size and players are chosen.

mod choice;
mod deck_picker;
mod fields;
mod learning;
mod removed_decks;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

pub(super) use self::choice::DeckChoice;
use self::deck_picker::DeckPicker;
use self::fields::{NameFields, SeatFields, SizeFields, TypedSize};
use self::learning::{Learning, LearningFields};
use self::removed_decks::{RemovedDecks, restore_deck};
use super::content::DeckContent;
use super::editor::DeckEditor;
use super::foot::DialogFoot;
use super::load::use_load;
use super::own_decks;
use super::sharing::OpenDeckFile;
use super::text::Text;
use crate::pairs::deck::{Deck, OwnDeck};
use crate::pairs::reducer::{Game, Setup};
use crate::pairs::rules::MAX_CARDS;
use crate::saving::GameHandle;
use crate::settings::use_language;
use crate::widgets::{Actions, Alert, Button, Dialog, Muted, Words, set_to, use_notices};

#[derive(PartialEq, Properties)]
pub(super) struct NewGameDialogProps {
    /// The game on the page, whose options come first.
    pub game: GameHandle<Game>,
    pub content: DeckContent,
    pub on_deal: Callback<Setup>,
    pub on_close: Callback<()>,
}

#[derive(Clone, Copy, PartialEq)]
enum OpenDialog {
    NewDeck,
    EditDeck,
}

#[component]
pub(super) fn NewGameDialog(props: &NewGameDialogProps) -> Html {
    let language = use_language();
    let (text, words) = (Text(language), Words(language));
    let notices = use_notices();
    let game = &props.game;
    let size = use_state(|| TypedSize::from(game.setup().size));
    let seats = use_state(|| game.setup().seats.clone());
    let names = use_state(|| game.setup().player_names.clone());
    let learning = use_state(|| Learning::of(game.setup()));
    let picked = use_state(|| None::<DeckChoice>);
    let dialog = use_state(|| None::<OpenDialog>);
    let decks = use_load((), |()| own_decks::list());

    let list = decks.value.clone().unwrap_or_default();
    // The copy of a deck that has been deleted doesn't go by that deck's name.
    let copy =
        props.content.own_deck(game, text.this_deck()).map(|copy| match game.setup().deck_key {
            Some(_) => OwnDeck { name: text.this_deck().to_owned(), ..copy },
            None => copy,
        });
    let in_play = DeckChoice::of_game(game.setup(), copy, &list.saved);
    let chosen = (*picked).clone().unwrap_or_else(|| in_play.clone());
    let setup = size.layout().and_then(|size| chosen.setup(size, (*seats).clone()));
    let setup = setup.map(|setup| learning.apply(&chosen, setup));
    let setup = setup.map(|setup| setup.with_player_names(names.iter().map(String::as_str)));

    let on_submit = {
        let (on_deal, on_close, notices) =
            (props.on_deal.clone(), props.on_close.clone(), notices.clone());
        let (chosen, setup) = (chosen.clone(), setup.clone());
        let start = Callback::from(move |setup: Result<Setup, _>| match setup {
            Ok(setup) => {
                on_close.emit(());
                on_deal.emit(setup);
            }
            Err(_) => notices.warn(text.pictures_not_copied().to_owned(), None),
        });
        move |()| {
            let (Some(setup), chosen, start) = (setup.clone(), chosen.clone(), start.clone())
            else {
                return;
            };
            spawn_local(async move { start.emit(chosen.attach(setup).await) });
        }
    };
    let on_pick = {
        let learning = learning.clone();
        Callback::from(move |choice| {
            learning.set(learning.for_deck(&choice));
            picked.set(Some(choice));
        })
    };
    let on_edited = {
        let (on_pick, reload, dialog) = (on_pick.clone(), decks.reload.clone(), dialog.setter());
        Callback::from(move |choice| {
            dialog.set(None);
            on_pick.emit(choice);
            reload.emit(());
        })
    };
    let on_restore = restore_deck(text, &notices, &decks.reload);
    let (set_size, set_seats, set_learning) = (size.setter(), seats.setter(), learning.setter());
    let set_names = names.setter();

    html! {
        <>
            <Dialog title={words.new_game()} on_close={&props.on_close} {on_submit}>
                <DeckPicker decks={list.clone()} {in_play} chosen={chosen.clone()} {on_pick}
                    on_new={set_to(&dialog, Some(OpenDialog::NewDeck))} />
                if decks.has_failed {
                    <Alert on_retry={&decks.reload}>{ text.decks_unavailable() }</Alert>
                }
                <RemovedDecks decks={list} on_restore={&on_restore} on_change={&decks.reload} />
                <OpenDeckFile on_kept={on_edited.reform(DeckChoice::Saved)} />
                <LearningFields deck={chosen.clone()} learning={(*learning).clone()} on_change={move |next| set_learning.set(next)} />
                <SizeFields size={(*size).clone()} on_change={move |size| set_size.set(size)} />
                if let Some(setup) = &setup {
                    <Muted>
                        { text.deals(setup.table_size().area(), setup.table_size().height) }
                        if let Deck::Words(_) = setup.dealt_deck() {
                            { " " }{ text.grid_may_change() }
                        }
                    </Muted>
                } else {
                    <Alert>{ text.no_deal(MAX_CARDS) }</Alert>
                }
                if !learning.is_face_up(&chosen) {
                    <SeatFields seats={(*seats).clone()} on_change={move |seats| set_seats.set(seats)} />
                    <NameFields seats={(*seats).clone()} names={(*names).clone()} on_change={move |names| set_names.set(names)} />
                }
                <DialogFoot>
                    <Actions>
                        if chosen.own().is_some() {
                            <Button quiet=true icon="edit" onclick={set_to(&dialog, Some(OpenDialog::EditDeck))}>
                                { text.edit_deck() }
                            </Button>
                        }
                        <Button primary=true submit=true disabled={setup.is_none()}>{ words.start() }</Button>
                    </Actions>
                </DialogFoot>
            </Dialog>
            if let Some(open) = *dialog {
                <DeckEditor original={(open == OpenDialog::EditDeck).then_some(chosen)}
                    on_done={on_edited} {on_restore} on_close={set_to(&dialog, None)} />
            }
        </>
    }
}
