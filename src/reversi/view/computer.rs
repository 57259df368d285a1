//! The computer's turns.

use yew::prelude::*;

use crate::browser::seed;
use crate::reversi::coach::DefenceJob;
use crate::reversi::engine::{MoveJob, weights_asset};
use crate::reversi::reducer::{Action, Game, Opponent, Ticket};
use crate::saving::GameHandle;
use crate::widgets::{WorkerStatus, use_job, use_pause, use_preload};

/// The least time between the last move and the computer's, so that the flips can be followed.
const PAUSE_MILLISECONDS: u32 = 650;

#[derive(Clone, PartialEq)]
pub(super) struct Computer {
    pub status: WorkerStatus,
    /// Its last move was chosen without the weights, which could not be loaded.
    pub weights_missing: bool,
}

/// Thinks and moves on the computer's turns, unless another tab is playing the game. The engine is
/// downloaded beforehand, as soon as a game that needs it is on the board.
#[hook]
pub(super) fn use_computer(game: &GameHandle<Game>) -> Computer {
    let ticket = game.ticket().filter(|_| !game.is_following());
    let is_needed = !game.is_over() && game.seats().iter().any(|seat| !seat.is_person());
    let weights = weights_asset(game.timeline().start()).filter(|_| game.challenge().is_none());
    let download = use_preload(is_needed, weights);

    let seed = *use_memo((game.id(), game.position().clone()), |_| seed());
    let (search, defence) = match ticket.clone() {
        Some(Ticket { position, opponent: Opponent::Level(level) }) => {
            (Some(MoveJob { position, level, seed }), None)
        }
        Some(Ticket { position, opponent: Opponent::Perfect }) => {
            (None, Some(DefenceJob { position }))
        }
        None => (None, None),
    };
    let (search, defence) = (use_job(search), use_job(defence));
    let is_next = !game.is_over() && !game.is_humans_turn() && !game.is_following();
    // The pause runs while the coach checks the last move, and while the computer thinks.
    let has_paused = use_pause(is_next.then_some(seed), PAUSE_MILLISECONDS);

    let weights_missing = use_state_eq(|| false);
    let choice = search.answer.as_deref().copied();
    let cell = choice.map(|choice| choice.cell).or(defence.answer.as_deref().copied());
    // A worker that is still running would be ended, and the next turn would have to start another.
    let is_due = has_paused && !search.running && !defence.running;
    let (game, set_weights_missing) = (game.clone(), weights_missing.setter());
    use_effect_with(ticket.zip(cell).filter(|_| is_due), move |answer| {
        if let Some((ticket, cell)) = answer.clone() {
            set_weights_missing.set(choice.is_some_and(|choice| choice.weights_missing));
            game.dispatch(Action::Answer(ticket, cell));
        }
    });

    Computer {
        status: search.status.or(defence.status).or(download),
        weights_missing: *weights_missing,
    }
}
