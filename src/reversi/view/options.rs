//! The options: a board and its players for the next game, and how the board is drawn.

use yew::prelude::*;

use super::text::Text;
use crate::common::Timeline;
use crate::reversi::link::{self, ROUTE};
use crate::reversi::reducer::{Game, Options};
use crate::reversi::rules::{Board, Colour, Position, Preset, Seat, Square};
use crate::settings::use_language;
use crate::widgets::controls::{actions, button, say, select, switch, wrap};
use crate::widgets::{Dialog, GameHandle, Words};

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

    let preset = |preset: Preset| {
        let start = preset.position();
        let (draft, next) = (draft.clone(), unplayed(&start, draft.seats()));
        html! {
            <button type="button" class="tool" aria-pressed={(*draft.position() == start).to_string()}
                onclick={move |_| draft.set(next.clone())}>
                { thumbnail(start.board()) }
                { text.preset(preset) }
                { say("small", "", &text.player_count(start.colours())) }
            </button>
        }
    };
    let choices: Vec<Seat> = Seat::all().collect();
    let names: Vec<String> = choices.iter().map(|&seat| words.seat(seat)).collect();
    let seat = |colour: Colour| {
        let chosen = choices.iter().position(|&seat| seat == draft.seats()[colour.index()]);
        let (draft, choices) = (draft.clone(), choices.clone());
        let on_pick = Callback::from(move |index: usize| {
            let mut seats = draft.seats().to_vec();
            seats[colour.index()] = choices[index];
            draft.set(unplayed(draft.position(), &seats));
        });
        select(text.colour(colour), &names, chosen.unwrap_or_default(), on_pick)
    };
    let (game, next) = (props.game.clone(), (*draft).clone());
    let start =
        props.on_close.reform(move |()| game.start(ROUTE, &link::write(&next), next.clone()));

    html! {
        <Dialog title={words.options()} on_close={&props.on_close}>
            { wrap("div", "reversi-presets", Preset::ALL.into_iter().map(preset).collect()) }
            { wrap("div", "", Colour::first(draft.seats().len()).map(seat).collect()) }
            { switch(text.markers(), props.options.markers, props.on_options.reform(|markers| Options { markers })) }
            { actions(vec![button(words.new_game(), start).primary()]) }
        </Dialog>
    }
}

/// A small picture of a board. Each kind of square is one path of dots.
pub(super) fn thumbnail(board: &Board) -> Html {
    let path = |class: String, has: &dyn Fn(Square) -> bool| {
        let cells = board.iter().filter(|&(_, &square)| has(square));
        let d: String = cells
            .map(|(cell, _)| format!("M{} {}h0", 2 * cell.column + 1, 2 * cell.row + 1))
            .collect();
        html! { <path {class} {d} /> }
    };
    let stones = Colour::first(Position::colours_needed(board)).map(|colour| {
        path(format!("colour-{}", colour.index()), &|square| square == Square::Stone(colour))
    });
    let size = board.size();
    html! {
        <svg class="reversi-thumbnail" viewBox={format!("0 0 {} {}", 2 * size.width, 2 * size.height)} aria-hidden="true">
            { path("felt".into(), &|square| square != Square::Hole) }
            { for stones }
        </svg>
    }
}
