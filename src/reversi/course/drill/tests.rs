use super::candidate::Candidate;
use super::proof::{RIGHT_LOSS, TEMPTING_LOSS};
use super::*;
use crate::learn::{Exercise as _, Lesson as _, Mark};
use crate::reversi::engine::classic::Bitboard;
use crate::reversi::engine::{DISC, Effort};
use crate::reversi::rules::{Colour, Square, cell_name, parse_board};

/// The discs that each move loses, by a search of its own.
fn losses(engine: &mut Engine, position: &Position) -> Vec<(Cell, i32)> {
    engine.forget();
    let effort = if position.count(Square::Empty) < 16 { Effort::EXACT } else { Effort::depth(8) };
    let scores = engine.every_move(position, effort);
    scores.iter().map(|it| (it.cell, scores[0].score - it.score)).collect()
}

fn prove(engine: &mut Engine, lesson: Lesson, drill: &Drill) {
    let exercise = drill.clone().exercise(lesson).unwrap();
    for (cell, loss) in losses(engine, &drill.position) {
        let is_right = loss <= RIGHT_LOSS * DISC;
        let mark = if is_right { Mark::Solved } else { Mark::Wrong };
        assert_eq!(drill.right.contains(&cell), is_right, "{lesson:?}");
        assert_eq!(exercise.mark(&[], &cell), Some(mark), "{lesson:?}");
        assert!(cell != drill.tempting || loss >= TEMPTING_LOSS * DISC, "{lesson:?}");
    }
    let taught = Lesson::teaching(drill.blame.reason).unwrap_or(Lesson::Counting);
    assert_eq!((taught, drill.blame.line[0]), (lesson, drill.tempting));
    assert!(drill.right.contains(&drill.praise.line[0]));
}

#[test]
fn the_spare_seed_soon_gives_every_pattern_a_drill_that_another_search_agrees_with() {
    let mut engine = Engine::built_in();
    for &lesson in Lesson::ALL {
        for pattern in Pattern::of(lesson) {
            let mut spare = |nodes| hunt(&mut engine, pattern, Random::new(SPARE_SEED), nodes);
            assert_eq!(spare(100), None);
            let drill = spare(MOST_NODES / 4).expect("another spare seed is needed");
            prove(&mut engine, lesson, &drill);
        }
    }
}

#[test]
fn a_seed_gives_one_drill_whatever_the_engine_did_before() {
    let mut engine = Engine::built_in();
    let first = Drill::new(&mut engine, Lesson::FewerDiscs, 5).unwrap();
    engine.every_move(&first.position, Effort::depth(8));
    assert_eq!(Drill::new(&mut engine, Lesson::FewerDiscs, 5), Some(first));
}

#[test]
fn drills_differ_and_come_for_both_colours() {
    let mut engine = Engine::built_in();
    let drills = (0..10).map(|seed| Drill::new(&mut engine, Lesson::Counting, seed).unwrap());
    let drills: Vec<Position> = drills.map(|drill| drill.position).collect();
    assert!(drills.iter().enumerate().all(|(index, it)| !drills[..index].contains(it)));
    assert!(Colour::first(2).all(|colour| drills.iter().any(|it| it.turn() == Some(colour))));
}

#[test]
fn there_is_no_drill_for_the_rules_or_without_weights() {
    assert_eq!(Drill::new(&mut Engine::built_in(), Lesson::Rules, 1), None);
    assert_eq!(Drill::new(&mut Engine::new(None), Lesson::Corners, 1), None);
}

/// Black's moves of which something holds.
fn moves_where(rows: &str, holds: fn(&Candidate) -> bool) -> Vec<String> {
    let board = Bitboard::read(&parse_board(rows).unwrap(), Colour::BLACK);
    Candidate::all(board).filter(holds).map(|it| cell_name(it.cell())).collect()
}

#[test]
fn a_wedge_counts_only_if_it_leads_to_an_empty_corner() {
    let rows = ".11.1.../...1..../...0..../......../......../...0..../...1..../..1.1...";
    assert_eq!(moves_where(rows, |_| true), ["d1", "d8"]);
    assert_eq!(moves_where(rows, Candidate::wedges), ["d1"]);
}

#[test]
fn regions_join_at_their_corners_and_not_across_the_board() {
    let rows = ".1000000/1.000000/00000000/0000001./.1000000/00000000/00000000/00000000";
    assert_eq!(moves_where(rows, |_| true), ["a1", "h4", "a5"]);
    assert_eq!(moves_where(rows, Candidate::is_in_odd_region), ["h4", "a5"]);
}
