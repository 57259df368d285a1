//! The options: a board and its players for the next game, and how the board is drawn.

use yew::prelude::*;

use crate::previous::Words;
use crate::previous::controls::{say, select, wrap};
use crate::reversi::rules::{Colour, Position, Seat};
use crate::reversi::view::board::Thumbnail;
use crate::reversi::view::text::Text;

/// A button for a board.
pub(super) fn tile(
    text: Text,
    name: &str,
    start: &Position,
    pressed: Option<bool>,
    on_press: Callback<()>,
) -> Html {
    html! {
        <button type="button" class="tool" aria-pressed={pressed.map(|pressed| pressed.to_string())} onclick={on_press.reform(drop)}>
            <Thumbnail squares={start.board().clone()} />
            { name }
            { say("small", "", &text.player_count(start.colours())) }
        </button>
    }
}

/// A list for each colour, to pick who plays it.
pub(super) fn seat_fields(text: Text, seats: &[Seat], on_seat: &Callback<(Colour, Seat)>) -> Html {
    let names: Vec<String> = Seat::all().map(|seat| Words(text.0).seat(seat)).collect();
    let field = |(colour, &seat): (Colour, &Seat)| {
        let chosen = Seat::all().position(|other| other == seat).unwrap_or_default();
        let on_pick = on_seat.reform(move |index| (colour, Seat::all().nth(index).unwrap_or(seat)));
        select(text.colour(colour), &names, chosen, on_pick)
    };
    wrap("div", "", Colour::first(seats.len()).zip(seats).map(field).collect())
}
