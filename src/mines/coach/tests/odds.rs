use serde::Deserialize;

use super::{covered, fitting_layouts, scattered, sight, small_positions};
use crate::common::{Cell, Grid, Random, Size};
use crate::mines::coach::{Impossible, Odds, Risk, Sight};
use crate::mines::rules::{Layout, Tile};

fn probabilities(odds: &Odds) -> Vec<f64> {
    odds.probabilities().values().iter().flatten().copied().collect()
}

/// Within 1e-9, and certain exactly where the truth is.
#[track_caller]
fn assert_odds(sight: &Sight, expected: &[f64]) {
    let odds = Odds::of(sight).unwrap();
    let found = probabilities(&odds);
    assert!(odds.is_exact());
    assert_eq!(found.len(), expected.len());
    for (&found, &expected) in found.iter().zip(expected) {
        assert!((found - expected).abs() < 1e-9, "{found} for {expected} in {sight:?}");
        assert_eq!((found == 0.0, found == 1.0), (expected == 0.0, expected == 1.0), "{sight:?}");
    }
}

#[test]
fn the_total_weighs_the_ways_to_meet_the_numbers() {
    assert_odds(&sight(".1.1...", 1), &[0.0, 1.0, 0.0, 0.0, 0.0]);
    assert_odds(&sight(".1.1...", 2), &[1.0, 2.0, 1.0, 1.0, 1.0].map(|thirds| thirds / 3.0));
    assert_odds(&sight("../11/00", 1), &[0.5, 0.5]);
}

#[test]
fn flags_prove_nothing() {
    for rows in [".../121/000", "F../121/000", ".F./121/000"] {
        assert_odds(&sight(rows, 2), &[1.0, 0.0, 1.0]);
    }
}

#[test]
fn an_impossible_position_is_refused_with_its_cause() {
    let number = |row, column, number| Impossible::Number { cell: Cell::new(row, column), number };
    for (rows, mines, cause) in [
        (".../121/000", 1, Impossible::TooFewMines { mines: 1, least: 2 }),
        (".../121/000", 3, Impossible::TooManyMines { mines: 3, most: 2 }),
        ("...", 4, Impossible::TooManyMines { mines: 4, most: 3 }),
        (".../141/000", 2, number(1, 1, 4)),
        ("11/11", 0, number(0, 0, 1)),
    ] {
        assert_eq!(Odds::of(&sight(rows, mines)).err(), Some(cause), "{rows}");
    }
}

#[test]
fn recorded_positions_have_their_recorded_odds() {
    #[derive(Deserialize)]
    struct Line {
        mines: u16,
        rows: Vec<String>,
        probability: Vec<Vec<Option<f64>>>,
    }

    for line in include_str!("../../../../tests/data/mines/positions.jsonl").lines() {
        let Line { mines, rows, probability } = serde_json::from_str(line).unwrap();
        let expected: Vec<f64> = probability.into_iter().flatten().flatten().collect();
        assert_odds(&sight(&rows.join("/"), mines), &expected);
    }
}

#[test]
fn odds_and_refusals_agree_with_brute_force() {
    let mut random = Random::new(1);
    let mut refused = 0;
    for mut sight in small_positions(2, 14).take(3000) {
        let cell = sight.tiles.size().cell(random.below(sight.tiles.size().area()));
        match random.below(4) {
            0 => sight.mines = random.below(8) as u16,
            1 => sight.tiles[cell] = Tile::Open(random.below(4) as u8),
            _ => {}
        }
        let layouts = fitting_layouts(&sight);
        if layouts.is_empty() {
            refused += 1;
            let fits = |mines| !fitting_layouts(&Sight { mines, ..sight.clone() }).is_empty();
            let blames_a_number =
                matches!(Odds::of(&sight).err().unwrap(), Impossible::Number { .. });
            assert_eq!(blames_a_number, !(0..=14).any(fits), "{sight:?}");
            continue;
        }
        let share = |bit| {
            layouts.iter().filter(|&layout| layout >> bit & 1 == 1).count() as f64
                / layouts.len() as f64
        };
        assert_odds(&sight, &(0..covered(&sight).len()).map(share).collect::<Vec<_>>());
    }
    assert!(refused > 300);
}

#[test]
fn counts_that_overflow_a_float_stay_right() {
    // A lone 1 holds one mine among 8 cells, and the other 9,991 cells share the rest evenly.
    let mut tiles = Grid::filled(Size::new(100, 100), Tile::BLANK);
    tiles[Cell::new(50, 50)] = Tile::Open(1);
    let sight = Sight { tiles, mines: 5000 };
    let risk =
        |cell: Cell| if cell.distance(Cell::new(50, 50)) == 1 { 0.125 } else { 4999.0 / 9991.0 };
    assert_odds(&sight, &covered(&sight).into_iter().map(risk).collect::<Vec<_>>());
}

#[test]
fn the_odds_of_a_huge_board_add_up_to_its_mines() {
    let (layout, sight) = scattered(Size::new(100, 100), 0.2, 0.1, &mut Random::new(3));
    let odds = Odds::of(&sight).unwrap();
    assert!(odds.is_exact());
    assert!((probabilities(&odds).iter().sum::<f64>() - f64::from(sight.mines)).abs() < 1e-6);
    assert!(odds.safe_cells().all(|cell| !layout.is_mine(cell)));
}

#[test]
fn a_tiny_risk_is_not_shown_as_safe() {
    assert_eq!(Risk::of(1e-300), Risk::Percent(1));
    assert_eq!(Risk::of(1.0 - 1e-15), Risk::Percent(99));
    assert_eq!((Risk::of(0.0), Risk::of(1.0)), (Risk::Safe, Risk::Mine));
}

#[test]
fn an_estimate_is_marked_is_close_and_claims_only_what_is_proven() {
    let mut random = Random::new(4);
    for _ in 0..10 {
        let (_, sight) = scattered(Size::new(14, 14), 0.22, 0.3, &mut random);
        let (exact, estimate) = (Odds::of(&sight).unwrap(), Odds::within(&sight, 0).unwrap());
        assert!(exact.is_exact() && !estimate.is_exact());
        let (exact, estimate) = (probabilities(&exact), probabilities(&estimate));
        let pairs = || exact.iter().zip(&estimate);
        assert!(
            pairs()
                .all(|(exact, &estimate)| (0.0 < estimate && estimate < 1.0) || *exact == estimate)
        );
        let error: f64 = pairs().map(|(exact, estimate)| (exact - estimate).abs()).sum();
        assert!(error / (exact.len() as f64) < 0.04, "{error}");
        assert!((estimate.iter().sum::<f64>() - f64::from(sight.mines)).abs() < 0.01);
    }
}

#[test]
fn a_position_beyond_the_budget_is_estimated() {
    // A lattice of numbers ties the whole board together and settles almost nothing.
    let (size, mut random) = (Size::new(40, 40), Random::new(5));
    let is_open = |cell: Cell| cell.row % 2 == 1 && cell.column % 2 == 1;
    let layout = Layout::new(Grid::from_fn(size, |cell| !is_open(cell) && random.unit() < 0.4));
    let tile = |cell| if is_open(cell) { Tile::Open(layout.count(cell)) } else { Tile::BLANK };
    let sight = Sight { tiles: Grid::from_fn(size, tile), mines: layout.mine_count() as u16 };
    let odds = Odds::of(&sight).unwrap();
    assert!(!odds.is_exact());
    assert!(odds.safe_cells().all(|cell| !layout.is_mine(cell)));
    assert!(matches!(Odds::of(&Sight { mines: 9, ..sight }), Err(Impossible::TooFewMines { .. })));
}
