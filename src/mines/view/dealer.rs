//! Fetches a game's no-guess board from the worker, and offers a choice when there is none.

use yew::prelude::*;

use super::text::Text;
use crate::browser::clock;
use crate::mines::coach::NoGuessJob;
use crate::mines::link::Category;
use crate::mines::reducer::{Action, Game, Order, Source};
use crate::mines::rules::Field;
use crate::previous::controls::{actions, alert, button, say, wrap};
use crate::previous::{GameHandle, use_job};
use crate::settings::use_language;

#[derive(PartialEq, Properties)]
pub(super) struct DealerProps {
    pub game: GameHandle<Game>,
    pub order: Order,
    pub on_start: Callback<Category>,
}

#[component]
pub(super) fn Dealer(props: &DealerProps) -> Html {
    let text = Text(use_language());
    let (game, order) = (&props.game, props.order);
    let Order { field, start, seed } = order;
    let thought = use_job(Some(NoGuessJob { field, start, seed }));
    let layout = thought.answer.as_deref().and_then(|answer| answer.as_ref().ok()).cloned();
    let waiting = game.clone();
    use_effect_with(layout.map(|layout| (order, layout)), move |delivery| {
        if let Some((order, layout)) = delivery.clone() {
            waiting.dispatch(Action::Deliver(order, layout.into(), clock::now()));
        }
    });

    let size = field.size();
    let (cause, fewer) = match thought.answer.as_deref() {
        Some(Err(refusal)) => (text.infeasible(), Field::new(size, refusal.try_mines.into()).ok()),
        None if thought.failed => (text.words().worker_failed(), None),
        _ => return say("p", "mines-prompt", text.making_board()),
    };
    let mut choices = Vec::new();
    if game.source() == Source::Random {
        choices.push(button(
            text.allow_guesses(),
            game.callback(|()| Action::AllowGuesses(clock::now())),
        ));
    }
    if let Some(field) = fewer {
        let on_press = props.on_start.reform(move |()| Category { field, no_guess: true });
        choices.push(button(&text.use_mines(field.mines()), on_press).primary());
    }
    wrap("div", "box", [alert(cause), actions(choices)].into_iter().collect())
}
