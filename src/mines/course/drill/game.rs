//! The games that drills are cut from.

use crate::common::{Cell, Random};
use crate::mines::coach::{Glance, Means, Odds, Sight};
use crate::mines::course::cut::{laid, open, simplest_safe_cells};
use crate::mines::rules::{Field, FirstClick, Layout, Position, Status, Tile};

/// The positions of a random board, in the hands of a player who always does the simplest thing
/// and whose guesses are lucky.
pub(super) fn played(field: Field, random: &mut Random) -> Vec<Position> {
    let start = field.size().cell(random.below(field.size().area()));
    let layout = Layout::random(field, start, FirstClick::Opening, random);
    let mut position = laid(layout).expect("the layout is of a field");
    open(&mut position, [start]);
    let mut positions = Vec::new();
    while position.status() == Status::Playing {
        positions.push(position.clone());
        let safe = simplest_safe_cells(&Sight::of(&position), Means::MineCount);
        let Some(cells) = safe.or_else(|| Some(vec![lucky_guess(&position)?])) else { break };
        open(&mut position, cells);
    }
    positions
}

/// The cell with the least risk, of those that have no mine.
fn lucky_guess(position: &Position) -> Option<Cell> {
    let (layout, odds) = (position.layout()?, Odds::of(&Sight::of(position)).ok()?);
    let safe = layout.size().cells().filter(|&cell| !layout.is_mine(cell));
    let risks = safe.filter_map(|cell| Some((cell, odds.probability(cell)?)));
    risks.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(cell, _)| cell)
}

/// Where the numbers prove no cell safe, the undecided cells beside them.
pub(super) fn dead_ends(sight: &Sight) -> Vec<Cell> {
    if simplest_safe_cells(sight, Means::AllNumbers).is_some() {
        return Vec::new();
    }
    let (size, mines) = (sight.tiles.size(), Glance::at(sight).mines());
    let is_open = |cell| matches!(sight.tiles[cell], Tile::Open(_));
    let undecided = size.cells().filter(|&cell| !is_open(cell) && !mines.contains(&cell));
    undecided.filter(|&cell| size.neighbours(cell).any(is_open)).collect()
}
