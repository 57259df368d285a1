//! Naming a round of the ranking.

use stylist::css;
use yew::prelude::*;

use crate::browser::storage;
use crate::ikura::ranking::{LONGEST_NAME, Round};
use crate::ikura::text::Text;
use crate::settings::use_language;
use crate::widgets::{Actions, Button, Dialog, TextField};

#[derive(PartialEq, Properties)]
pub(super) struct NameFieldProps {
    pub round: Round,
    #[prop_or_default]
    pub autofocus: bool,
}

/// The name is saved as it is typed.
#[component]
pub(super) fn NameField(&NameFieldProps { ref round, autofocus }: &NameFieldProps) -> Html {
    let text = Text(use_language());
    let on_input = use_callback(round.clone(), |name, round| {
        storage::append(&round.renamed(name));
    });
    html! {
        <div class={css!("input { flex: 1 1 0; width: 0; }")}>
            <TextField label={text.your_name()} value={round.name.clone()} max_length={LONGEST_NAME} {autofocus} {on_input} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct NameDialogProps {
    pub round: Round,
    pub on_close: Callback<()>,
}

#[component]
pub(super) fn NameDialog(NameDialogProps { round, on_close }: &NameDialogProps) -> Html {
    let text = Text(use_language());
    html! {
        <Dialog title={text.who_scored(text.points(round.score))} {on_close} on_submit={on_close}>
            <NameField round={round.clone()} autofocus=true />
            <Actions><Button primary=true submit=true>{ text.done() }</Button></Actions>
        </Dialog>
    }
}
