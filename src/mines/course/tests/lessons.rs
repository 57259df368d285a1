//! The written lessons.

use super::check_verdicts;
use crate::common::Rules;
use crate::learn::{Exercise as _, Lesson as _, Mark, script};
use crate::mines::coach::{Means, Odds, Sight};
use crate::mines::course::{Exercise, Lesson, MinesCourse, Task};
use crate::mines::rules::{Move, Position, Status, Tile};

fn exercises() -> impl Iterator<Item = (Lesson, Exercise)> {
    Lesson::ALL.iter().flat_map(|&lesson| {
        let steps = script::read::<MinesCourse>(lesson).steps;
        steps.into_iter().map(move |step| (lesson, step.exercise))
    })
}

/// Opens what these means prove safe, for as long as they prove any.
fn worked_out(mut position: Position, means: Means) -> Position {
    while let Some(&cell) = means.safe_cells(&Sight::of(&position)).first() {
        position.play(&Move::Open(cell)).unwrap();
    }
    position
}

#[test]
fn the_solver_confirms_every_verdict_on_the_way_to_each_answer() {
    for (_, exercise) in exercises().filter(|(_, exercise)| exercise.task != Task::Begin) {
        let mut found = Vec::new();
        loop {
            check_verdicts(&exercise, &exercise.position(&found));
            let answer = exercise.answer(&found).unwrap();
            if exercise.mark(&found, &answer) == Some(Mark::Solved) {
                break;
            }
            found.push(answer);
        }
    }
}

#[test]
fn every_flag_that_is_given_can_be_proven_and_every_ring_is_on_the_board() {
    for (_, Exercise { board, ring, .. }) in exercises() {
        let sight = board.sight();
        let odds = Odds::of(&sight).unwrap();
        for (cell, _) in sight.tiles.iter().filter(|(_, tile)| **tile == Tile::FLAG) {
            assert_eq!(odds.probability(cell), Some(1.0), "{board}: {cell:?}");
        }
        assert!(ring.iter().all(|&cell| sight.tiles.size().contains(cell)), "{board}");
    }
}

#[test]
fn a_board_to_clear_needs_its_lesson_and_no_later_one() {
    for (lesson, exercise) in exercises().filter(|(_, exercise)| exercise.task == Task::Clear) {
        let needed = match lesson {
            Lesson::Rules | Lesson::OneNumber | Lesson::Chords => Means::OneNumber,
            Lesson::MineCount => Means::MineCount,
            _ => Means::TwoNumbers,
        };
        let start = exercise.board.position();
        let wins = |&means: &Means| worked_out(start.clone(), means).status() == Status::Won;
        assert_eq!(Means::ALL.into_iter().find(wins), Some(needed), "{}", exercise.board);
    }
}

#[test]
fn an_even_chance_that_is_refused_as_a_fifty_fifty_is_settled_by_playing_on() {
    for (_, Exercise { board, task, counter, .. }) in exercises() {
        assert!(counter || !task.is_pointing(), "{board}: odds need the counter");
        let Task::FiftyFifty(cells) = task else { continue };
        let end = worked_out(board.position().clone(), Means::MineCount);
        let (now, later) = (Odds::of(&board.sight()).unwrap(), Odds::of(&Sight::of(&end)).unwrap());
        for cell in end.field().size().cells() {
            let stays_even = [&now, &later].iter().all(|odds| odds.probability(cell) == Some(0.5));
            assert_eq!(stays_even, cells.contains(&cell), "{board}: {cell:?}");
        }
    }
}

#[test]
fn any_first_click_makes_an_opening_and_leaves_a_game_to_play() {
    let (_, first) = exercises().next().unwrap();
    for cell in first.board.position().field().size().cells() {
        assert_eq!(first.mark(&[], &Move::Open(cell)), Some(Mark::Solved));
        let after = first.position(&[Move::Open(cell)]);
        assert_eq!((after.tiles()[cell], after.status()), (Tile::Open(0), Status::Playing));
    }
}
