//! Passing a deck on, and keeping one that has arrived.

use stylist::css;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use super::content::DeckContent;
use super::load::use_load;
use super::own_decks::{self, SavedDeck};
use super::text::Text;
use crate::browser::files;
use crate::pairs::deck::{MAX_FILE_MEBIBYTES, OwnDeck};
use crate::pairs::link::{self, ROUTE};
use crate::pairs::reducer::Game;
use crate::saving::GameHandle;
use crate::settings::use_language;
use crate::widgets::{Alert, Button, FileButton, MenuItem, Notices, Words, use_notices};

#[derive(PartialEq, Properties)]
pub(super) struct SharingProps {
    pub game: GameHandle<Game>,
    pub content: DeckContent,
}

/// Shares a link, or a file if the deck has pictures, which no link could hold.
#[component]
pub(super) fn ShareItem(SharingProps { game, content }: &SharingProps) -> Html {
    let text = Text(use_language());
    let notices = use_notices();
    let (game, content) = (game.clone(), content.clone());
    let onclick = move |_| match link::share(&game, content.list.as_deref()) {
        Some(link) => notices.share(&link.href(ROUTE)),
        None => match content.own_deck(&game, text.my_deck()) {
            Some(deck) => save_file(&deck, text, &notices),
            None => notices.warn(text.pictures_missing().to_owned(), None),
        },
    };
    html! { <MenuItem icon="link" label={Words(text.0).share()} {onclick} /> }
}

pub(super) fn save_file(deck: &OwnDeck, text: Text, notices: &Notices) {
    let (name, content) = deck.to_file();
    files::download(&name, content.as_bytes());
    notices.toast(text.file_saved(name));
}

/// The name of the game's own deck and, if that came from elsewhere, a button to keep it.
#[component]
pub(super) fn DeckBar(SharingProps { game, content }: &SharingProps) -> Html {
    let text = Text(use_language());
    let notices = use_notices();
    let setup = game.setup();
    let decks = use_load(setup.deck_key.is_none().then(|| game.id()), async |is_foreign| {
        is_foreign?;
        own_decks::list().await
    });
    let copy = content.own_deck(game, text.shared_deck()).filter(|_| content.is_whole(game));
    let is_source = |deck: &SavedDeck| setup.is_dealt_from(&deck.key, &deck.value, copy.as_ref());
    let is_new = decks.value.is_some_and(|decks| !decks.saved.iter().any(is_source));
    let on_keep = copy.filter(|_| is_new).map(|deck| {
        Callback::from(move |_| {
            let (deck, notices, reload) = (deck.clone(), notices.clone(), decks.reload.clone());
            spawn_local(async move {
                match own_decks::keep(deck).await {
                    Ok(kept) => notices.toast(text.deck_kept(&kept.value.name)),
                    Err(_) => notices.warn(text.deck_not_saved().to_owned(), None),
                }
                reload.emit(());
            });
        })
    });
    let style = css!(
        r#"
        & { display: flex; align-items: center; justify-content: space-between; gap: var(--space-2); min-height: 2.25rem; }
        strong { min-width: 0; padding-left: var(--space-2); font: 600 1.05rem / 1.15 var(--serif); }
        button { flex: none; min-height: 2.25rem; padding: 0 var(--space-3); }
        "#
    );
    html! {
        <div class={classes!("pairs-deck", style)}>
            <strong>{ setup.name.as_deref().unwrap_or(text.this_deck()) }</strong>
            if let Some(onclick) = on_keep {
                <Button icon="star" {onclick}>{ text.keep_deck() }</Button>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct OpenDeckFileProps {
    pub on_kept: Callback<SavedDeck>,
}

#[component]
pub(super) fn OpenDeckFile(OpenDeckFileProps { on_kept }: &OpenDeckFileProps) -> Html {
    let text = Text(use_language());
    let refusal = use_state(|| None::<String>);
    let (on_kept, refuse) = (on_kept.clone(), refusal.setter());
    let on_pick = move |mut files: Vec<File>| {
        let (Some(file), on_kept, refuse) = (files.pop(), on_kept.clone(), refuse.clone()) else {
            return;
        };
        spawn_local(async move {
            refuse.set(keep_file(&file, text).await.map(|deck| on_kept.emit(deck)).err())
        });
    };
    html! {
        <>
            <div class={css!("label { min-height: 2.25rem; font-size: 0.875rem; }")}>
                <FileButton {on_pick}>{ text.open_deck_file() }</FileButton>
            </div>
            if let Some(refusal) = &*refusal {
                <Alert>{ refusal }</Alert>
            }
        </>
    }
}

async fn keep_file(file: &File, text: Text) -> Result<SavedDeck, String> {
    let (name, words) = (file.name(), Words(text.0));
    if file.size() > f64::from(MAX_FILE_MEBIBYTES << 20) {
        return Err(words.file_too_large(name, MAX_FILE_MEBIBYTES));
    }
    let bytes = files::read(file).await.ok_or_else(|| words.file_unreadable(&name))?;
    let mut deck = OwnDeck::from_file(&bytes).map_err(|cause| text.bad_file(&name, cause))?;
    if deck.name.is_empty() {
        deck.name = text.shared_deck().to_owned();
    }
    own_decks::keep(deck).await.map_err(|_| text.deck_not_saved().to_owned())
}
