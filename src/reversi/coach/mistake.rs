//! Why a move is worse than the best.
//!
//! Each reason is something that happens in the line of the move that was played and doesn't
//! in the line of the best move.

use super::features::{flanks, is_corner, wall};
use super::line::{HORIZON, Line};
use super::reason::{Explanation, Reason};
use crate::common::Cell;

/// Fewer stones than this are no wall.
const SHORTEST_WALL: usize = 4;

/// A wedge or a way through a wall must be used within this many moves to be the move's fault.
const SOON: usize = 4;

pub(super) fn explain(played: &Line, best: &Line) -> Explanation {
    // A wedge is usually how a later corner is lost, so only a corner lost at once comes before it.
    let corner = gives_corner(played, best);
    corner
        .clone()
        .filter(|corner| corner.line.len() == 2)
        .or_else(|| opens_wedge(played, best))
        .or(corner)
        .or_else(|| misses_corner(played, best))
        .or_else(|| loses_parity(played, best))
        .or_else(|| breaks_wall(played, best))
        .or_else(|| loses_mobility(played, best))
        .unwrap_or_else(|| played.explain(Reason::Line, HORIZON - 1, Vec::new()))
}

pub(super) fn gives_corner(played: &Line, best: &Line) -> Option<Explanation> {
    let (index, corner) = played.corners(false).find(|&(index, corner)| {
        index < HORIZON && best.reaches(index) && !best.has(false, corner)
    })?;
    // Trading one corner for another gives nothing up.
    let worse = played.corner_lead(usize::MAX) < best.corner_lead(usize::MAX);
    worse.then(|| played.explain(Reason::GivesCorner(corner), index, vec![corner]))
}

fn misses_corner(played: &Line, best: &Line) -> Option<Explanation> {
    let corner = best.first();
    let missed = is_corner(best.start().board(), corner) && !played.has(true, corner);
    (missed && played.reaches(2))
        .then(|| played.explain(Reason::MissesCorner(corner), 2, vec![corner]))
}

fn opens_wedge(played: &Line, best: &Line) -> Option<Explanation> {
    played.moves_by(false).take_while(|&(index, _)| index < SOON).find_map(|(index, gap)| {
        let (colour, stones) = flanks(played.positions[index].board(), gap)?;
        let wedges = |(index, cell): (usize, Cell)| {
            cell == gap && flanks(best.positions[index].board(), gap).is_some()
        };
        let avoidable = best.reaches(index) && !best.moves_by(false).any(wedges);
        (colour == played.mover && avoidable).then(|| {
            played.explain(Reason::OpensWedge(gap), index, vec![stones[0], gap, stones[1]])
        })
    })
}

fn loses_parity(played: &Line, best: &Line) -> Option<Explanation> {
    [played.first(), best.first()].into_iter().find_map(|cell| {
        let region = played.small_region(cell)?;
        let last = played.last_in(&region)?;
        let lost = !played.is_own(last) && best.is_own(best.last_in(&region)?);
        lost.then(|| played.explain(Reason::LosesParity(region.len()), last, region))
    })
}

fn breaks_wall(played: &Line, best: &Line) -> Option<Explanation> {
    let board = played.start().board();
    let (flips, best_flips) = (played.flips(), best.flips());
    let mut walls = flips.iter().map(|&stone| wall(board, stone));
    let wall = walls.find(|wall| {
        wall.len() >= SHORTEST_WALL && !wall.iter().any(|stone| best_flips.contains(stone))
    })?;
    let (before, after, instead) = (played.replies(0), played.replies(1), best.replies(1));
    let is_new = |cell: Cell| {
        let by_the_break = |stone: &Cell| flips.contains(stone) && stone.distance(cell) == 1;
        after.contains(&cell)
            && !before.contains(&cell)
            && !instead.contains(&cell)
            && wall.iter().any(by_the_break)
    };
    let (index, way) =
        played.moves_by(false).find(|&(index, cell)| index < SOON && is_new(cell))?;
    (after.len() > instead.len()).then(|| played.explain(Reason::BreaksWall(way), index, wall))
}

pub(super) fn loses_mobility(played: &Line, best: &Line) -> Option<Explanation> {
    // Positions are compared only where the same colour has just moved in both lines.
    let common = (0..played.moves.len().min(best.moves.len()).min(SOON))
        .take_while(|&index| played.is_own(index) == best.is_own(index))
        .count();
    if common < 2 || played.is_own(1) {
        return None;
    }
    let lead = |line: &Line| line.choices(common).len() as i32 - line.replies(common).len() as i32;
    if lead(played) >= lead(best) {
        return None;
    }
    let (replies, choices) = (played.replies(1), played.choices(2));
    let (best_replies, best_choices) = (best.replies(1).len(), best.choices(2).len());
    let given = replies.len().saturating_sub(best_replies);
    let lost = best_choices.saturating_sub(choices.len());
    if given.max(lost) < 2 {
        None
    } else if given >= lost {
        let reason = Reason::GivesMoves { after: replies.len(), instead: best_replies };
        Some(played.explain(reason, 0, replies))
    } else {
        let reason = Reason::LosesMoves { after: choices.len(), instead: best_choices };
        Some(played.explain(reason, 1, choices))
    }
}
