//! The decks that can't be picked: deleted ones can be brought back, and unreadable ones removed.

use std::rc::Rc;

use stylist::css;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser::database::{self, Unavailable};
use crate::pairs::view::own_decks::DeckList;
use crate::pairs::view::text::Text;
use crate::saving::{SavingText, decks};
use crate::settings::use_language;
use crate::widgets::{Actions, Alert, Button, IconButton, Notices, use_notices};

#[derive(PartialEq, Properties)]
pub(super) struct RemovedDecksProps {
    pub decks: Rc<DeckList>,
    pub on_restore: Callback<Rc<str>>,
    /// Decks were removed, or put back.
    pub on_change: Callback<()>,
}

#[component]
pub(super) fn RemovedDecks(
    RemovedDecksProps { decks, on_restore, on_change }: &RemovedDecksProps,
) -> Html {
    let language = use_language();
    let (text, saving) = (Text(language), SavingText(language));
    let notices = use_notices();
    let on_remove = {
        let (keys, on_change) = (decks.unreadable.clone(), on_change.clone());
        move |_| {
            let (keys, notices, on_change) = (keys.clone(), notices.clone(), on_change.clone());
            spawn_local(async move {
                match remove_all(keys, on_change.clone()).await {
                    Ok(undo) => notices.offer(
                        text.unreadable_removed().to_owned(),
                        saving.bring_back(),
                        undo,
                    ),
                    Err(Unavailable) => notices.warn(text.decks_unavailable().to_owned(), None),
                }
                on_change.emit(());
            });
        }
    };
    let style = css!(
        r#"
        summary { padding: 0.2rem 0; color: var(--muted); font-size: var(--small); cursor: pointer; }
        li { display: flex; align-items: center; justify-content: space-between; overflow-wrap: anywhere; }
        "#
    );
    html! {
        <>
            if !decks.deleted.is_empty() {
                <details class={style}>
                    <summary>{ saving.recently_deleted() }</summary>
                    <ul>
                        for deck in &decks.deleted {
                            <li key={&*deck.key}>
                                { &deck.value.name }
                                <IconButton icon="undo" label={saving.restore_game(&deck.value.name)}
                                    onclick={on_restore.reform({ let key = deck.key.clone(); move |_| key.clone() })} />
                            </li>
                        }
                    </ul>
                </details>
            }
            if !decks.unreadable.is_empty() {
                <Alert>
                    { text.decks_unreadable(decks.unreadable.len()) }
                    <Actions>
                        <Button icon="trash" onclick={on_remove}>{ text.remove_unreadable(decks.unreadable.len()) }</Button>
                    </Actions>
                </Alert>
            }
        </>
    }
}

/// A callback that brings back the deleted deck with a key, and then calls `on_restored`.
pub(super) fn restore_deck(
    text: Text,
    notices: &Notices,
    on_restored: &Callback<()>,
) -> Callback<Rc<str>> {
    let (notices, on_restored) = (notices.clone(), on_restored.clone());
    Callback::from(move |key: Rc<str>| {
        let (notices, on_restored) = (notices.clone(), on_restored.clone());
        spawn_local(async move {
            match decks::set_deleted(&key, false).await {
                Ok(()) => on_restored.emit(()),
                Err(Unavailable) => notices.warn(text.deck_not_saved().to_owned(), None),
            }
        });
    })
}

/// Removes what is under these keys, and gives a callback that puts it back.
async fn remove_all(
    keys: Vec<String>,
    on_undone: Callback<()>,
) -> Result<Callback<()>, Unavailable> {
    let mut removed = Vec::new();
    for key in keys {
        let content = database::get(&key).await?;
        database::remove(&key).await?;
        removed.extend(content.map(|content| (key, content)));
    }
    Ok(Callback::from(move |()| {
        let (removed, on_undone) = (removed.clone(), on_undone.clone());
        spawn_local(async move {
            for (key, content) in removed {
                // If this fails, the list shows that the deck has not come back.
                let _ = database::put(&key, &content).await;
            }
            on_undone.emit(());
        });
    }))
}
