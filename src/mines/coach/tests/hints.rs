use super::{cells, covered, mask, scattered, sight, small_positions};
use crate::common::{Cell, Random, Size};
use crate::mines::coach::{Advice, BadFlag, Odds, Reason, Risk, SharedMines, Sight, Step, hint};
use crate::mines::rules::Tile;

fn proof(rows: &str, mines: u16) -> Vec<Step> {
    match hint(&sight(rows, mines)).unwrap().advice {
        Advice::Safe(steps) => steps,
        other => panic!("{rows}: {other:?}"),
    }
}

fn reasons(rows: &str, mines: u16) -> Vec<Reason> {
    proof(rows, mines).iter().map(|step| step.reason).collect()
}

#[test]
fn a_mine_is_explained_unless_the_player_has_flagged_it() {
    let satisfied = Reason::Satisfied { number: 1 };
    assert_eq!(reasons("1.1...", 2), [Reason::Full { number: 1 }, satisfied]);
    assert_eq!(reasons("1F1...", 2), [satisfied]);
}

#[test]
fn one_one_from_an_edge_clears_the_third_cell() {
    let [step] = &proof("......./11.....", 3)[..] else { panic!() };
    assert_eq!(step.reason, Reason::Subset { first: 1, second: 1, shared: 1 });
    assert_eq!(step.numbers, cells([[1, 0], [1, 1]]));
    assert_eq!(step.among, cells([[0, 0], [0, 1]]));
    assert_eq!(step.safe, cells([[0, 2], [1, 2]]));
}

#[test]
fn two_overlapping_numbers_give_mines_and_safe_cells() {
    let [step] = &proof("....../.13...", 4)[..] else { panic!() };
    assert_eq!(step.reason, Reason::Overlap { first: 1, second: 3, shared: 1 });
    assert_eq!((&step.mines, &step.safe), (&cells([[0, 3], [1, 3]]), &cells([[0, 0], [1, 0]])));
}

#[test]
fn patterns_are_named_whichever_way_they_face() {
    let (three, four) =
        (Reason::OneTwoOne { reduced: false }, Reason::OneTwoTwoOne { reduced: false });
    for rows in [".../121/000", "121/...", ".1/.2/.1", "1./2./1.", "...../.121."] {
        assert_eq!(reasons(rows, 2), [three], "{rows}");
    }
    for rows in ["..../1221/0000", "1./2./2./1."] {
        assert_eq!(reasons(rows, 2), [four], "{rows}");
    }
    assert_eq!(proof("..../1221/0000", 2)[0].mines, cells([[0, 1], [0, 2]]));
    assert_eq!(reasons(".../232/1F1", 3), [Reason::OneTwoOne { reduced: true }]);
}

#[test]
fn two_numbers_can_supply_all_the_mines_of_a_third() {
    // Each 2 has one cell that the 2 between them can't see, so each puts a mine beside that one.
    let [step] = &proof("2.2.2/.....", 4)[..] else { panic!() };
    assert_eq!(step.shared_mines, Some(SharedMines::SatisfyFirst { number: 2, shared: 2 }));
    assert_eq!((step.numbers[0], &step.safe), (Cell::new(0, 2), &cells([[1, 2]])));
    assert_eq!(step.mines, cells([[1, 0], [1, 4]]));
}

#[test]
fn a_number_can_take_all_the_mines_that_two_others_allow() {
    let [step] = &proof("1.3.1../.......", 4)[..] else { panic!() };
    assert_eq!(step.shared_mines, Some(SharedMines::SatisfyOthers { number: 3, shared: 2 }));
    assert_eq!(
        (&step.mines, &step.safe),
        (&cells([[1, 2]]), &cells([[0, 5], [1, 0], [1, 4], [1, 5]]))
    );
}

#[test]
fn the_mine_count_is_named_when_it_is_the_reason() {
    assert_eq!(reasons("1F..", 1), [Reason::AllFound]);
    assert_eq!(reasons(".1...", 1), [Reason::CountUsedUp { left: 1 }]);
    assert_eq!(proof(".1...", 1)[0].safe, cells([[0, 3], [0, 4]]));
    assert_eq!(reasons(".1.1.", 2), [Reason::Count { left: 2 }]);
    let after_a_mine = [Reason::Full { number: 1 }, Reason::CountUsedUp { left: 1 }];
    assert_eq!(reasons("1...1...", 2), after_a_mine);
}

