//! Why the best move is good.

use super::features::{flanks, is_corner, touches_empty};
use super::line::{HORIZON, Line};
use super::mistake::gives_corner;
use super::reason::{Explanation, Reason};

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
    wins_corner(best, second)
        .or_else(|| keeps_parity(best, second))
        .or_else(|| {
            let replies = best.replies(1);
            let fewest = others.iter().all(|other| other.replies(1).len() > replies.len());
            fewest.then(|| at_once(Reason::Restricts(replies.len()), replies))
        })
        .or_else(|| {
            let corner = gives_corner(second, best)?.marks;
            Some(at_once(Reason::GuardsCorner(corner[0]), corner))
        })
        .or_else(|| {
            let flips = best.flips();
            let after = best.positions[1].board();
            let quiet = !flips.iter().any(|&stone| touches_empty(after, stone));
            (quiet && !best.ends_the_game()).then(|| at_once(Reason::Quiet, flips))
        })
        .unwrap_or_else(|| best.explain(Reason::Line, HORIZON / 2, Vec::new()))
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
