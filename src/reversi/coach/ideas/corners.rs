//! Corners, the squares beside them, and the diagonals that lead to them.

use std::ops::RangeInclusive;

use super::{Finding, Pair, ends, up_to};
use crate::common::Cell;
use crate::reversi::coach::features::{corner_beside, is_on_edge, spans};
use crate::reversi::coach::line::{HORIZON, Line};
use crate::reversi::coach::reason::Side::{self, Mover, Opponent};
use crate::reversi::coach::reason::{Reason, Taken};

/// A corner that is taken later than this is too far off to lay at one move's door, unless the
/// move is beside it.
const LATEST: usize = 14;

pub(super) fn x_square(pair: Pair<'_>) -> Option<Finding> {
    beside_corner(pair, false, |corner, lost| Reason::XSquare { corner, lost })
}

pub(super) fn c_square(pair: Pair<'_>) -> Option<Finding> {
    beside_corner(pair, true, |corner, lost| Reason::CSquare { corner, lost })
}

fn beside_corner(
    Pair { worse, better }: Pair<'_>,
    on_edge: bool,
    reason: fn(Cell, Option<usize>) -> Reason,
) -> Option<Finding> {
    let (board, square) = (worse.board(0), worse.first());
    let corner = corner_beside(board, square).filter(|_| is_on_edge(board, square) == on_edge)?;
    if corner_beside(board, better.first()).is_some() || worse.takes(Mover, corner).is_some() {
        return None;
    }
    let kept_until = better.takes(Opponent, corner).unwrap_or(better.reach());
    let lost = worse.takes(Opponent, corner).filter(|&place| place < kept_until);
    let shown = up_to(lost.unwrap_or(0), Opponent);
    Some(Finding::marking(reason(corner, lost), vec![square, corner], shown))
}

pub(super) fn gives_now(pair: Pair<'_>) -> Option<Finding> {
    taken(pair, Opponent, 1..=1, Reason::GivesCorner)
}

pub(super) fn gives(pair: Pair<'_>) -> Option<Finding> {
    taken(pair, Opponent, 1..=LATEST, Reason::GivesCorner)
}

pub(super) fn misses_now(pair: Pair<'_>) -> Option<Finding> {
    taken(pair, Mover, 0..=0, Reason::MissesCorner)
}

pub(super) fn misses(pair: Pair<'_>) -> Option<Finding> {
    taken(pair, Mover, 0..=LATEST, Reason::MissesCorner)
}

fn taken(
    pair: Pair<'_>,
    side: Side,
    places: RangeInclusive<usize>,
    reason: fn(Taken) -> Reason,
) -> Option<Finding> {
    let (later, corner) = pair.favouring(side).0.corners(side).find(|&(place, corner)| {
        places.contains(&place) && pair.takes_only_there(side, corner).is_some()
    })?;
    Some(Finding::marking(reason(Taken { corner, later }), vec![corner], up_to(later, side)))
}

pub(super) fn loses_diagonal(pair: Pair<'_>) -> Option<Finding> {
    diagonal(pair, Mover, Opponent, Reason::LosesDiagonal)
}

pub(super) fn leaves_diagonal(pair: Pair<'_>) -> Option<Finding> {
    diagonal(pair, Opponent, Mover, Reason::LeavesDiagonal)
}

/// In one line `holder` has a diagonal to itself after the reply. In the other `taker` has a stone
/// on it, and soon takes the corner.
fn diagonal(
    pair: Pair<'_>,
    holder: Side,
    taker: Side,
    reason: fn(Cell) -> Reason,
) -> Option<Finding> {
    let (held, cut) = pair.favouring(holder);
    let board = held.board(0);
    let diagonals = spans(board).into_iter().filter(|span| !is_on_edge(board, span[1]));
    diagonals.into_iter().find_map(|span| {
        let has_stone = |line: &Line| span.iter().any(|&cell| line.owner(2, cell) == Some(taker));
        let x_squares = [span[1], span[span.len() - 2]];
        let (corner, _) = ends(&span).into_iter().zip(x_squares).find(|&(corner, x_square)| {
            held.owner(2, corner).is_none() && held.owner(2, x_square) == Some(holder)
        })?;
        let place = pair.takes_only_there(taker, corner).filter(|&place| place <= HORIZON)?;
        (!has_stone(held) && has_stone(cut))
            .then(|| Finding::marking(reason(corner), span.clone(), up_to(place, taker)))
    })
}
