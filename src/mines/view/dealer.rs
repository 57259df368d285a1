//! Fetches a game's no-guess board from the worker, and offers a choice when there is none.

use yew::prelude::*;

use super::text::Text;
use crate::browser::clock;
use crate::mines::coach::NoGuessJob;
use crate::mines::link::Category;
use crate::mines::reducer::{Action, Game, Order, Source};
use crate::mines::rules::Field;
use crate::widgets::controls::{actions, alert, button, say, wrap};
use crate::widgets::{GameHandle, use_job};

/// What to tell the player while the game waits for its board.
#[hook]
pub(super) fn use_dealer(
    text: Text,
    game: &GameHandle<Game>,
    start: &Callback<Category>,
) -> Option<Html> {
    let order = game.order();
    let thought = use_job(order.map(job));
    let layout = thought.answer.as_deref().and_then(|answer| answer.as_ref().ok()).cloned();
    let waiting = game.clone();
    use_effect_with(order.zip(layout), move |delivery| {
        if let Some((order, layout)) = delivery.clone() {
            waiting.dispatch(Action::Deliver(order, layout.into(), clock::now()));
        }
    });

    let size = order?.field.size();
    let (cause, fewer) = match thought.answer.as_deref() {
        Some(Err(refusal)) => (text.infeasible(), Field::new(size, refusal.try_mines.into()).ok()),
        None if thought.failed => (text.words().worker_failed(), None),
        _ => return Some(say("p", "mines-prompt", text.making_board())),
    };
    let mut choices = Vec::new();
    if game.source() == Source::Random {
        choices.push(button(
            text.allow_guesses(),
            game.callback(|()| Action::AllowGuesses(clock::now())),
        ));
    }
    if let Some(field) = fewer {
        let on_press = start.reform(move |()| Category { field, no_guess: true });
        choices.push(button(&text.use_mines(field.mines()), on_press).primary());
    }
    Some(wrap("div", "box", [alert(cause), actions(choices)].into_iter().collect()))
}

fn job(Order { field, start, seed }: Order) -> NoGuessJob {
    NoGuessJob { field, start, seed }
}
