//! Adding a line to Practice.

use yew::prelude::*;

use super::text::Text;
use crate::browser::storage::Local;
use crate::browser::{clock, location};
use crate::common::Timeline;
use crate::learn::practice;
use crate::reversi::course::LineCard;
use crate::reversi::openings::Opening;
use crate::reversi::rules::{Colour, Position, cell_name};
use crate::settings::use_language;
use crate::widgets::{Actions, Button, Dialog, Muted, set_to, use_notices};

#[derive(PartialEq, Properties)]
pub(super) struct PractiseButtonProps {
    pub line: Timeline<Position>,
}

/// It draws nothing for a line that neither colour can be asked about.
#[component]
pub(super) fn PractiseButton(PractiseButtonProps { line }: &PractiseButtonProps) -> Html {
    let text = Text(use_language());
    let notices = use_notices();
    let is_open = use_state(|| false);
    let cards = Colour::first(2).filter_map(|colour| Some((colour, LineCard::new(line, colour)?)));
    let cards = Vec::from_iter(cards);
    let Some((_, first)) = cards.first() else { return Html::default() };

    let moves = Vec::from_iter(first.line.played().iter().copied().map(cell_name)).join(" ");
    let on_close = set_to(&is_open, false);
    let on_add = on_close.reform(move |card: practice::Card| {
        let is_new = card.add(&Local, clock::timestamp());
        let message = if is_new { text.added_to_practice() } else { text.in_practice_already() };
        let open = Callback::from(|()| location::go(&format!("#/{}", practice::ROUTE)));
        notices.offer(message.to_owned(), text.open_practice(), open);
    });
    html! {
        <>
            <Button icon="calendar" onclick={set_to(&is_open, true)}>{ text.practise() }</Button>
            if *is_open {
                <Dialog title={text.add_to_practice()} {on_close}>
                    if let Some(opening) = Opening::in_play(line.start(), line.played()) {
                        <h3>{ opening.name(text.0) }</h3>
                    }
                    <p>{ moves }</p>
                    <Muted>{ text.about_line_cards() }</Muted>
                    <Actions>
                        for (colour, card) in cards {
                            <Button primary=true onclick={on_add.reform(move |_| card.for_practice())}>
                                { text.add_as(text.colour(colour)) }
                            </Button>
                        }
                    </Actions>
                </Dialog>
            }
        </>
    }
}
