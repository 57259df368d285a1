//! The cloth, with the cards laid out on it.

use stylist::css;
use yew::prelude::*;

use super::card::{Card, CardProps};
use super::print::{Printer, sprite};
use crate::common::{Cell, Grid};
use crate::pairs::deck::Deck;
use crate::pairs::reducer::{Side, Ticket, Turn};
use crate::previous::KeyGrid;
use crate::previous::controls::wrap;

/// A moment of a finished game, which the board shows in place of its end.
#[derive(Clone, PartialEq)]
pub(super) struct Scene {
    pub deal: u32,
    pub sides: Grid<Side>,
    /// A card that is pointed at, and the words beside it.
    pub pointer: Option<(Cell, String)>,
    pub announcement: String,
}

pub(super) fn board(
    printer: Printer<'_>,
    scene: Option<&Scene>,
    on_pick: Callback<Cell>,
    on_turned: &Callback<Ticket>,
) -> Html {
    let Printer { text, game, .. } = printer;
    let (size, faces) = (game.table().size(), game.table().faces());
    let card = |cell: Cell| {
        let side = scene.map_or_else(|| game.side(cell), |scene| scene.sides[cell]);
        let pointer = scene.and_then(|scene| scene.pointer.clone()).filter(|(at, _)| *at == cell);
        let (print, name) = (side != Side::Back).then(|| printer.print(cell)).unzip();
        let is_awaited = matches!(game.turn(), Turn::Turning { pair, .. } if pair[1] == cell);
        let props = CardProps {
            side,
            face: print.map(|print| (faces[cell].number, print)),
            label: text.card(game, cell, side, name),
            order: size.index(cell),
            pointer: pointer.map(|(_, words)| words),
            awaited: is_awaited.then(|| game.ticket()),
            on_turned: on_turned.clone(),
        };
        html! { <Card ..props /> }
    };
    let rows = (0..size.height).map(|row| {
        html! { <div role="row">{ for (0..size.width).map(|column| card(Cell::new(row, column))) }</div> }
    });

    let shape =
        css!("--columns: ${columns}; --rows: ${rows};", columns = size.width, rows = size.height);
    let class = classes!(
        "pairs-board",
        shape,
        (size.width > size.height).then_some("wide"),
        matches!(game.setup().deck, Deck::Words(_)).then_some("wordy"),
        (game.setup().seats.len() > 1).then_some("company"),
        (game.seat().is_some_and(|seat| seat.is_human())).then_some("playable"),
    );
    // The key lays each deal afresh.
    let grid = html! {
        <KeyGrid key={game.deal_id()} {size} {class} label={text.board()} on_click={&on_pick} on_enter={&on_pick}>
            { for rows }
        </KeyGrid>
    };
    // Naming the files of drawings fetches them before the first card is turned.
    let mut themes = Vec::new();
    if let Deck::Theme(theme) = game.setup().deck {
        let last = faces.values().iter().max_by_key(|face| face.number);
        themes.extend((theme.drawings() > 0).then_some(theme));
        themes.extend(last.and_then(|&face| theme.drawn_by(face)));
    }
    let sprites =
        wrap("div", "unseen", themes.into_iter().map(|theme| sprite(theme, "none")).collect());
    wrap("div", "pairs-cloth", html! { <>{ for [grid] }{ sprites }</> })
}
