//! The page for a link that leads nowhere.

use stylist::css;
use yew::prelude::*;

use super::{Actions, Alert, LinkButton, Sheet, Words};
use crate::settings::use_language;
use crate::text::shorten_quotes;

#[derive(PartialEq, Properties)]
pub(crate) struct DeadEndProps {
    pub title: AttrValue,
    /// It may quote the link, however long that is: the quotation is cut to a line.
    pub cause: AttrValue,
    /// The way on.
    pub children: Html,
}

#[component]
pub(crate) fn DeadEnd(props: &DeadEndProps) -> Html {
    html! {
        <Sheet>
            <h2 class={css!("margin-top: 10vh; font-size: 1.6rem;")}>{ &props.title }</h2>
            <Alert>{ shorten_quotes(&props.cause) }</Alert>
            <Actions>{ props.children.clone() }</Actions>
        </Sheet>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct BadLinkProps {
    pub route: &'static str,
    pub parameter: AttrValue,
    pub problem: AttrValue,
}

/// Says which parameter is wrong and why, and offers the player's own game.
#[component]
pub(crate) fn BadLink(BadLinkProps { route, parameter, problem }: &BadLinkProps) -> Html {
    let words = Words(use_language());
    html! {
        <DeadEnd title={words.bad_link()} cause={words.bad_parameter(parameter, problem)}>
            <LinkButton primary=true href={format!("#/{route}")}>{ words.play_anyway() }</LinkButton>
        </DeadEnd>
    }
}