#[test]
fn without_a_safe_cell_the_hint_is_a_guess_with_its_odds() {
    let advice = |rows, mines| hint(&sight(rows, mines)).unwrap().advice;
    assert!(
        matches!(advice("../11/00", 1), Advice::Guess(guess) if guess.risk == Risk::Percent(50))
    );
    assert_eq!(advice("1.", 1), Advice::Finished);
}

#[test]
fn a_misleading_flag_is_pointed_out() {
    let flag = |rows, mines| hint(&sight(rows, mines)).unwrap().flag;
    let at = Cell::new;
    assert_eq!(flag(".F./121/000", 2), Some(BadFlag::Wrong { flag: at(0, 1) }));
    assert_eq!(flag("FF/11/00", 1), Some(BadFlag::Surplus { flag: at(0, 0), number: at(1, 0) }));
    let risk = Risk::Percent(50);
    assert_eq!(
        flag("F./11/00", 1),
        Some(BadFlag::Unproven { flag: at(0, 0), number: at(1, 0), risk })
    );
    assert_eq!(flag("F../121/000", 2), None);
}

/// Checks a step by brute force from nothing but what it cites.
fn follows(sight: &Sight, step: &Step, numbers: &[Cell]) -> bool {
    let cells = covered(sight);
    let set = |list: &[Cell]| mask(&cells, |cell| list.contains(&cell));
    let mut rules = vec![(set(&step.known), step.known.len() as u32)];
    rules.extend(step.reason.counts_mines().then_some((u32::MAX, sight.mines.into())));
    rules.extend(numbers.iter().map(|&at| {
        (mask(&cells, |cell| cell.distance(at) == 1), sight.number(at).unwrap().into())
    }));
    let (mines, safe) = (set(&step.mines), set(&step.safe));
    (0u32..1 << cells.len())
        .filter(|layout| rules.iter().all(|&(cells, count)| (layout & cells).count_ones() == count))
        .all(|layout| layout & mines == mines && layout & safe == 0)
}

#[test]
fn every_safe_cell_gets_a_proof_and_every_step_follows_from_what_it_cites() {
    let mut together = 0;
    for sight in small_positions(1, 15).take(4000) {
        let has_safe = Odds::of(&sight).unwrap().safe_cells().count() > 0;
        let Advice::Safe(steps) = hint(&sight).unwrap().advice else {
            assert!(!has_safe, "{sight:?}");
            continue;
        };
        assert!(!steps.last().unwrap().safe.is_empty());
        let mut found: Vec<Cell> = Vec::new();
        for step in &steps {
            assert!(follows(&sight, step, &step.numbers), "{step:?} in {sight:?}");
            assert!(step.known.iter().all(|mine| found.contains(mine)), "{steps:?}");
            if let Reason::CountUsedUp { left } | Reason::Count { left } = step.reason {
                assert_eq!(step.known.len() as u16 + left, sight.mines, "{steps:?}");
            }
            // Only a step of its own has words for a blank cell.
            let cites_blank = step.numbers.iter().any(|&cell| sight.number(cell) == Some(0));
            assert!(!cites_blank || step.reason == Reason::Satisfied { number: 0 }, "{steps:?}");
            found.extend(&step.mines);
            if step.reason == Reason::Together {
                together += 1;
                assert!(step.numbers.len() >= 3 && !follows(&sight, step, &step.numbers[1..]));
            }
        }
    }
    assert!(together > 3, "{together}");
}

#[test]
fn following_hints_never_opens_a_mine() {
    let (layout, mut sight) = scattered(Size::new(16, 16), 0.2, 0.25, &mut Random::new(2));
    let mut hints = 0;
    while let Advice::Safe(steps) = hint(&sight).unwrap().advice {
        hints += 1;
        for step in &steps {
            assert!(step.mines.iter().all(|&cell| layout.is_mine(cell)));
            assert!(step.safe.iter().all(|&cell| !layout.is_mine(cell)));
            step.mines.iter().for_each(|&cell| sight.tiles[cell] = Tile::FLAG);
            step.safe.iter().for_each(|&cell| sight.tiles[cell] = Tile::Open(layout.count(cell)));
        }
    }
    assert!(hints > 30);
}
