use std::rc::Rc;

use crate::common::Cell;
use crate::mines::coach::{Judgement, Review, Risk, Verdict, review};
use crate::mines::rules::{Layout, Move};

const HALF: Risk = Risk::Percent(50);

/// The moves are spelled as in saves, and the first click is free.
fn reviewed(rows: &str, moves: &str) -> Review {
    let layout = Layout::parse(rows).unwrap();
    let field = layout.field().unwrap();
    let moves = moves.split(' ').map(|step| Move::try_from(step.to_owned()).unwrap());
    let moves: Vec<_> = [Move::Lay(Rc::new(layout))].into_iter().chain(moves).collect();
    review(field, &moves, moves[1].cell())
}

#[test]
fn a_won_game_has_a_judgement_for_each_click_and_no_verdict() {
    let Review { judgements, verdict } = reviewed("*.*/.../...", "o2,1 f0,0 o0,1");
    assert_eq!((judgements, verdict), (vec![(1, Judgement::Free), (3, Judgement::Safe)], None));
}

#[test]
fn a_lost_coin_flip_is_bad_luck() {
    let review = reviewed("*./../..", "o2,0 o0,0");
    assert_eq!(review.judgements[1].1, Judgement::Forced { risk: HALF, best: HALF });
    assert_eq!(review.verdict, Some(Verdict::BadLuck { risk: HALF }));
}

#[test]
fn opening_a_provable_mine_is_an_error_by_click_or_by_chord() {
    for moves in ["o2,1 o0,0", "o2,1 f0,1 c1,0"] {
        assert_eq!(reviewed("*.*/.../...", moves).verdict, Some(Verdict::ProvableMine), "{moves}");
    }
}

#[test]
fn a_guess_beside_a_safe_cell_is_needless_even_if_it_works() {
    // The 1 holds the only mine, so all the cells beyond its two are safe.
    let needless = Judgement::Needless { risk: HALF, safe: Cell::new(0, 3) };
    assert_eq!(reviewed("*....", "o0,1 o0,2").judgements[1].1, needless);
    assert_eq!(reviewed("*....", "o0,1 o0,0").verdict, Some(Verdict::NeedlessGuess { risk: HALF }));
}

#[test]
fn a_forced_guess_far_riskier_than_the_best_is_not_just_bad_luck() {
    let verdict = reviewed(".*....../*......./......../.......*", "o0,0 o0,1").verdict;
    assert!(
        matches!(verdict, Some(Verdict::PoorGuess { risk: Risk::Percent(67), .. })),
        "{verdict:?}"
    );
}

#[test]
fn a_first_click_with_no_promise_is_a_guess() {
    let layout = Layout::parse("*...").unwrap();
    let (field, open) = (layout.field().unwrap(), Move::Open(Cell::new(0, 0)));
    let verdict = review(field, &[Move::Lay(Rc::new(layout)), open], None).verdict;
    assert_eq!(verdict, Some(Verdict::BadLuck { risk: Risk::Percent(25) }));
}

#[test]
fn a_first_click_off_the_marked_start_is_needless_and_a_mine_there_is_an_error() {
    let layout = Rc::new(Layout::parse("*.*..").unwrap());
    let (field, safe) = (layout.field().unwrap(), Cell::new(0, 4));
    let opening = |column| {
        review(field, &[Move::Lay(layout.clone()), Move::Open(Cell::new(0, column))], Some(safe))
    };
    assert_eq!(opening(0).verdict, Some(Verdict::NeedlessGuess { risk: HALF }));
    assert_eq!(opening(1).judgements, [(1, Judgement::Needless { risk: HALF, safe })]);
}
