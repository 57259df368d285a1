//! The ways in which an edge gives up its corner.

use super::{Finding, Pair, ends, up_to};
use crate::common::Cell;
use crate::reversi::coach::features::{is_on_edge, spans};
use crate::reversi::coach::line::{HORIZON, Line};
use crate::reversi::coach::reason::Reason;
use crate::reversi::coach::reason::Side::{self, Mover, Opponent};

/// A wedge must come within this many moves to be the move's doing.
const SOON: usize = 4;

/// A shorter edge is too short to be called unbalanced.
const SHORTEST_UNBALANCED: usize = 6;

fn edges(pair: Pair<'_>) -> impl Iterator<Item = Vec<Cell>> {
    let board = pair.worse.board(0);
    spans(board).into_iter().filter(|span| is_on_edge(board, span[1]))
}

pub(super) fn opens_wedge(pair: Pair<'_>) -> Option<Finding> {
    wedge(pair, Opponent, |gap, corner| Reason::OpensWedge { gap, corner })
}

pub(super) fn misses_wedge(pair: Pair<'_>) -> Option<Finding> {
    wedge(pair, Mover, |gap, corner| Reason::MissesWedge { gap, corner })
}

fn wedge(pair: Pair<'_>, side: Side, reason: fn(Cell, Cell) -> Reason) -> Option<Finding> {
    let (line, other) = pair.favouring(side);
    edges(pair).find_map(|edge| {
        let (place, trio) = first_wedge(line, side, &edge).filter(|&(place, _)| place < SOON)?;
        // To play in the gap too soon is another fault than to miss it.
        let is_too_soon = side == Mover && other.first() == trio[1];
        if is_too_soon || place >= other.reach() || first_wedge(other, side, &edge).is_some() {
            return None;
        }
        let follows = |taken: usize| (place..=place + HORIZON).contains(&taken);
        let corner =
            ends(&edge).into_iter().find(|&end| line.takes(side, end).is_some_and(follows))?;
        let marks = [trio, &[corner]].concat();
        Some(Finding::marking(reason(trio[1], corner), marks, up_to(place, side)))
    })
}

/// When a side first lands between two of the other's stones on an edge, and the three squares.
fn first_wedge<'a>(line: &Line, side: Side, edge: &'a [Cell]) -> Option<(usize, &'a [Cell])> {
    line.moves_by(side).take_while(|&(place, _)| place <= HORIZON).find_map(|(place, cell)| {
        let trio = edge.windows(3).find(|trio| trio[1] == cell)?;
        let is_others = |stone| line.owner(place, stone).is_some_and(|owner| owner != side);
        (is_others(trio[0]) && is_others(trio[2])).then_some((place, trio))
    })
}

pub(super) fn unbalanced(pair: Pair<'_>) -> Option<Finding> {
    edges(pair).filter(|edge| edge.len() >= SHORTEST_UNBALANCED).find_map(|edge| {
        if pair.both(|line| is_unbalanced(line, &edge)) != [true, false] {
            return None;
        }
        let falls = |&corner: &Cell| pair.takes_only_there(Opponent, corner).is_some();
        let corner = ends(&edge).into_iter().find(falls)?;
        Some(Finding::marking(Reason::UnbalancedEdge(corner), edge, [1, 1]))
    })
}

/// Whether the first move leaves the mover all of an edge but its corners and one C-square.
fn is_unbalanced(line: &Line, edge: &[Cell]) -> bool {
    let owners: Vec<Option<Side>> = edge.iter().map(|&cell| line.owner(1, cell)).collect();
    match &owners[..] {
        [None, None, stones @ .., None] | [None, stones @ .., None, None] => {
            stones.iter().all(|&owner| owner == Some(Mover))
        }
        _ => false,
    }
}
