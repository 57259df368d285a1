//! Chooses a guess. The safest cell is often not the one that wins most games.

mod endgame;
mod fifty_fifty;
mod lookahead;

pub(super) use fifty_fifty::unavoidable;

use super::answers::{Merit, Risk};
use super::count::{Counter, parts};
use super::knowledge::{Spot, State};
use super::odds::Odds;

/// With no more layouts than this, the whole game tree is searched. Ten times as many won no more games.
const ENDGAME_LAYOUTS: usize = 1000;
/// The largest pocket that is searched as a game of its own.
const POCKET_CELLS: usize = 24;

/// The best cell to open where none is proven safe, and why.
pub(super) fn best(odds: &Odds, counter: &mut Counter) -> Option<(Spot, Merit)> {
    let known = &odds.known;
    let safest = odds.safest()?;
    let Some(layouts) = odds.layouts else {
        return Some((safest, Merit::Estimated));
    };
    if let Some(&spot) = unavoidable(known).first() {
        return Some((spot, Merit::Unavoidable));
    }
    if layouts.at_most(ENDGAME_LAYOUTS) {
        let cells: Vec<Spot> = known.spots(State::Unknown).collect();
        if let Some((spot, chance)) = endgame::solve(known, &cells, Some(known.mines_left())) {
            return Some((spot, Merit::Endgame { percent: Risk::of(chance).percent() }));
        }
    }
    if let Some(spot) = sealed_off(odds) {
        return Some((spot, Merit::Unavoidable));
    }
    let spot = lookahead::best(odds, layouts, counter).unwrap_or(safest);
    let lowest = Risk::of(odds.at(safest));
    let is_safest = Risk::of(odds.at(spot)) == lowest;
    Some((spot, if is_safest { Merit::Safest } else { Merit::Revealing { lowest } }))
}

/// The best guess in a pocket that is a game of its own: nothing outside touches it, and it holds
/// a known number of mines.
fn sealed_off(odds: &Odds) -> Option<Spot> {
    let known = &odds.known;
    parts(known).into_iter().find_map(|clues| {
        let mut cells = Vec::new();
        for spot in clues.iter().flat_map(|&clue| known.unknown_around(clue)) {
            if !cells.contains(&spot) {
                cells.push(spot);
            }
            if cells.len() > POCKET_CELLS {
                return None;
            }
        }
        let mut touched = cells.iter().flat_map(|&spot| known.unknown_around(spot));
        let sealed = touched.all(|spot| cells.contains(&spot));
        sealed.then(|| endgame::solve(known, &cells, None)).flatten().map(|(spot, _)| spot)
    })
}
