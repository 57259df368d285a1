//! The coach is held to brute force wherever a board is small enough.

mod boards;
mod guesses;
mod hints;
mod odds;
mod reviews;

use super::Sight;
use crate::common::{Cell, Grid, Random, Size};
use crate::mines::rules::{Layout, Tile};

/// Rows joined by `/`.
fn sight(rows: &str, mines: u16) -> Sight {
    Sight::parse(rows.split('/'), mines).unwrap()
}

fn cells<const N: usize>(cells: [[u8; 2]; N]) -> Vec<Cell> {
    cells.map(Cell::from).into()
}

/// A random board with some of its safe cells open, whether or not a game could get there.
fn scattered(size: Size, mined: f64, open: f64, random: &mut Random) -> (Layout, Sight) {
    let layout = Layout::new(Grid::from_fn(size, |_| random.unit() < mined));
    let tiles = Grid::from_fn(size, |cell| {
        let is_open = !layout.is_mine(cell) && random.unit() < open;
        if is_open { Tile::Open(layout.count(cell)) } else { Tile::BLANK }
    });
    let mines = layout.mine_count() as u16;
    (layout, Sight { tiles, mines })
}

fn covered(sight: &Sight) -> Vec<Cell> {
    sight.tiles.size().cells().filter(|&cell| sight.number(cell).is_none()).collect()
}

/// The bit of each of `among` that passes the test.
fn mask(among: &[Cell], test: impl Fn(Cell) -> bool) -> u32 {
    among.iter().enumerate().map(|(bit, &cell)| u32::from(test(cell)) << bit).sum()
}

/// Every layout that fits, as bits in the order of [`covered`].
fn fitting_layouts(sight: &Sight) -> Vec<u32> {
    let covered = covered(sight);
    let touching = |number: Cell| mask(&covered, |cell| cell.distance(number) == 1);
    let numbers = sight.tiles.size().cells();
    let mut counts: Vec<(u32, u32)> =
        numbers.filter_map(|cell| Some((touching(cell), sight.number(cell)?.into()))).collect();
    counts.insert(0, (u32::MAX, sight.mines.into()));
    let fits =
        |layout: &u32| counts.iter().all(|&(cells, count)| (layout & cells).count_ones() == count);
    (0..1 << covered.len()).filter(fits).collect()
}

/// Positions with few enough covered cells for brute force.
fn small_positions(seed: u64, most_covered: usize) -> impl Iterator<Item = Sight> {
    let mut random = Random::new(seed);
    let positions = std::iter::repeat_with(move || {
        let size = Size::new(2 + random.below(6) as u8, 1 + random.below(5) as u8);
        scattered(size, 0.1 + 0.3 * random.unit(), 0.2 + 0.6 * random.unit(), &mut random).1
    });
    positions.filter(move |sight| covered(sight).len() <= most_covered)
}
