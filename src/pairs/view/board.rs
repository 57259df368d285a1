//! The cloth, with the cards laid out on it.

use stylist::css;
use yew::prelude::*;

use super::card::{Card, CardProps};
use super::print::{Printer, sprite};
use super::review::Replay;
use crate::common::Cell;
use crate::pairs::deck::Deck;
use crate::pairs::reducer::{Side, Ticket, Turn};
use crate::widgets::KeyGrid;
use crate::widgets::controls::wrap;

/// The game as it stands, or else the moment of it that `replay` shows.
pub(super) fn board(
    printer: Printer<'_>,
    replay: Option<&Replay>,
    on_pick: Callback<Cell>,
    on_turned: &Callback<Ticket>,
) -> Html {
    let Printer { text, game, .. } = printer;
    let (size, faces) = (game.table().size(), game.table().faces());
    let card = |cell: Cell| {
        let side = replay.map_or_else(|| game.side(cell), |replay| replay.side(cell));
        let (print, name) = (side != Side::Back).then(|| printer.print(cell)).unzip();
        let is_awaited = matches!(game.turn(), Turn::Turning { pair, .. } if pair[1] == cell);
        let props = CardProps {
            side,
            face: print.map(|print| (faces[cell].number, print)),
            label: text.card(game, cell, side, name),
            order: size.index(cell),
            pointer: replay.and_then(|replay| replay.pointer(text, cell)),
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
        <KeyGrid key={game.id()} {size} {class} label={text.board()} on_click={&on_pick} on_enter={&on_pick}>
            { for rows }
        </KeyGrid>
    };
    // Naming the files of drawings fetches them before the first card is turned.
    let mut themes = Vec::new();
    if let Deck::Theme(theme) = game.setup().deck {
        let last = faces.values().iter().max_by_key(|face| face.number);
        themes.extend((theme.drawings() > 0).then_some(theme));
        themes.extend(last.and_then(|&face| theme.drawer(face)));
    }
    let sprites =
        wrap("div", "unseen", themes.into_iter().map(|theme| sprite(theme, "none")).collect());
    wrap("div", "pairs-cloth", html! { <>{ for [grid] }{ sprites }</> })
}
