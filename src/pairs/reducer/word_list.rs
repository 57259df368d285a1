//! Keeps a long word list out of the save.
//!
//! A game holds its whole list only until the page has stored that as an attachment. From then on
//! it holds the attachment's name and the pairs that are on the table, which are enough to play on
//! and to restart with.

use std::rc::Rc;

use super::{Game, Setup};
use crate::common::stored::fingerprint;
use crate::pairs::deck::{Deck, Row, rows, write_rows};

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

    /// Tells the whole deck from others, whether or not its list has left the save.
    pub(crate) fn deck_hash(&self) -> String {
        // An attachment's name ends in the hash of its text.
        let attached = self.list_name.as_ref().and_then(|name| name.rsplit('.').next());
        match (attached, self.setup.dealt_deck()) {
            (Some(hash), _) => hash.to_owned(),
            (None, Deck::Words(text) | Deck::Pictures(text, _)) => {
                format!("{:x}", fingerprint(&text))
            }
            (None, Deck::Theme(theme)) => theme.id().to_owned(),
        }
    }

    /// The options, with the whole `list` in place of the dealt part if it has been loaded.
    pub(crate) fn whole_setup(&self, list: Option<&str>) -> Setup {
        let whole = list.filter(|_| self.list_name.is_some()).map(|list| Deck::Words(list.into()));
        match whole.filter(|deck| deck.pairs() >= self.pairs()) {
            Some(deck) => Setup { deck, ..self.setup.clone() },
            None => self.setup.clone(),
        }
    }

    /// Like [`Game::restarted`], but it draws from the whole `list` if that has been loaded, and
    /// deals the pairs that are `due` first.
    pub(crate) fn restarted_from(&self, list: Option<&str>, due: &[Row<'_>], seed: u64) -> Self {
        let whole = Self { setup: self.whole_setup(list), ..self.clone() };
        let mut next = whole.restarted(seed).with_due_first(due, seed);
        if let Some((list, name)) = list.zip(self.list_name.clone()) {
            next.detach(list, name);
        }
        next
    }

    /// The rows of `list` that are on the table.
    pub(crate) fn dealt_part<'a>(&self, list: &'a str) -> Vec<Row<'a>> {
        let is_dealt = |row: &Row<'_>| self.is_dealt(row[0], 0) && self.is_dealt(row[1], 1);
        rows(list).filter(is_dealt).take(self.pairs()).collect()
    }

    /// Trades `list` for the name of its attachment, unless the game has another list by now.
    pub(super) fn detach(&mut self, list: &str, name: Rc<str>) -> Option<()> {
        self.list_to_attach().filter(|own| ***own == *list)?;
        let dealt = self.dealt_part(list);
        // Only a save that was changed by hand has texts that are not in its list.
        if dealt.len() < self.pairs() {
            return None;
        }
        self.setup.deck = Deck::Words(write_rows(dealt).into());
        self.list_name = Some(name);
        Some(())
    }
}
