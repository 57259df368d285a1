//! The computer's turns.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::text::Text;
use crate::browser::seed;
use crate::previous::controls::{alert, button};
use crate::previous::{GameHandle, Words, use_job};
use crate::reversi::coach::DefenceJob;
use crate::reversi::engine::MoveJob;
use crate::reversi::reducer::{Action, Game, Question};
use crate::settings::use_language;

/// The least time between the last move and the computer's, so that the flips can be followed.
const PAUSE_MILLISECONDS: u32 = 650;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Opponent {
    /// Each computer plays at its seat's level.
    Seated,
    /// The solver defends a puzzle.
    Perfect,
}

/// Thinks and moves whenever it is the computer's turn. It gives a message if something is amiss.
#[hook]
pub(super) fn use_computer(game: &GameHandle<Game>, opponent: Opponent) -> Html {
    let language = use_language();
    let attempt = use_state(|| 0u32);
    let question = game.question();
    let seed = *use_memo((question.clone(), *attempt), |_| seed());
    let asked = |who| question.clone().filter(|_| opponent == who);
    let choose = |Question { position, level }| MoveJob { position, level, seed };
    let thought = use_job(asked(Opponent::Seated).map(choose));
    let defence = use_job(
        asked(Opponent::Perfect)
            .map(|question| DefenceJob { position: question.position, attempt: *attempt }),
    );

    // The pause runs while the computer thinks. The seed names the turn that it belongs to.
    let paused_for = use_state(|| None);
    let end_pause = paused_for.setter();
    use_effect_with(seed, move |&seed| {
        let pause = Timeout::new(PAUSE_MILLISECONDS, move || end_pause.set(Some(seed)));
        move || drop(pause)
    });

    let is_due = !thought.running && !defence.running && *paused_for == Some(seed);
    let choice = thought.answer.filter(|_| is_due);
    let weights_missing = use_mut_ref(|| false);
    if let Some(choice) = &choice {
        weights_missing.replace(choice.weights_missing);
    }
    let game = game.clone();
    let cell =
        choice.map(|choice| choice.cell).or(defence.answer.filter(|_| is_due).as_deref().copied());
    use_effect_with(question.zip(cell), move |answer| {
        if let Some((question, cell)) = answer.clone() {
            game.dispatch(Action::Answer(question, cell));
        }
    });

    if thought.failed || defence.failed {
        let words = Words(language);
        let retry = Callback::from(move |()| attempt.set(*attempt + 1));
        html! { <>{ alert(words.worker_failed()) }{ button(words.try_again(), retry) }</> }
    } else if *weights_missing.borrow() {
        alert(Text(language).weights_missing())
    } else {
        Html::default()
    }
}
