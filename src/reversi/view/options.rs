//! The options: a board and its players for the next game, and how the board is drawn.

use yew::prelude::*;

use super::board::Thumbnail;
use super::text::Text;
use crate::browser::storage;
use crate::common::Timeline;
use crate::previous::controls::{actions, button, say, select, set_to, switch, wrap};
use crate::previous::{Dialog, GameHandle, Words};
use crate::reversi::editor::Kept;
use crate::reversi::link::{self, ROUTE};
use crate::reversi::reducer::{Game, Options};
use crate::reversi::rules::{Colour, Position, Preset, Seat};
use crate::settings::use_language;

#[derive(PartialEq, Properties)]
pub(super) struct OptionsProps {
    pub game: GameHandle<Game>,
    pub options: Options,
    pub on_options: Callback<Options>,
    pub on_close: Callback<()>,
}

#[component]
pub(super) fn OptionsDialog(props: &OptionsProps) -> Html {
    let language = use_language();
    let (text, words) = (Text(language), Words(language));
    let unplayed =
        |start: &Position, seats: &[Seat]| Game::new(Timeline::new(start.clone()), seats.to_vec());
    let draft = use_state(|| unplayed(props.game.timeline().start(), props.game.seats()));

    let choice = |name: &str, next: Game| {
        let pressed = draft.position() == next.position();
        tile(text, name, &next.position().clone(), Some(pressed), set_to(&draft, next))
    };
    let presets = Preset::ALL
        .into_iter()
        .map(|preset| choice(text.preset(preset), unplayed(&preset.position(), draft.seats())));
    let kept = storage::entries::<Kept>();
    let kept =
        kept.iter().map(|entry| choice(text.kept_name(&entry.data.0), entry.data.0.game.clone()));
    let boards = presets.chain(kept).collect();
    let seated = draft.clone();
    let on_seat = Callback::from(move |(colour, seat): (Colour, Seat)| {
        let mut seats = seated.seats().to_vec();
        seats[colour.index()] = seat;
        seated.set(unplayed(seated.position(), &seats));
    });
    let (game, next) = (props.game.clone(), (*draft).clone());
    let start =
        props.on_close.reform(move |()| game.start(ROUTE, &link::write(&next), next.clone()));

    html! {
        <Dialog title={words.options()} on_close={&props.on_close}>
            { wrap("div", "reversi-presets", boards) }
            { seat_fields(text, draft.seats(), &on_seat) }
            { switch(text.markers(), props.options.markers, props.on_options.reform(|markers| Options { markers })) }
            { actions(vec![button(words.new_game(), start).primary()]) }
        </Dialog>
    }
}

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
