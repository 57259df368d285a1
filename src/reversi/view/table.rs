//! The fields of a new game that several people play: their names, and a clock.

use yew::prelude::*;

use super::text::Text;
use crate::reversi::reducer::{LONGEST_PLAYER_NAME, TimeControl};
use crate::reversi::rules::{Colour, Seat};
use crate::reversi::setup::{Choice, Setup};
use crate::settings::use_language;
use crate::widgets::{Muted, Select, TextField};

/// Minutes, and seconds for each move.
const CONTROLS: [(u8, u8); 8] =
    [(1, 0), (1, 2), (3, 2), (5, 0), (5, 3), (10, 5), (15, 10), (30, 0)];

#[derive(PartialEq, Properties)]
pub(super) struct TableFieldsProps {
    pub setup: Setup,
    pub on_choose: Callback<Choice>,
}

#[component]
pub(super) fn TableFields(TableFieldsProps { setup, on_choose }: &TableFieldsProps) -> Html {
    let text = Text(use_language());
    let has_friends = setup.seats.contains(&Seat::Friend);
    let label = |colour: Colour, seat: Seat| match seat {
        _ if setup.one_against_one().is_none() || !has_friends => text.name_of(text.colour(colour)),
        Seat::Friend => text.friends_name().to_owned(),
        _ => text.your_name().to_owned(),
    };
    let usual = CONTROLS.map(|(minutes, increment)| Some(TimeControl { minutes, increment }));
    let mut controls = Vec::from_iter([None].into_iter().chain(usual));
    if !controls.contains(&setup.clock) {
        controls.push(setup.clock);
    }
    let options = Vec::from_iter(controls.iter().map(|&it| text.time_control(it).into()));
    let chosen = controls.iter().position(|&it| it == setup.clock);
    html! {
        <>
            for (colour, &seat) in Colour::first(Colour::COUNT).zip(&setup.seats).filter(|(_, seat)| seat.is_person()) {
                <TextField label={label(colour, seat)} value={setup.names[colour.index()].clone()}
                    placeholder={text.optional()} max_length={LONGEST_PLAYER_NAME}
                    on_input={on_choose.reform(move |name| Choice::Name(colour, name))} />
            }
            if has_friends {
                <Muted>{ text.about_friends() }</Muted>
            } else {
                <Select label={text.clock()} {options} {chosen}
                    on_pick={on_choose.reform(move |index: usize| Choice::Clock(controls[index]))} />
            }
        </>
    }
}
