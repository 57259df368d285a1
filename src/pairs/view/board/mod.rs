//! The cloth, with the cards laid out on it. It draws what it is given, and knows no rules.

mod card;
mod card_style;
mod flip;
mod style;

use stylist::css;
use yew::prelude::*;

use self::card::Card;
use super::artwork::{Artwork, artwork_style};
use super::text::Text;
use crate::common::{Cell, Grid};
use crate::pairs::reducer::{Side, Ticket};
use crate::pairs::replay::Overlay;
use crate::pairs::rules::Seat;
use crate::settings::use_language;
use crate::widgets::KeyGrid;

#[derive(PartialEq, Properties)]
pub(super) struct BoardProps {
    /// The cards are dealt afresh when it changes.
    pub deal_id: u32,
    pub sides: Grid<Side>,
    pub artworks: Grid<Artwork>,
    #[prop_or_default]
    pub overlay: Overlay,
    /// For naming who has taken a card.
    pub seats: Vec<Seat>,
    /// Wider cards, for words.
    #[prop_or_default]
    pub is_wordy: bool,
    /// Whether the cards answer to the pointer.
    #[prop_or_default]
    pub is_playable: bool,
    /// The card whose flip is waited for, and the ticket to report its end with.
    #[prop_or_default]
    pub awaited: Option<(Cell, Ticket)>,
    #[prop_or_default]
    pub on_pick: Callback<Cell>,
    #[prop_or_default]
    pub on_turned: Callback<Ticket>,
}

#[component]
pub(super) fn Board(props: &BoardProps) -> Html {
    let text = Text(use_language());
    let size = props.sides.size();

    let card = |cell: Cell| {
        let side = props.sides[cell];
        let face = (side != Side::Back).then(|| props.artworks[cell].clone());
        let label = text.card(cell, side, face.as_ref(), &props.seats);
        let pointer =
            props.overlay.at(cell).map(|annotation| AttrValue::from(text.annotation(annotation)));
        let awaited = props.awaited.filter(|&(card, _)| card == cell).map(|(_, ticket)| ticket);
        html! {
            <Card {side} {face} {label} {pointer} {awaited} order={size.index(cell)} on_turned={&props.on_turned} />
        }
    };

    let class = classes!(
        style::grid(),
        css!("--columns: ${columns}; --rows: ${rows};", columns = size.width, rows = size.height),
        card_style::motion(),
        card_style::faces(),
        artwork_style(),
        (size.width > size.height).then_some("wide"),
        props.is_wordy.then_some("wordy"),
        props.is_playable.then_some("playable"),
        (props.seats.len() == 1).then_some("solo"),
    );
    html! {
        <div class={style::cloth()}>
            <KeyGrid key={props.deal_id} {size} {class} label={text.board()}
                on_click={&props.on_pick} on_enter={&props.on_pick}>
                for row in 0..size.height {
                    <div role="row">
                        { for (0..size.width).map(|column| card(Cell::new(row, column))) }
                    </div>
                }
            </KeyGrid>
        </div>
    }
}
