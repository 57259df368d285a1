//! Keeps a long word list out of the save.
//!
//! A game holds its whole list only until the page has stored that as an attachment. From then on
//! it holds the attachment's name and the pairs that are on the table, which are enough to play on
//! and to restart with.

use std::rc::Rc;

use super::{Game, Setup};
use crate::pairs::deck::{Deck, rows, write_rows};

impl Game {
    /// The list, if it has more pairs than the table and is still in the save.
    pub(crate) fn list_to_attach(&self) -> Option<&Rc<str>> {
        match &self.setup.deck {
            Deck::Words(list) if rows(list).count() > self.pairs() => Some(list),
            _ => None,
        }
    }

    /// The name of the attachment that holds the whole list.
    pub(crate) fn list_name(&self) -> Option<&Rc<str>> {
        self.list_name.as_ref()
    }

    /// The game with its whole list back, so that a restart draws from all of it.
    pub(crate) fn with_list(&self, list: Rc<str>) -> Self {
        let deck = Deck::Words(list);
        if self.list_name.is_none() || deck.pairs() < self.pairs() {
            return self.clone();
        }
        Self { setup: Setup { deck, ..self.setup.clone() }, list_name: None, ..self.clone() }
    }

    /// Trades `list` for the name of its attachment, unless the game has another list by now.
    pub(super) fn detach(&mut self, list: &str, name: Rc<str>) -> Option<()> {
        self.list_to_attach().filter(|own| ***own == *list)?;
        let is_dealt = |text: &&str| self.texts.iter().any(|dealt| dealt == text);
        let dealt = rows(list).filter(|row| row.iter().all(is_dealt));
        let dealt: Vec<_> = dealt.take(self.pairs()).collect();
        // Only a save that was changed by hand has texts that are not in its list.
        if dealt.len() < self.pairs() {
            return None;
        }
        self.setup.deck = Deck::Words(write_rows(dealt).into());
        self.list_name = Some(name);
        Some(())
    }
}
