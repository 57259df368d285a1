//! Which stones a move turns, and the frontier that it leaves.

use super::{Finding, Pair, Part};
use crate::reversi::coach::features::wall;
use crate::reversi::coach::line::Line;
use crate::reversi::coach::reason::Reason;
use crate::reversi::coach::reason::Side::{self, Mover, Opponent};

/// Fewer stones than this are no wall.
const SHORTEST_WALL: usize = 4;

/// With no more squares empty than this, a frontier does little harm.
const LATE_EMPTIES: usize = 16;

/// With no more than this, so many moves are quiet that it is no merit.
const QUIET_EMPTIES: usize = 20;

const FRONTIER: Part = |has| &has.frontier;

/// How many more frontier stones the worse line leaves the mover.
fn exposed(pair: Pair<'_>, length: usize) -> i32 {
    -pair.gain(FRONTIER, Mover, length)
}

pub(super) fn greed(pair: Pair<'_>) -> Option<Finding> {
    let [worse, better] = pair.both(Line::flips);
    let is_early = 2 * pair.worse.empties() >= pair.worse.board(0).size().area();
    (is_early && worse.len() >= better.len() + 3 && exposed(pair, 1) >= 2)
        .then(|| Finding::counting(Reason::Greed, Mover, 1, [worse, better]))
}

pub(super) fn loud(pair: Pair<'_>) -> Option<Finding> {
    let [worse, better] = pair.both(Line::outer_flips);
    let matters = pair.worse.empties() > QUIET_EMPTIES && exposed(pair, 1) > 0;
    (matters && better.is_empty() && worse.len() >= 2).then(|| {
        let mut finding = Finding::marking(Reason::Loud(worse.len()), worse, [1, 1]);
        finding.on_better.marks = pair.better.flips();
        finding
    })
}

pub(super) fn breaks_wall(pair: Pair<'_>) -> Option<Finding> {
    let ([worse, better], ways) = (pair.both(Line::flips), pair.both(Line::opened));
    if ways[0].len() < ways[1].len() + 2 {
        return None;
    }
    let mut walls = worse.iter().map(|&stone| wall(pair.worse.board(0), stone));
    let wall = walls.find(|wall| {
        wall.len() >= SHORTEST_WALL && !wall.iter().any(|stone| better.contains(stone))
    })?;
    let reason = Finding::counting(Reason::BreaksWall, Opponent, 1, ways).reason;
    Some(Finding::marking(reason, wall, [1, 1]))
}

pub(super) fn frontier_now(pair: Pair<'_>) -> Option<Finding> {
    (pair.worse.empties() > LATE_EMPTIES && exposed(pair, 1) >= 2).then(|| frontier(pair, Mover, 1))
}

pub(super) fn frontier_later(pair: Pair<'_>) -> Option<Finding> {
    let lengths = pair.lengths().filter(|length| length + LATE_EMPTIES < pair.worse.empties());
    let mut worse_off = lengths.filter(|&length| pair.net_gain(FRONTIER, length) <= -3);
    worse_off.find_map(|length| {
        let side = Side::BOTH.into_iter().find(|&side| pair.gain(FRONTIER, side, length) <= -3)?;
        Some(frontier(pair, side, length))
    })
}

fn frontier(pair: Pair<'_>, side: Side, length: usize) -> Finding {
    Finding::counting(Reason::Frontier, side, length, pair.squares(FRONTIER, side, length))
}
