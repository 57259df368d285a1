//! A small picture of a board, for lists.

use stylist::css;
use yew::prelude::*;

use super::stone::{colour_class, faces};
use crate::reversi::rules::{Board, Colour, Square};

#[derive(PartialEq, Properties)]
pub(in crate::reversi::view) struct ThumbnailProps {
    pub squares: Board,
}

/// It is `--thumbnail` wide and high. Each kind of square is one path of dots, so even the largest
/// board is a handful of elements.
#[component]
pub(in crate::reversi::view) fn Thumbnail(ThumbnailProps { squares }: &ThumbnailProps) -> Html {
    let dots = |has: &dyn Fn(Square) -> bool| -> String {
        let cells = squares.iter().filter(|&(_, &square)| has(square));
        cells.map(|(cell, _)| format!("M{} {}h0", 2 * cell.column + 1, 2 * cell.row + 1)).collect()
    };
    let stones = Colour::first(Colour::COUNT)
        .map(|colour| (colour, dots(&|square| square == Square::Stone(colour))))
        .filter(|(_, dots)| !dots.is_empty());
    let style = css!(
        r#"
        & {
            display: block;
            flex: none;
            width: var(--thumbnail, 3.25rem);
            height: var(--thumbnail, 3.25rem);
        }

        path {
            stroke: var(--stone);
            stroke-linecap: round;
            stroke-width: 1.75;
        }
        .felt {
            stroke: #23835a;
            stroke-linecap: square;
            stroke-width: 1.85;
        }
        "#
    );
    let size = squares.size();
    html! {
        <svg class={classes!("reversi-thumbnail", faces(), style)} aria-hidden="true"
            viewBox={format!("0 0 {} {}", 2 * size.width, 2 * size.height)}>
            <path class="felt" d={dots(&|square| square != Square::Hole)} />
            for (colour, d) in stones {
                <path class={colour_class(colour)} {d} />
            }
        </svg>
    }
}
