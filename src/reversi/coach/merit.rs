//! Why the best move is good.

use super::features::{flanks, is_corner, touches_empty};
use super::line::{HORIZON, Line};
use super::mistake::{gives_corner, loses_mobility};
use super::reason::{Explanation, Reason};
use crate::common::Cell;
use crate::reversi::rules::Square;

/// How many moves of the line a hint shows when it has no simple reason.
const SHOWN: usize = 4;

/// `others` are the lines of the other legal moves, the best first.
pub(super) fn explain(best: &Line, others: &[Line]) -> Explanation {
    let at_once = |reason, marks| best.explain(reason, 0, marks);
    let Some(second) = others.first() else { return at_once(Reason::OnlyMove, Vec::new()) };
    let board = best.start().board();
    if is_corner(board, best.first()) {
        return at_once(Reason::TakesCorner, Vec::new());
    }
    if best.is_own(1) {
        return at_once(Reason::ForcesPass, Vec::new());
    }
    if let Some((colour, stones)) = flanks(board, best.first())
        && colour != best.mover
    {
        return at_once(Reason::Wedges, stones.to_vec());
    }
    let least = |squares: fn(&Line) -> Vec<Cell>, reason: fn(usize) -> Reason| {
        let own = squares(best);
        let counts: Vec<usize> = others.iter().map(|other| squares(other).len()).collect();
        let more = counts.iter().filter(|&&count| count > own.len()).count();
        let stands_out = counts.iter().all(|&count| count >= own.len()) && 2 * more > counts.len();
        stands_out.then(|| at_once(reason(own.len()), own))
    };
    wins_corner(best, second)
        .or_else(|| keeps_parity(best, second))
        .or_else(|| guards_corner(best, second))
        .or_else(|| least(|line| line.replies(1), Reason::Restricts))
        .or_else(|| quiet(best))
        .or_else(|| keeps_moves(best, second))
        .or_else(|| least(Line::frontier, Reason::Compact))
        .unwrap_or_else(|| best.explain(Reason::Line, SHOWN - 1, Vec::new()))
}

fn guards_corner(best: &Line, second: &Line) -> Option<Explanation> {
    let corner = gives_corner(second, best)?.marks;
    Some(best.explain(Reason::GuardsCorner(corner[0]), 0, corner))
}

fn quiet(best: &Line) -> Option<Explanation> {
    let (flips, after) = (best.flips(), &best.positions[1]);
    let inside = !flips.iter().any(|&stone| touches_empty(after.board(), stone));
    // Near the end nearly every move is quiet, and that is no longer a merit.
    let matters = after.count(Square::Empty) > 2 * HORIZON;
    (inside && matters).then(|| best.explain(Reason::Quiet, 0, flips))
}

fn keeps_moves(best: &Line, second: &Line) -> Option<Explanation> {
    let Reason::LosesMoves { after, instead } = loses_mobility(second, best)?.reason else {
        return None;
    };
    Some(best.explain(Reason::KeepsMoves { after: instead, instead: after }, 1, best.choices(2)))
}

fn wins_corner(best: &Line, second: &Line) -> Option<Explanation> {
    let (index, corner) = best.corners(true).find(|&(index, corner)| {
        index < HORIZON && second.reaches(index) && !second.has(true, corner)
    })?;
    (best.corner_lead(index + 2) > 0)
        .then(|| best.explain(Reason::WinsCorner(corner), index, vec![corner]))
}

fn keeps_parity(best: &Line, second: &Line) -> Option<Explanation> {
    let region = best.small_region(best.first())?;
    let last = best.last_in(&region)?;
    let kept = best.is_own(last) && !second.is_own(second.last_in(&region)?);
    kept.then(|| best.explain(Reason::KeepsParity(region.len()), last, region))
}
