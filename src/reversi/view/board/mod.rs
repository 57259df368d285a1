//! The board. It draws what it is given, and knows no rules.

mod annotation;
mod flips;
mod scroll;
mod square;
mod stone;
mod style;
mod thumbnail;

use stylist::css;
use yew::prelude::*;

use self::flips::use_flips;
use self::scroll::use_stones_in_view;
use self::square::Square;
pub(super) use self::stone::Swatch;
pub(super) use self::thumbnail::Thumbnail;
use super::text::Text;
use crate::common::{Cell, Grid};
use crate::reversi::overlay::Overlay;
use crate::reversi::rules;
use crate::settings::use_language;
use crate::widgets::KeyGrid;

/// A marker that hops is a compositor layer, so on a board of more squares they keep still.
const LARGEST_LIVELY_BOARD: usize = 12 * 12;

#[derive(PartialEq, Properties)]
pub(super) struct BoardProps {
    pub squares: rules::Board,
    /// How many colours are playing. With more than two, each also has a mark.
    pub colours: usize,
    /// The last move. It has a ring, and the flips ripple out from it.
    #[prop_or_default]
    pub last: Option<Cell>,
    /// The squares that can be played.
    #[prop_or_default]
    pub legal: Vec<Cell>,
    /// Whether a ▼ marks each of those.
    #[prop_or_default]
    pub markers: bool,
    #[prop_or_default]
    pub overlay: Overlay,
    /// A click, a tap, Enter or Space on any square.
    #[prop_or_default]
    pub on_pick: Callback<Cell>,
}

/// A square's props change only when the square does, so a move renders only what it touched.
#[component]
pub(super) fn Board(props: &BoardProps) -> Html {
    let text = Text(use_language());
    let flips = use_flips(&props.squares, props.last);
    let frame = use_stones_in_view(&props.squares, props.last);
    let size = props.squares.size();

    let mut legal = Grid::filled(size, false);
    for &cell in &props.legal {
        legal[cell] = true;
    }
    let mut annotations = Grid::filled(size, Vec::new());
    for &(cell, annotation) in props.overlay.annotations() {
        annotations[cell].push(annotation);
    }

    let class = classes!(
        "reversi-board",
        style::board(),
        stone::faces(),
        stone::movement(),
        annotation::style(),
        css!("--columns: ${columns}; --rows: ${rows};", columns = size.width, rows = size.height),
        props.markers.then_some("markers"),
        (size.area() <= LARGEST_LIVELY_BOARD).then_some("lively"),
        (props.colours > 2).then_some("many-colours"),
    );
    html! {
        <div ref={frame} {class}>
            <Coordinates columns={size.width} rows={size.height} />
            <KeyGrid {size} class="felt" label={text.board()}
                on_click={&props.on_pick} on_enter={&props.on_pick}>
                for row in 0..size.height {
                    <div role="row">
                        for cell in (0..size.width).map(|column| Cell::new(row, column)) {
                            <Square {text} {cell} content={props.squares[cell]} flip={flips[cell]}
                                legal={legal[cell]} last={props.last == Some(cell)}
                                annotations={annotations[cell].clone()} />
                        }
                    </div>
                }
            </KeyGrid>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct CoordinatesProps {
    columns: u8,
    rows: u8,
}

#[component]
fn Coordinates(props: &CoordinatesProps) -> Html {
    html! {
        <>
            <div class="coordinates letters" aria-hidden="true">
                for letter in ('a'..='z').take(props.columns.into()) {
                    <span>{ letter }</span>
                }
            </div>
            <div class="coordinates numbers" aria-hidden="true">
                for number in 1..=props.rows {
                    <span>{ number }</span>
                }
            </div>
        </>
    }
}
