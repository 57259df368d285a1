//! The board and its squares.

use stylist::css;
use yew::prelude::*;

use super::notes::Note;
use super::stone::Stone;
use super::text::Text;
use crate::common::Cell;
use crate::previous::KeyGrid;
use crate::previous::controls::say;
use crate::reversi::rules::{self, Position, cell_name};
use crate::settings::use_language;

#[derive(PartialEq, Properties)]
pub(super) struct BoardProps {
    pub position: Position,
    #[prop_or_default]
    pub last: Option<Cell>,
    /// Whether a human is to move, so that the legal squares show.
    #[prop_or_default]
    pub playable: bool,
    #[prop_or_default]
    pub markers: bool,
    #[prop_or_default]
    pub notes: Vec<Note>,
    #[prop_or_default]
    pub on_pick: Callback<Cell>,
}

#[component]
pub(super) fn Board(props: &BoardProps) -> Html {
    let text = Text(use_language());
    let board = props.position.board();
    let size = board.size();
    let legal = if props.playable { props.position.legal_moves() } else { Vec::new() };

    let square = |cell: Cell| {
        let (content, legal, last) = (board[cell], legal.contains(&cell), props.last == Some(cell));
        let distance = props.last.map_or(0, |last| last.distance(cell));
        let notes: Vec<Note> =
            props.notes.iter().filter(|note| note.cell == cell).cloned().collect();
        let label = text.square(cell, content, legal, last);
        let label = notes.iter().fold(label, |label, note| label + ", " + &note.label);
        html! { <Square {content} {legal} {last} {distance} {notes} {label} /> }
    };
    let rows = (0..size.height).map(|row| {
        html! { <div role="row">{ for (0..size.width).map(|column| square(Cell::new(row, column))) }</div> }
    });
    let letters = (0..size.width).map(|column| cell_name(Cell::new(0, column))[..1].to_owned());
    let numbers = (1..=size.height).map(|row| row.to_string());

    let shape =
        css!("--columns: ${columns}; --rows: ${rows};", columns = size.width, rows = size.height);
    let class = classes!(
        "reversi-board",
        shape,
        props.markers.then_some("markers"),
        (props.position.colours() > 2).then_some("many-colours"),
    );
    html! {
        <div {class}>
            { coordinates("letters", letters.collect()) }
            { coordinates("numbers", numbers.collect()) }
            <KeyGrid {size} class="felt" label={text.board()} on_click={&props.on_pick} on_enter={&props.on_pick}>
                { for rows }
            </KeyGrid>
        </div>
    }
}

fn coordinates(class: &'static str, names: Vec<String>) -> Html {
    html! { <div {class} aria-hidden="true">{ for names.iter().map(|name| say("span", "", name)) }</div> }
}

#[derive(PartialEq, Properties)]
struct SquareProps {
    content: rules::Square,
    legal: bool,
    last: bool,
    distance: u8,
    notes: Vec<Note>,
    label: String,
}

#[component]
fn Square(props: &SquareProps) -> Html {
    let state = match props.content {
        rules::Square::Hole => "hole",
        rules::Square::Empty if props.legal => "legal",
        rules::Square::Empty => "empty",
        rules::Square::Stone(_) => "stone",
    };
    let colour = props.content.colour();
    html! {
        <div role="gridcell" tabindex="-1" class={props.last.then_some("last")} aria-label={props.label.clone()}
            data-state={state} data-colour={colour.map(|colour| colour.index().to_string())}>
            if let Some(colour) = colour {
                <Stone {colour} distance={props.distance} />
            } else if props.legal {
                <span class="reversi-marker" />
            }
            { props.notes.iter().map(Note::draw).collect::<Html>() }
        </div>
    }
}
