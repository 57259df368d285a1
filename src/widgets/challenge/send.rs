//! Sending a result, as a challenge or as the answer to one.

use yew::prelude::*;

use super::{ChallengeText, Described};
use crate::browser::storage;
use crate::common::Params;
use crate::common::challenge::{Attempt, Challenge, LONGEST_NAME, SenderName};
use crate::settings::use_language;
use crate::widgets::{Actions, Button, Dialog, TextField, set_to, use_notices};

#[derive(Clone, PartialEq, Properties)]
pub(crate) struct SendResultProps<O: Described> {
    pub route: &'static str,
    /// The game's link to the board that was played.
    pub board: Params,
    /// The challenge that the game was played against, if any.
    pub target: Option<Attempt<O>>,
    /// If it has no name, the one that was last sent is offered.
    pub own: Attempt<O>,
}

/// A button for a result's actions. It asks for a name, and sends the link.
#[component]
pub(crate) fn SendResult<O: Described>(props: &SendResultProps<O>) -> Html {
    let text = ChallengeText(use_language());
    let is_open = use_state(|| false);
    let is_answer = props.target.is_some();
    html! {
        <>
            <Button primary={is_answer} onclick={set_to(&is_open, true)}>
                { if is_answer { text.answer() } else { text.challenge() } }
            </Button>
            if *is_open {
                <SendDialog<O> result={props.clone()} on_close={set_to(&is_open, false)} />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct SendDialogProps<O: Described> {
    result: SendResultProps<O>,
    on_close: Callback<()>,
}

#[component]
fn SendDialog<O: Described>(SendDialogProps { result, on_close }: &SendDialogProps<O>) -> Html {
    let text = ChallengeText(use_language());
    let notices = use_notices();
    let name = use_state(|| match result.own.name.as_str() {
        "" => storage::load::<SenderName>().unwrap_or_default().0,
        name => name.to_owned(),
    });
    let on_input = use_callback(name.setter(), |typed, name| name.set(typed));
    let on_submit = Callback::from({
        let (result, name, on_close) = (result.clone(), name.clone(), on_close.clone());
        move |()| {
            let SendResultProps { route, board, target, own } = result.clone();
            let own = own.named(&name);
            storage::save(&SenderName(own.name.clone()));
            let link = Challenge::after(board, target, own).link();
            notices.send(&link.href(route), on_close.clone());
        }
    });
    let (title, explanation) = match result.target {
        Some(_) => (text.send_answer(), text.answer_shows().to_owned()),
        None => (text.challenge_a_friend(), text.friend_gets(result.own.outcome.figure(text.0))),
    };
    html! {
        <Dialog {title} {on_close} {on_submit}>
            <p>{ explanation }</p>
            <TextField label={text.sender()} value={(*name).clone()} max_length={LONGEST_NAME} autofocus=true {on_input} />
            <Actions><Button primary=true submit=true icon="link">{ text.send_link() }</Button></Actions>
        </Dialog>
    }
}
