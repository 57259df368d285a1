//! The controls that choose a board and its players.

use stylist::css;
use yew::html::ChildrenProps;
use yew::prelude::*;

use super::board::Thumbnail;
use super::text::Text;
use crate::reversi::rules::{Colour, Position, Seat};
use crate::settings::use_language;
use crate::widgets::{Select, Words};

/// A grid of [`BoardChoice`]s.
#[component]
pub(super) fn BoardChoices(props: &ChildrenProps) -> Html {
    let text = Text(use_language());
    let style = css!(
        r#"
        & {
            display: grid;
            grid-template-columns: repeat(auto-fill, minmax(clamp(4.75rem, 17%, 6rem), 1fr));
            gap: var(--space-1);
            --thumbnail: clamp(2.6rem, 12vw, 3.5rem);
        }
        .reversi-choice {
            display: flex;
            flex-direction: column;
            align-items: center;
            padding: var(--space-2) 0.1rem var(--space-1);
            border: 2px solid transparent;
            border-radius: var(--radius);
            background: none;
            font-size: var(--small);
            line-height: 1.25;
            overflow-wrap: anywhere;
            cursor: pointer;
        }
        .reversi-choice[aria-pressed="true"] {
            border-color: var(--accent);
            background: var(--accent-wash);
        }
        .reversi-choice > strong { margin-top: var(--space-1); font-weight: 500; }
        .reversi-choice > small { color: var(--muted); font-size: 0.72rem; }
        @media (hover: hover) {
            .reversi-choice:hover { background-image: linear-gradient(var(--tint), var(--tint)); }
        }
        @media (forced-colors: active) {
            .reversi-choice[aria-pressed="true"] { border: 4px solid Highlight; }
        }
        "#
    );
    html! {
        <div class={classes!("reversi-presets", style)} role="group" aria-label={text.boards()}>
            { props.children.clone() }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct BoardChoiceProps {
    pub name: AttrValue,
    pub start: Position,
    #[prop_or_default]
    pub pressed: Option<bool>,
    pub on_pick: Callback<()>,
}

/// A button with a picture of a board.
#[component]
pub(super) fn BoardChoice(props: &BoardChoiceProps) -> Html {
    let text = Text(use_language());
    html! {
        <button type="button" class="reversi-choice" onclick={props.on_pick.reform(drop)}
            aria-pressed={props.pressed.map(|pressed| pressed.to_string())}>
            <Thumbnail squares={props.start.board().clone()} />
            <strong>{ &props.name }</strong>
            <small>{ text.player_count(props.start.colours()) }</small>
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct SeatFieldsProps {
    pub seats: Vec<Seat>,
    pub on_change: Callback<(Colour, Seat)>,
}

/// A list for each colour, to pick who plays it.
#[component]
pub(super) fn SeatFields(props: &SeatFieldsProps) -> Html {
    let text = Text(use_language());
    html! {
        for (colour, &seat) in Colour::first(props.seats.len()).zip(&props.seats) {
            <SeatSelect label={text.colour(colour)} {seat}
                on_change={props.on_change.reform(move |seat| (colour, seat))} />
        }
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct SeatSelectProps {
    pub label: AttrValue,
    pub seat: Seat,
    pub on_change: Callback<Seat>,
}

#[component]
pub(super) fn SeatSelect(props: &SeatSelectProps) -> Html {
    let words = Words(use_language());
    let seats: Vec<Seat> = Seat::all().chain([Seat::Friend]).collect();
    let options: Vec<AttrValue> = seats.iter().map(|&seat| words.seat(seat).into()).collect();
    let chosen = seats.iter().position(|&seat| seat == props.seat).unwrap_or_default();
    let on_pick = props.on_change.reform(move |index: usize| seats[index]);
    html! { <Select label={&props.label} {options} {chosen} {on_pick} /> }
}
