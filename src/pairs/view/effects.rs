//! What follows from each new state of a game: timers and sounds. Also the guard on its taps.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::browser::clock;
use crate::browser::sound::{self, Tone, Wave};
use crate::common::{Cell, Millis};
use crate::pairs::reducer::{Action, Game, Turn};
use crate::saving::GameHandle;
use crate::widgets::use_change;

/// How long a wrong pair stays up.
const MISS_MILLISECONDS: u32 = 1_000;
/// How long a computer waits before each card, so that it can be followed.
const COMPUTER_MILLISECONDS: u32 = 850;
/// The time between two cards of the deal, as in `board/card_style.rs`.
const DEAL_MILLISECONDS: u32 = 50;

const DOUBLE_TAP_MILLISECONDS: Millis = 400;

const FLIP: &[Tone] = &[Tone::new(Wave::Noise, 0, 90, [900, 3200], 12)];
const MATCH: &[Tone] =
    &[Tone::new(Wave::Soft, 0, 140, [659, 659], 9), Tone::new(Wave::Soft, 90, 240, [988, 988], 9)];

/// Turns a wrong pair back, and turns the computers' cards.
#[hook]
pub(super) fn use_timers(game: &GameHandle<Game>) {
    let game = game.clone();
    use_effect_with((game.ticket(), game.is_following()), move |&(ticket, is_following)| {
        let timer = match game.turn() {
            _ if is_following => None,
            Turn::Missed(_) => Some(Timeout::new(MISS_MILLISECONDS, move || {
                game.dispatch(Action::TurnBack(ticket));
            })),
            _ => game.computers_card().map(|card| {
                let undealt = if game.has_begun() { 0 } else { game.table().size().area() as u32 };
                Timeout::new(COMPUTER_MILLISECONDS + undealt * DEAL_MILLISECONDS, move || {
                    game.dispatch(Action::Choose(ticket, card, clock::now()));
                })
            }),
        };
        // Dropping a timer cancels it. Yew does that when the ticket changes or the page is left.
        move || drop(timer)
    });
}

#[hook]
pub(super) fn use_sounds(game: &GameHandle<Game>) {
    let (is_audible, is_card_up) = (!game.is_following(), !game.unsettled().is_empty());
    use_change(game.ticket(), move |_, _| {
        if is_audible && is_card_up {
            sound::play(FLIP);
        }
    });
    let tones = if game.is_won_by_human() { sound::FANFARE } else { MATCH };
    use_change((game.id(), game.table().pairs_left()), move |(id_before, _), (id, _)| {
        if is_audible && id_before == id {
            sound::play(tones);
        }
    });
}

/// Passes on each tap but the second of a double tap. With motion off a flip takes no time, so that
/// one would come after it, and begin the next turn.
#[hook]
pub(super) fn use_taps(game: &GameHandle<Game>) -> Callback<Cell> {
    let last = use_memo((), |()| std::cell::Cell::new(None::<(u32, Cell, Millis)>));
    let game = game.clone();
    Callback::from(move |card| {
        let (deal, now) = (game.deal_id(), clock::now());
        let is_double = last.get().is_some_and(|(of, tapped, at)| {
            (of, tapped) == (deal, card) && now - at < DOUBLE_TAP_MILLISECONDS
        });
        if !is_double {
            last.set(Some((deal, card, now)));
            game.dispatch(Action::Click(card, now));
        }
    })
}
