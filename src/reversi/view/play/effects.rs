//! What follows from a change to the game, besides its save.

use yew::prelude::*;

use crate::browser::sound::{self, Tone, Wave};
use crate::browser::storage;
use crate::reversi::puzzles::Solved;
use crate::reversi::reducer::{Action, Game};
use crate::saving::GameHandle;
use crate::widgets::use_change;

const STONE: &[Tone] =
    &[Tone::new(Wave::Noise, 0, 45, [2600, 900], 22), Tone::new(Wave::Soft, 0, 80, [330, 190], 16)];

/// Of two tabs with one game, only the one that moves is heard.
#[hook]
pub(super) fn use_sounds(game: &GameHandle<Game>) {
    let (is_won, is_following) = (game.is_won_by_a_human(), game.is_following());
    use_change((game.id(), game.played().len()), move |before, now| {
        if before.0 == now.0 && before.1 < now.1 && !is_following {
            sound::play(STONE);
            if is_won {
                sound::play(sound::FANFARE);
            }
        }
    });
}

/// Tells the game that the coach is advising on it.
#[hook]
pub(super) fn use_help_mark(game: &GameHandle<Game>, is_advising: bool) {
    let game = game.clone();
    use_effect_with((game.id(), is_advising), move |&(_, is_advising)| {
        if is_advising {
            game.dispatch(Action::Help);
        }
    });
}

/// Adds a puzzle to the solved ones as it is won.
#[hook]
pub(super) fn use_solved_log(game: &GameHandle<Game>) {
    let game = game.clone();
    use_change(game.is_solved(), move |_, _| {
        if let Some(solved) = Solved::by(&game, &storage::entries()) {
            storage::append(&solved);
        }
    });
}
