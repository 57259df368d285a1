//! The games that drills are cut from.

use crate::common::{Cell, Random};
use crate::mines::coach::{Means, Odds, Sight};
use crate::mines::course::cut::{laid, open};
use crate::mines::rules::{Field, FirstClick, Layout, Position, Status};

/// Plays a random board as a player who always does the simplest thing, and whose guesses are
/// lucky. It gives the positions where the `exhausted` means prove nothing.
pub(super) fn played(field: Field, exhausted: Option<Means>, random: &mut Random) -> Vec<Position> {
    let start = field.size().cell(random.below(field.size().area()));
    let layout = Layout::random(field, start, FirstClick::Opening, random);
    let mut position = laid(layout).expect("the layout is of a field");
    open(&mut position, [start]);
    let mut positions = Vec::new();
    while position.status() == Status::Playing {
        let simplest = Means::MineCount.simplest(&Sight::of(&position));
        if simplest.as_ref().is_none_or(|&(means, _)| Some(means) > exhausted) {
            positions.push(position.clone());
        }
        let cells = simplest.map_or_else(|| vec![lucky_guess(&position)], |(_, safe)| safe);
        open(&mut position, cells);
    }
    positions
}

/// The cell with the least risk, of those that have no mine.
fn lucky_guess(position: &Position) -> Cell {
    let odds = Odds::of(&Sight::of(position)).expect("true numbers can be met");
    let is_safe = |&cell: &Cell| position.layout().is_some_and(|layout| !layout.is_mine(cell));
    let safe = position.field().size().cells().filter(is_safe);
    let risks = safe.filter_map(|cell| Some((cell, odds.probability(cell)?)));
    risks.min_by(|a, b| a.1.total_cmp(&b.1)).expect("a game in play has a safe cell left").0
}
