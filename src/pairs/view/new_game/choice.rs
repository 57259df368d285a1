//! The deck that is picked in the dialog.

use std::rc::Rc;

use crate::browser::database::Unavailable;
use crate::common::Size;
use crate::pairs::deck::{Deck, OwnDeck, Picture, Theme};
use crate::pairs::reducer::Setup;
use crate::pairs::rules::Seat;
use crate::pairs::view::own_decks::{self, SavedDeck};

#[derive(Clone, PartialEq)]
pub(in crate::pairs::view) enum DeckChoice {
    Theme(Theme),
    Saved(SavedDeck),
    /// One that came by link, has been deleted, or couldn't be saved.
    Unsaved(Rc<OwnDeck>),
}

impl Default for DeckChoice {
    fn default() -> Self {
        Self::Theme(Theme::Things)
    }
}

impl DeckChoice {
    /// The deck of a game, whose own copy of its words or pictures is `copy`.
    pub fn of_game(setup: &Setup, copy: Option<OwnDeck>, saved: &[SavedDeck]) -> Self {
        let is_source =
            |deck: &&SavedDeck| setup.is_dealt_from(&deck.key, &deck.value, copy.as_ref());
        match (&setup.deck, saved.iter().find(is_source), copy) {
            (Deck::Theme(theme), ..) => Self::Theme(*theme),
            (_, Some(deck), _) => Self::Saved(deck.clone()),
            (_, None, Some(copy)) => Self::Unsaved(Rc::new(copy)),
            (_, None, None) => Self::default(),
        }
    }

    pub fn own(&self) -> Option<&Rc<OwnDeck>> {
        match self {
            Self::Theme(_) => None,
            Self::Saved(deck) => Some(&deck.value),
            Self::Unsaved(deck) => Some(deck),
        }
    }

    pub fn saved(&self) -> Option<&SavedDeck> {
        if let Self::Saved(deck) = self { Some(deck) } else { None }
    }

    /// The setup with this deck. Its pictures have no name until [`Self::attach`] gives them one.
    pub fn setup(&self, size: Size, seats: Vec<Seat>) -> Option<Setup> {
        let deck = match self {
            Self::Theme(theme) => Deck::Theme(*theme),
            _ => self.own()?.to_deal(""),
        };
        let deck_key = self.saved().map(|deck| deck.key.clone());
        let name = self.own().map(|own| own.name.as_str().into());
        Some(Setup { deck_key, name, ..Setup::new(size, seats, deck)? })
    }

    /// Stores a copy of the deck's pictures, if it has any, for the game that `setup` deals.
    pub async fn attach(&self, setup: Setup) -> Result<Setup, Unavailable> {
        let Some(own) = self.own().filter(|own| !own.pictures.is_empty()) else { return Ok(setup) };
        let name = own_decks::attach(&Picture::write_all(&own.pictures)).await?;
        let deck = own.to_deal(&name);
        Ok(Setup { pictures: matches!(deck, Deck::Words(_)).then_some(name), deck, ..setup })
    }
}
