//! What a game that is played face up leaves behind: cards for Practice, and its time.

use yew::prelude::*;

use crate::browser::clock;
use crate::browser::storage::Local;
use crate::common::stored;
use crate::learn::practice::{Deck, drop_stale_cards};
use crate::pairs::course;
use crate::pairs::deck::Row;
use crate::pairs::link::ROUTE;
use crate::pairs::race::Race;
use crate::pairs::reducer::Game;
use crate::saving::GameHandle;
use crate::widgets::use_change;

/// A word becomes a card as soon as it is missed, so a game that is left unfinished counts too.
#[hook]
pub(super) fn use_learning(game: &GameHandle<Game>) {
    let game = game.clone();
    use_change((game.id(), game.missed_rows().len(), game.is_over()), move |before, now| {
        if before.0 != now.0 || game.is_following() {
            return;
        }
        if now.1 > before.1 {
            for card in course::cards(&game, game.id().original(), &Deck::load(&Local, &[ROUTE])) {
                card.add(&Local, clock::timestamp());
            }
            drop_stale_cards(&Local, ROUTE);
        }
        if let Some(race) = Race::of(&game).filter(|_| game.is_over()) {
            stored::record(&Local, clock::timestamp(), game.id(), &race);
        }
    });
}

/// Deals with the pairs that Practice has due today.
pub(super) fn with_due<T>(deal: impl FnOnce(&[Row<'_>]) -> T) -> T {
    let due = course::due(&Deck::load(&Local, &[ROUTE]), clock::today());
    deal(&Vec::from_iter(due.iter().map(|pair| pair.each_ref().map(String::as_str))))
}
