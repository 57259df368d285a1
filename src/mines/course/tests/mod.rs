//! The coach's solver shares no code with an exercise's own search, so each checks the other.

mod judging;
mod lessons;

use super::{Claim, Exercise, Miss};
use crate::common::{Cell, Grid};
use crate::mines::coach::{Means, Odds, Sight};
use crate::mines::rules::{Layout, Move, Position, Tile};

/// Has the solver confirm the verdict on opening, and on flagging, each covered cell.
fn check_verdicts(exercise: &Exercise, position: &Position) {
    let sight = Sight::of(position);
    let odds = Odds::of(&sight).unwrap();
    let means = if exercise.counter { Means::MineCount } else { Means::AllNumbers };
    let safe = means.safe_cells(&sight);
    let risk = |cell: Cell| odds.probability(cell).unwrap();
    let blank = || sight.tiles.iter().filter(|(_, tile)| **tile == Tile::BLANK).map(|it| it.0);
    let lowest = blank().map(risk).fold(1.0, f64::min);
    for tried in blank().flat_map(|cell| [Move::Open(cell), super::exercise::flag(cell)]) {
        let cell = tried.cell().unwrap();
        let verdict = exercise.judge(position, &tried).unwrap();
        let is_confirmed = match &verdict {
            Ok(()) if exercise.task == super::Task::Guess && tried.opens() => {
                safe.is_empty() && risk(cell) < lowest + 0.055
            }
            Ok(()) if exercise.task.points_with(&tried) => odds.fifty_fifties().contains(&cell),
            Ok(()) if tried.opens() => safe.contains(&cell),
            Ok(()) => risk(cell) == 1.0,
            Err(Miss::Proven(Claim { is_mine: true, .. }, _)) => tried.opens() && risk(cell) == 1.0,
            Err(Miss::Proven(..) | Miss::NoChord) => safe.contains(&cell),
            Err(Miss::Possible(_, mines)) => {
                mines.contains(&cell) == tried.opens() && fits(mines, &sight, exercise.counter)
            }
            Err(Miss::Riskier { risk: said, safest, .. }) => {
                (f64::from(said.percent()) - 100.0 * risk(cell)).abs() <= 1.0
                    && risk(cell) >= risk(*safest) + 0.04
            }
            Err(Miss::NoFiftyFifty(_)) => !odds.fifty_fifties().contains(&cell),
            Err(Miss::TooFewFlags { .. }) => false,
        };
        assert!(is_confirmed, "{}: {tried:?} is judged {verdict:?}", exercise.board);
    }
}

/// Whether these mines and the flagged ones give every number, and the total if that shows.
fn fits(mines: &[Cell], sight: &Sight, has_counter: bool) -> bool {
    let is_mine = |cell| mines.contains(&cell) || sight.tiles[cell] == Tile::FLAG;
    let layout = Layout::new(Grid::from_fn(sight.tiles.size(), is_mine));
    let is_met = |(cell, tile): (Cell, &Tile)| match *tile {
        Tile::Open(number) => !layout.is_mine(cell) && layout.count(cell) == number,
        _ => true,
    };
    sight.tiles.iter().all(is_met)
        && (!has_counter || layout.mine_count() == usize::from(sight.mines))
}
