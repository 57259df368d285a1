//! The cloth, with the cards laid out on it. It draws what it is given, and knows no rules.

mod card;
mod card_style;
mod flip;
mod room;
mod style;

use stylist::css;
use yew::prelude::*;

use self::card::Card;
pub(super) use self::room::use_lettering;
use self::room::use_room;
use super::artwork::{Artwork, artwork_style};
use super::text::Text;
use crate::common::{Cell, Grid};
use crate::pairs::fit::{Fit, Room};
use crate::pairs::reducer::{Side, Ticket};
use crate::pairs::replay::Overlay;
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
    /// For naming who has taken a card. One who plays alone needs no name.
    #[prop_or_default]
    pub players: Vec<String>,
    /// Every card shows its face, and one that is `Side::Front` is marked as picked.
    #[prop_or_default]
    pub is_face_up: bool,
    /// The picked cards don't match.
    #[prop_or_default]
    pub is_wrong: bool,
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
    /// Hears how much room there is for the cards.
    #[prop_or_default]
    pub on_room: Callback<Option<Room>>,
}

#[component]
pub(super) fn Board(props: &BoardProps) -> Html {
    let text = Text(use_language());
    let size = props.sides.size();
    let probe = use_node_ref();
    let room = use_room(&probe);
    let on_room = props.on_room.clone();
    use_effect_with(room, move |&room| on_room.emit(room));
    // Words decide the cards' shape. Without any, the style sheet does.
    let lettering = use_lettering(&props.artworks);
    let fit = use_memo((lettering, size, room), |(lettering, size, room)| {
        Some(lettering.as_ref().as_ref()?.fit(*size, (*room)?))
    });

    let card = |cell: Cell| {
        let side = props.sides[cell];
        let face = (side != Side::Back || props.is_face_up).then(|| props.artworks[cell].clone());
        let label = text.card(cell, side, face.as_ref(), &props.players);
        let face = face.map(|face| spelt(face, fit.as_ref().as_ref()));
        let is_picked = props.is_face_up.then_some(side == Side::Front);
        let pointer = props
            .overlay
            .at(cell)
            .map(|annotation| (AttrValue::from(text.annotation(annotation)), props.overlay.turn));
        let awaited = props.awaited.filter(|&(card, _)| card == cell).map(|(_, ticket)| ticket);
        html! {
            <Card {side} {is_picked} {face} {label} {pointer} {awaited} order={size.index(cell)} on_turned={&props.on_turned} />
        }
    };

    let class = classes!(
        style::grid(),
        css!("--columns: ${columns}; --rows: ${rows};", columns = size.width, rows = size.height),
        card_style::motion(),
        card_style::faces(),
        artwork_style(),
        (size.width > size.height).then_some("wide"),
        fit.is_some().then_some("wordy"),
        props.is_face_up.then_some("face-up"),
        props.is_wrong.then_some("wrong"),
        card_style::picks(),
        props.is_playable.then_some("playable"),
        (props.players.len() <= 1).then_some("solo"),
    );
    html! {
        <div class={style::cloth()} style={fit.as_ref().as_ref().map(style::sizes)}>
            <div ref={probe} class="pairs-room" />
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

fn spelt(artwork: Artwork, fit: Option<&Fit>) -> Artwork {
    match fit {
        Some(fit) if fit.is_cramped => Artwork { name: fit.spell(&artwork.name).into(), ..artwork },
        _ => artwork,
    }
}
