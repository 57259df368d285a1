//! The engine proves every position of every lesson.

use std::rc::Rc;

use super::card::Card;
use super::choice::TOLERANCE;
use super::*;
use crate::common::job::encode;
use crate::common::{Cell, Reducer, Rules};
use crate::learn::attempt::Action;
use crate::learn::{Attempt, Exercise as _, Lesson as _, Mark, script};
use crate::reversi::coach::{Line, discs};
use crate::reversi::engine::Effort;
use crate::reversi::rules::{Position, Square, cell_name, parse_cell};

/// The files are filled in by a deeper search, so this one is a second opinion.
const DEPTH: u8 = 9;
const SOLVED_EMPTIES: usize = 16;

fn cell(name: &str) -> Cell {
    parse_cell(name).unwrap().0
}

fn prove(engine: &mut Engine, position: &Position, choices: &[Choice], step: &str) {
    let is_late = position.count(Square::Empty) <= SOLVED_EMPTIES;
    let effort = if is_late { Effort::EXACT } else { Effort::depth(DEPTH) };
    let scores = engine.every_move(position, effort);
    assert_eq!(choices.len(), scores.len(), "{step}");
    for scored in &scores {
        let choice = choices.iter().find(|it| it.cell() == Some(scored.cell)).expect(step);
        let loss = discs(scores[0].score - scored.score);
        let case = format!("{step}: {} loses {loss}", cell_name(scored.cell));
        assert_eq!(choice.is_right(), loss <= TOLERANCE, "{case}");
        assert!(choice.is_right() || choice.loss > TOLERANCE + 1, "too close to teach: {case}");
        assert!(!is_late || choice.loss == loss, "{case}");

        let mut after = position.clone();
        choice.line.iter().try_for_each(|cell| after.play(cell)).expect(&case);
        if !choice.next.is_empty() {
            assert_eq!(after.turn(), position.turn(), "{case}");
            prove(engine, &after, &choice.next, step);
        }
    }
}

#[test]
fn each_accepted_move_is_right_and_each_refused_one_is_worse() {
    let mut engine = Engine::built_in();
    for &lesson in Lesson::ALL {
        for (number, step) in (1..).zip(script::read::<Reversi>(lesson).steps) {
            let (exercise, step) = (step.exercise, format!("{} step {number}", lesson.name()));
            assert_eq!(exercise.start().turn(), Some(exercise.colour), "{step}");
            match exercise.goal {
                Goal::Best(_) => prove(&mut engine, &exercise.start(), &exercise.choices, &step),
                _ => assert_eq!(lesson, Lesson::Rules, "{step}"),
            }
        }
    }
}

#[test]
fn no_wrong_move_is_answered_with_a_later_lessons_idea() {
    for &lesson in Lesson::ALL {
        let steps = script::read::<Reversi>(lesson).steps;
        let mut choices = Vec::from_iter(steps.iter().flat_map(|step| &step.exercise.choices));
        while let Some(choice) = choices.pop() {
            assert!(Lesson::teaching(choice.reason) <= Some(lesson), "{lesson:?}: {choice:?}");
            choices.extend(&choice.next);
        }
    }
}

#[test]
fn a_wrong_move_is_answered_by_what_its_step_asked() {
    let wrong = |lesson, name| {
        let exercise = script::read::<Reversi>(lesson).steps.remove(0).exercise;
        let choice = exercise.path(&[cell(name)])[0].clone();
        let best = exercise.answer(&[]).unwrap();
        let play = |moves: &[Cell]| Line::play(&exercise.start(), moves).unwrap();
        let fault = plain::fault(lesson, &play(&choice.line), &play(&[best])).unwrap();
        assert_eq!((fault.reason, &fault.marks[..]), (choice.reason, &choice.marks[..]));
        choice
    };
    assert_eq!(wrong(Lesson::Corners, "f5").marks[..], [cell("a1")]);
    assert_eq!(wrong(Lesson::FewerDiscs, "g5").marks.len(), 4);
    assert_eq!(wrong(Lesson::Mobility, "e3").marks.len(), 7);
    assert!(wrong(Lesson::Edges, "h5").is_turned_back());
}

