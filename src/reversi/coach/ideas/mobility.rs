//! Having moves to choose from, and leaving the opponent none.

use super::{Finding, Pair, Part, up_to};
use crate::reversi::coach::line::Line;
use crate::reversi::coach::reason::Reason;
use crate::reversi::coach::reason::Side::{self, Mover, Opponent};

const MOVES: Part = |has| &has.moves;

/// A difference of one move is too small to point at.
const CLEAR: i32 = 2;

/// With no more squares empty than this, everyone has to play beside the corners.
const UNSAFE_EMPTIES: usize = 6;

pub(super) fn tempo(pair: Pair<'_>) -> Option<Finding> {
    let [worse, better] = pair.both(Line::opened);
    (better.is_empty() && worse.len() >= CLEAR as usize)
        .then(|| Finding::marking(Reason::LosesTempo(worse.len()), worse, [1, 1]))
}

pub(super) fn gives_access(pair: Pair<'_>) -> Option<Finding> {
    let Pair { worse, better } = pair;
    let reply = *worse.moves.get(1).filter(|reply| worse.opened().contains(reply))?;
    let is_denied = reply != better.first() && !better.holding(Opponent, 1).moves.contains(&reply);
    (is_denied && pair.lengths().contains(&2) && pair.net_gain(MOVES, 2) >= CLEAR)
        .then(|| Finding::marking(Reason::GivesAccess(reply), vec![reply], up_to(1, Opponent)))
}

pub(super) fn loses_access(pair: Pair<'_>) -> Option<Finding> {
    let Pair { worse, better } = pair;
    let next = *better.moves.get(2).filter(|_| pair.turn(2) == Some(Mover))?;
    let is_denied =
        worse.owner(2, next).is_none() && !worse.holding(Mover, 2).moves.contains(&next);
    (is_denied && pair.lengths().contains(&4) && pair.net_gain(MOVES, 4) >= CLEAR)
        .then(|| Finding::marking(Reason::LosesAccess(next), vec![next], [2, 3]))
}

pub(super) fn moves_now(pair: Pair<'_>) -> Option<Finding> {
    let soon = pair.lengths().take(2);
    fewer_moves(pair, soon.filter(|&length| pair.net_gain(MOVES, length) >= 0))
}

pub(super) fn moves_later(pair: Pair<'_>) -> Option<Finding> {
    let later = pair.lengths().skip(2);
    fewer_moves(pair, later.filter(|&length| pair.net_gain(MOVES, length) >= CLEAR))
}

/// Where the side to move differs most between the lines, and of those the earliest.
fn fewer_moves(pair: Pair<'_>, lengths: impl Iterator<Item = usize>) -> Option<Finding> {
    let turns = lengths.filter_map(|length| Some((length, pair.turn(length)?)));
    let (length, side) = turns.min_by_key(|&(length, side)| -pair.gain(MOVES, side, length))?;
    (pair.gain(MOVES, side, length) >= CLEAR).then(|| {
        Finding::counting(Reason::Mobility, side, length, pair.squares(MOVES, side, length))
    })
}

pub(super) fn no_safe_move(pair: Pair<'_>) -> Option<Finding> {
    let lengths = pair.lengths().filter(|length| length + UNSAFE_EMPTIES < pair.worse.empties());
    lengths.into_iter().find_map(|length| {
        let side = pair.turn(length)?;
        let (spared, cornered) = pair.favouring(side);
        let [spared, cornered] = [spared, cornered].map(|line| line.holding(side, length));
        (cornered.safe_moves.is_empty() && !spared.safe_moves.is_empty()).then(|| {
            let reason = Reason::NoSafeMove { side, later: length - 1 };
            Finding::marking(reason, cornered.moves.clone(), up_to(length - 1, side.other()))
        })
    })
}

pub(super) fn pass(pair: Pair<'_>) -> Option<Finding> {
    Side::BOTH.into_iter().find_map(|side| {
        // The place of the move that leaves `side` with none.
        let passes = |line: &Line| {
            let moves_again = |&length: &usize| {
                [length - 1, length].map(|length| line.turn(length)) == [Some(side.other()); 2]
            };
            pair.lengths().find(moves_again).map(|length| length - 1)
        };
        let (spared, stuck) = pair.favouring(side);
        let later = passes(stuck).filter(|_| passes(spared).is_none())?;
        let marks = vec![stuck.moves[later]];
        Some(Finding::marking(Reason::Pass { side, later }, marks, up_to(later, side.other())))
    })
}
