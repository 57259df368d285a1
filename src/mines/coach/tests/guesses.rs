use std::collections::HashMap;

use super::{covered, fitting_layouts, mask, sight, small_positions};
use crate::common::{Cell, Random};
use crate::mines::coach::{Merit, Odds, Risk, autoplay};
use crate::mines::rules::{Field, FirstClick, Layout};

/// Perfect play by the plainest search: every move against every layout.
struct Oracle {
    neighbours: Vec<u32>,
    memo: HashMap<Vec<u32>, usize>,
}

impl Oracle {
    fn wins(&mut self, layouts: Vec<u32>) -> usize {
        if layouts.len() <= 1 {
            return layouts.len();
        } else if let Some(&wins) = self.memo.get(&layouts) {
            return wins;
        }
        let wins = (0..self.neighbours.len())
            .filter_map(|cell| self.wins_after(&layouts, cell))
            .max()
            .unwrap();
        self.memo.insert(layouts, wins);
        wins
    }

    /// `None` for a move that changes nothing.
    fn wins_after(&mut self, layouts: &[u32], cell: usize) -> Option<usize> {
        let mut by_number = vec![Vec::new(); 9];
        for &layout in layouts.iter().filter(|&layout| layout >> cell & 1 == 0) {
            by_number[(layout & self.neighbours[cell]).count_ones() as usize].push(layout);
        }
        let tells = by_number.iter().all(|part| part.len() < layouts.len());
        tells.then(|| by_number.into_iter().map(|part| self.wins(part)).sum())
    }
}

#[test]
fn with_few_layouts_left_the_guess_is_perfect() {
    let mut searched = 0;
    for sight in small_positions(1, 10).take(2500) {
        let odds = Odds::of(&sight).unwrap();
        let Some(guess) = odds.guess().filter(|_| odds.safe_cells().count() == 0) else { continue };
        let (cells, layouts) = (covered(&sight), fitting_layouts(&sight));
        let neighbours = cells.iter().map(|&own| mask(&cells, |cell| cell.distance(own) == 1));
        let mut oracle = Oracle { neighbours: neighbours.collect(), memo: HashMap::new() };
        let best = oracle.wins(layouts.clone());
        let chosen = cells.iter().position(|&cell| cell == guess.cell).unwrap();
        assert_eq!(oracle.wins_after(&layouts, chosen), Some(best), "{sight:?}");
        if let Merit::Endgame { percent } = guess.merit {
            assert_eq!(percent, Risk::of(best as f64 / layouts.len() as f64).percent());
            searched += 1;
        }
    }
    assert!(searched > 300);
}

#[test]
fn a_coin_flip_that_nothing_can_settle_is_taken_before_safer_cells() {
    // The 1 and the 4 leave one mine in the top two cells of the first column, with mines below.
    let rows = ".11......./.44......./........../..........";
    let guess = Odds::of(&sight(rows, 9)).unwrap().guess().unwrap();
    assert_eq!((guess.merit, guess.risk), (Merit::Unavoidable, Risk::Percent(50)));
    assert!(guess.cell.column == 0 && guess.cell.row < 2);
}

#[test]
fn an_untouched_board_is_opened_in_a_corner() {
    let rows = vec![".".repeat(30); 16].join("/");
    let Cell { row, column } = Odds::of(&sight(&rows, 99)).unwrap().best().unwrap();
    assert!([0, 15].contains(&row) && [0, 29].contains(&column));
}

#[test]
fn autoplay_wins_about_two_expert_games_in_five() {
    let (mut random, corner) = (Random::new(2), Cell::new(0, 0));
    let boards =
        (0..300).map(|_| Layout::random(Field::EXPERT, corner, FirstClick::Safe, &mut random));
    let wins = boards.filter(|layout| autoplay(layout, corner)).count();
    assert!((100..=148).contains(&wins), "{wins}");
}

#[test]
fn autoplay_cannot_see_the_mines() {
    let wins = ["*./../..", ".*/../.."]
        .map(|rows| autoplay(&Layout::parse(rows).unwrap(), Cell::new(2, 0)));
    assert_ne!(wins[0], wins[1]);
}
