//! The result of a round that was played or watched.

use stylist::css;
use yew::prelude::*;

use crate::browser::storage;
use crate::ikura::ranking::{LONGEST_NAME, Round, top_place};
use crate::ikura::session::{Command, Finish};
use crate::ikura::text::Text;
use crate::saving::use_log;
use crate::settings::use_language;
use crate::widgets::{Button, ResultPanel, TextField, Words};

#[derive(PartialEq, Properties)]
pub(super) struct RoundResultProps {
    pub finish: Finish,
    pub on_command: Callback<Command>,
}

#[component]
pub(super) fn RoundResult(RoundResultProps { finish, on_command }: &RoundResultProps) -> Html {
    let language = use_language();
    let (text, words) = (Text(language), Words(language));
    let log = use_log::<Round>();
    let placed = top_place(&log, finish.ended);
    let verdict =
        placed.map_or_else(|| text.unplaced().to_owned(), |(place, _)| text.placed(place));
    let actions = html! {
        <>
            <Button onclick={on_command.reform(|_| Command::Title)}>{ text.title() }</Button>
            <Button primary=true onclick={on_command.reform(|_| Command::Play)}>{ words.play_again() }</Button>
        </>
    };
    html! {
        <ResultPanel title={text.points(finish.score)} {actions}>
            <p>{ text.inhaled(finish.caught) }{ " " }{ verdict }</p>
            if let Some((_, round)) = placed {
                <NameField round={round.clone()} />
            }
        </ResultPanel>
    }
}

#[derive(PartialEq, Properties)]
struct NameFieldProps {
    round: Round,
}

/// The name is saved as it is typed.
#[component]
fn NameField(NameFieldProps { round }: &NameFieldProps) -> Html {
    let text = Text(use_language());
    let on_input = use_callback(round.clone(), |name, round| {
        storage::append(&round.renamed(name));
    });
    html! {
        <div class={css!("input { flex: 1 1 0; width: 0; }")}>
            <TextField label={text.your_name()} value={round.name.clone()} max_length={LONGEST_NAME} {on_input} />
        </div>
    }
}
