//! The wait for a no-guess board, and the choice that is offered when there is none.

use std::rc::Rc;

use yew::prelude::*;

use super::summary::Prompt;
use super::text::Text;
use crate::browser::clock;
use crate::mines::coach::NoGuessJob;
use crate::mines::reducer::{Action, Category, Game, Ticket};
use crate::mines::rules::Field;
use crate::saving::GameHandle;
use crate::settings::use_language;
use crate::widgets::{Actions, Alert, Button, JobStatus, use_job};

#[derive(PartialEq, Properties)]
pub(super) struct NoGuessProps {
    pub game: GameHandle<Game>,
    pub ticket: Ticket,
    pub on_start: Callback<Category>,
}

#[component]
pub(super) fn NoGuessProgress(props: &NoGuessProps) -> Html {
    let text = Text(use_language());
    let ticket @ Ticket { field, start, seed } = props.ticket;
    let job = use_job(Some(NoGuessJob { field, start, seed }));
    let game = props.game.clone();
    use_effect_with(job.answer.clone(), move |answer| {
        if let Some(Ok(layout)) = answer.as_deref() {
            game.dispatch(Action::Lay(ticket, Rc::new(layout.clone()), clock::now()));
        }
    });

    let refusal = job.answer.as_deref().and_then(|answer| answer.as_ref().err());
    let fewer = refusal.and_then(|it| Field::new(field.size(), it.try_mines.into()).ok());
    let has_failed = refusal.is_some() || job.status.is_stuck();
    html! {
        <>
            if refusal.is_some() {
                <Alert>{ text.infeasible() }</Alert>
            } else if !has_failed {
                <Prompt text={text.making_board()} />
            }
            <JobStatus status={job.status.clone()} />
            <Actions>
                if has_failed && props.game.can_allow_guesses() {
                    <Button onclick={props.game.callback(|_| Action::AllowGuesses(clock::now()))}>
                        { text.allow_guesses() }
                    </Button>
                }
                if let Some(field) = fewer {
                    <Button
                        onclick={props.on_start.reform(move |_| Category { field, no_guess: true })}>
                        { text.use_mines(field.mines()) }
                    </Button>
                }
            </Actions>
        </>
    }
}
