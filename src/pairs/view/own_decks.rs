//! The player's decks in the database, and the copies that games are played with.
//!
//! A game never reads a deck. It has an attachment, a copy of the words or pictures that it was
//! dealt from, so nothing that is done to the deck afterwards reaches it.

use std::rc::Rc;

use crate::browser::database::{self, Unavailable};
use crate::browser::storage::Local;
use crate::common::saves::{Save, Saves};
use crate::pairs::deck::{Deck, OwnDeck, Picture, pictures_key};
use crate::pairs::link::ROUTE;
use crate::pairs::reducer::Game;
use crate::saving::decks::{self, Kept};

pub(super) type SavedDeck = Kept<OwnDeck>;

#[derive(Default, PartialEq)]
pub(super) struct DeckList {
    pub saved: Vec<SavedDeck>,
    pub deleted: Vec<SavedDeck>,
    /// The keys of those that are damaged, or from a newer version.
    pub unreadable: Vec<String>,
}

pub(super) async fn list() -> Option<Rc<DeckList>> {
    let (all, unreadable) = decks::list().await.ok()?;
    let (deleted, saved) = all.into_iter().partition(|deck: &SavedDeck| deck.is_deleted);
    Some(Rc::new(DeckList { saved, deleted, unreadable }))
}

pub(super) async fn save(
    deck: OwnDeck,
    edited: Option<&SavedDeck>,
) -> Result<SavedDeck, Unavailable> {
    if let Some(edited) = edited {
        copy_for_version_1_games(edited).await?;
    }
    decks::save(deck, edited).await
}

/// Saves a deck that has arrived from elsewhere, unless the very same one is here.
pub(super) async fn keep(deck: OwnDeck) -> Result<SavedDeck, Unavailable> {
    let decks = list().await.ok_or(Unavailable)?;
    match decks.saved.iter().find(|saved| *saved.value == deck) {
        Some(saved) => Ok(saved.clone()),
        None => decks::save(deck, None).await,
    }
}

pub(super) async fn delete(deck: &SavedDeck) -> Result<(), Unavailable> {
    copy_for_version_1_games(deck).await?;
    decks::set_deleted(&deck.key, true).await
}

/// Stores text under a name that is made from it, and gives that name.
pub(super) async fn attach(text: &str) -> Result<Rc<str>, Unavailable> {
    let name = database::attachment_key(ROUTE, text);
    database::put(&name, text).await?;
    Ok(name.into())
}

/// The pictures that a [`Deck::Pictures`] names.
pub(super) async fn load_pictures(name: &str) -> Option<Vec<Picture>> {
    match database::get(&pictures_key(name)).await.ok()? {
        Some(attachment) => Picture::read_all(&attachment),
        // A version 1 game names a deck, which has no copy for as long as it is unchanged.
        None => Some(decks::load::<OwnDeck>(name).await.ok()??.value.pictures.clone()),
    }
}

/// Gives the games that still name this deck a copy of its pictures, before it changes.
async fn copy_for_version_1_games(deck: &SavedDeck) -> Result<(), Unavailable> {
    let names_it = |save: &Save| {
        let game = save.game::<Game>();
        game.is_ok_and(
            |game| matches!(&game.setup().deck, Deck::Pictures(name, _) if *name == deck.key),
        )
    };
    let key = pictures_key(&deck.key);
    if Saves::of::<Game>(&Local).all().iter().any(names_it) && database::get(&key).await?.is_none()
    {
        database::put(&key, &Picture::write_all(&deck.value.pictures)).await?;
    }
    Ok(())
}
