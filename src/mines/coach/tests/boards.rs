use super::{covered, fitting_layouts};
use crate::common::{Cell, Grid, Random, Size};
use crate::mines::coach::answers::Infeasible;
use crate::mines::coach::{Sight, find_start, is_no_guess, no_guess};
use crate::mines::rules::{Field, FirstClick, Layout, Tile};

fn field(width: u8, height: u8, mines: usize) -> Field {
    Field::new(Size::new(width, height), mines).unwrap()
}

fn generate(field: Field, start: Cell, seed: u64) -> Result<Layout, Infeasible> {
    no_guess(field, start, seed, &|| true)
}

/// Plays by brute force, opening only the cells that are safe in every layout that fits.
fn brute_force_finishes(layout: &Layout, start: Cell) -> bool {
    let tiles = Grid::filled(layout.size(), Tile::BLANK);
    let mut sight = Sight { tiles, mines: layout.mine_count() as u16 };
    let mut safe = vec![start];
    while !safe.is_empty() {
        safe.iter().for_each(|&cell| sight.tiles[cell] = Tile::Open(layout.count(cell)));
        let risky = fitting_layouts(&sight).into_iter().fold(0, |risky, layout| risky | layout);
        safe = covered(&sight)
            .into_iter()
            .enumerate()
            .filter(|(bit, _)| risky >> bit & 1 == 0)
            .map(|(_, cell)| cell)
            .collect();
    }
    covered(&sight).len() == layout.mine_count()
}

#[test]
fn the_check_and_the_generator_agree_with_brute_force() {
    let mut random = Random::new(1);
    for seed in 0..150 {
        let (field, start) =
            (field(4, 4, 1 + random.below(6)), Size::new(4, 4).cell(random.below(16)));
        let plain = Layout::random(field, start, FirstClick::Opening, &mut random);
        assert_eq!(is_no_guess(&plain, start), brute_force_finishes(&plain, start), "{plain}");
        assert!(brute_force_finishes(&generate(field, start, seed).unwrap(), start));
    }
}

#[test]
fn every_size_and_first_click_gets_a_board() {
    let mut random = Random::new(2);
    let presets = [Field::BEGINNER, Field::DEFAULT, Field::INTERMEDIATE, Field::EXPERT];
    let odd = [
        field(30, 16, 170),
        field(30, 16, 400),
        field(9, 9, 72),
        field(100, 100, 2200),
        field(100, 1, 20),
        field(3, 3, 8),
    ];
    for field in presets.into_iter().chain(odd) {
        let (size, last) = (field.size(), field.size().area() - 1);
        for start in [0, last, random.below(last), random.below(last)].map(|index| size.cell(index))
        {
            let layout = generate(field, start, random.next_u64()).unwrap();
            assert_eq!(layout.field(), Ok(field));
            assert!(is_no_guess(&layout, start), "{field:?} from {start:?}");
        }
    }
}

#[test]
fn expert_boards_are_not_made_easy() {
    let boards = (0..200).map(|seed| generate(Field::EXPERT, Cell::new(8, 15), seed).unwrap());
    assert!(boards.map(|layout| layout.clearing().bbbv).sum::<usize>() >= 200 * 160);
}

#[test]
fn a_seed_always_gives_the_same_board() {
    let layout = generate(field(9, 5, 14), Cell::new(2, 4), 1).unwrap();
    assert_eq!(layout.write('/'), ".***.*.../*......../*.....*../..*...***/..*....**");
}

#[test]
fn an_infeasible_field_is_refused_with_a_count_that_works() {
    // The first click shows a number, and nothing can tell which of its neighbours is safe.
    let centre = Cell::new(4, 4);
    assert_eq!(generate(field(9, 9, 79), centre, 1), Err(Infeasible { try_mines: 16 }));
    assert!(no_guess(field(30, 16, 170), centre, 1, &|| false).is_err());
}

#[test]
fn a_start_is_found_only_where_no_guess_follows() {
    let coin = Layout::parse("*./../..").unwrap();
    assert!(!is_no_guess(&coin, Cell::new(2, 0)));
    assert!(!is_no_guess(&coin, Cell::new(0, 0)) && !is_no_guess(&coin, Cell::new(9, 9)));
    assert_eq!(find_start(&Layout::parse("*./..").unwrap()), None);

    let layout = generate(Field::EXPERT, Cell::new(12, 20), 3).unwrap();
    assert!(is_no_guess(&layout, find_start(&layout).unwrap()));
}
