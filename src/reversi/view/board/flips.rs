//! Which stones turn over. It comes from the difference between two boards, so that a move, an
//! undo and a step in a review all animate alike.

use std::rc::Rc;

use yew::prelude::*;

use crate::common::{Cell, Grid};
use crate::reversi::rules::{Board, Colour};

/// How long a flip waits for each square between it and the move.
const RIPPLE_MILLISECONDS: u32 = 60;

/// A jump through a game that turns more stones than this shows them turned at once.
const MOST_FLIPS: usize = 64;

/// The latest time that a stone turned over.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Flip {
    pub from: Colour,
    pub delay_milliseconds: u32,
    /// Tells it from the stone's flip before, so that the animation starts again.
    pub number: u32,
}

type Flips = Rc<Grid<Option<Flip>>>;

/// Each stone's latest flip. It stays the same until the stone turns again.
#[hook]
pub(super) fn use_flips(board: &Board, last: Option<Cell>) -> Flips {
    let drawn = use_mut_ref(|| (board.clone(), none(board)));
    let mut drawn = drawn.borrow_mut();
    if drawn.0 != *board {
        *drawn = (board.clone(), between(&drawn.0, board, &drawn.1, last));
    }
    drawn.1.clone()
}

fn none(board: &Board) -> Flips {
    Rc::new(Grid::filled(board.size(), None))
}

fn between(before: &Board, after: &Board, earlier: &Flips, last: Option<Cell>) -> Flips {
    if before.size() != after.size() {
        return none(after);
    }
    let turned_from = |cell: Cell| {
        let (from, to) = (before[cell].colour()?, after[cell].colour()?);
        (from != to).then_some(from)
    };
    let is_jump = after.size().cells().filter_map(turned_from).count() > MOST_FLIPS;
    Rc::new(Grid::from_fn(after.size(), |cell| {
        if before[cell] == after[cell] {
            return earlier[cell];
        }
        let distance = last.map_or(0, |last| last.distance(cell));
        Some(Flip {
            from: turned_from(cell).filter(|_| !is_jump)?,
            delay_milliseconds: u32::from(distance) * RIPPLE_MILLISECONDS,
            number: earlier[cell].map_or(0, |flip| flip.number + 1),
        })
    }))
}