fn exercise(rest: &str) -> serde_json::Result<Exercise> {
    let rows = r#""XOO-----","--------","XO------","--------","XO-OX---","--------","--------","--------""#;
    serde_json::from_str(&format!(r#"{{"board":[{rows}],{rest}}}"#))
}

#[test]
fn the_rules_judge_a_move_without_an_engine() {
    let marks = |goal: &str| {
        let exercise = exercise(&format!(r#""goal":"{goal}""#)).unwrap();
        ["d1", "c3", "h8", "a1"].map(|name| exercise.mark(&[], &cell(name)))
    };
    let (solved, wrong) = (Some(Mark::Solved), Some(Mark::Wrong));
    assert_eq!(marks("any-move"), [solved, solved, wrong, None]);
    assert_eq!(marks("most-flips"), [solved, wrong, wrong, None]);
}

#[test]
fn an_illegal_try_marks_the_stones_that_it_fails_to_enclose() {
    let attempt = Attempt::new(Rc::new(exercise(r#""goal":"unaided""#).unwrap()));
    let attempt = attempt.reduce(Action::Try(cell("d6"))).unwrap();
    let scene = Scene::of(&attempt);
    assert_eq!((scene.line, scene.marks), (vec![], vec![cell("d6"), cell("d5")]));
}

#[test]
fn a_wrong_second_move_is_shown_after_the_first_and_its_reply() {
    let choices = r#""choices":[{"line":"c3 f5","next":[{"line":"d1"},{"line":"c5","loss":8,"marks":"d5"}]}]"#;
    let attempt = Attempt::new(Rc::new(exercise(choices).unwrap()));
    let attempt = attempt.reduce(Action::Try(cell("c3"))).unwrap();
    let attempt = attempt.reduce(Action::Try(cell("c5"))).unwrap();
    let scene = Scene::of(&attempt);
    assert_eq!(scene.line, ["c3", "f5", "c5"].map(cell));
    assert_eq!((scene.earlier, scene.marks, attempt.misses), (2, vec![cell("d5")], 1));
    assert!(attempt.reduce(Action::Try(cell("d1"))).unwrap().is_solved);
}

#[test]
fn a_damaged_exercise_is_refused() {
    for rest in [r#""marks":"i1""#, r#""marks":"a9""#, r#""colour":2"#, r#""mark":"a1""#] {
        assert!(exercise(rest).is_err(), "{rest}");
    }
}

/// As cards are stored. Black could have taken a8.
const CARD: &str = "--X-OX----XOOX---XXOOXOO--XOOOOO--OOOOOOXOXOOOO-O--------------- X h6";

#[test]
fn a_card_is_read_as_it_was_written_and_a_damaged_one_is_not() {
    assert_eq!(Card::read(CARD).unwrap().to_string(), CARD);
    for damaged in [&CARD[1..], &CARD[..66], &CARD.replace("h6", "h8"), &CARD.replace(" X", " -")] {
        assert_eq!(Card::read(damaged), None, "{damaged}");
    }
}

#[test]
fn a_card_has_the_same_answer_in_a_mirror_and_crosses_from_the_worker() {
    let (mut engine, card) = (Engine::built_in(), Card::read(CARD).unwrap());
    for (image, corner, played) in [(0, "a8", "h6"), (5, "a1", "c8")] {
        let exercise = card.image(image).exercise(&mut engine).unwrap();
        assert_eq!(exercise.answer(&[]), Some(cell(corner)));
        assert_eq!(exercise.origin, Origin::Card { played: cell(played) });
        assert_eq!(postcard::from_bytes(&encode(&exercise)), Ok(exercise));
    }
}
