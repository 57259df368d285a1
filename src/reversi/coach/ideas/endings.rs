//! Stable discs, and who moves last.

use super::{Drawing, Finding, Pair, Part};
use crate::reversi::coach::features::region;
use crate::reversi::coach::line::Line;
use crate::reversi::coach::reason::Reason;
use crate::reversi::coach::reason::Side::{self, Mover, Opponent};
use crate::reversi::coach::worth::FEWEST_EMPTIES;

const STABLE: Part = |has| &has.stable;

/// Parity is worth counting only in regions of at most this many squares.
const LARGEST_REGION: usize = 7;

/// With more squares empty, the last move of the game is too far off to aim for.
const LAST_MOVE_EMPTIES: usize = 12;

pub(super) fn stable(pair: Pair<'_>) -> Option<Finding> {
    let lengths = pair.lengths().filter(|length| length + FEWEST_EMPTIES <= pair.worse.empties());
    // A difference that is made up again within the horizon is only a matter of order.
    let at_last = pair.net_gain(STABLE, lengths.clone().next_back()?);
    let least = (at_last / 2).max(2);
    lengths.into_iter().find_map(|length| {
        let side = Side::BOTH.into_iter().max_by_key(|&side| pair.gain(STABLE, side, length))?;
        (pair.gain(STABLE, side, length) >= 2 && pair.net_gain(STABLE, length) >= least).then(
            || Finding::counting(Reason::Stable, side, length, pair.squares(STABLE, side, length)),
        )
    })
}

pub(super) fn parity(pair: Pair<'_>) -> Option<Finding> {
    pair.both(Line::first).into_iter().find_map(|cell| {
        let squares = region(pair.worse.board(0), cell);
        if !(2..=LARGEST_REGION).contains(&squares.len()) || squares.len() == pair.worse.empties() {
            return None;
        }
        let last_place = |line: &Line| {
            let place = |cell| line.moves.iter().position(|other| other == cell);
            squares.iter().try_fold(0, |last, cell| Some(place(cell)?.max(last)))
        };
        let [worse, better] = [last_place(pair.worse)?, last_place(pair.better)?];
        let lost =
            pair.worse.turn(worse) == Some(Opponent) && pair.better.turn(better) == Some(Mover);
        lost.then(|| {
            Finding::marking(Reason::Parity(squares.len()), squares, [worse + 1, better + 1])
        })
    })
}

pub(super) fn last_move(pair: Pair<'_>) -> Option<Finding> {
    let last = |line: &Line| line.turn(line.moves.len() - 1).filter(|_| line.ends_the_game());
    if pair.worse.empties() > LAST_MOVE_EMPTIES || pair.both(last) != [Some(Opponent), Some(Mover)]
    {
        return None;
    }
    let [on_worse, on_better] = pair.both(|line| {
        let length = line.moves.len();
        Drawing { length, marks: line.moves[length - 1..].to_vec() }
    });
    Some(Finding { reason: Reason::LastMove, on_worse, on_better })
}
