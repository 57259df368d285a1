//! What counts as a try, and what the board shows of one.

use std::rc::Rc;

use super::check_verdicts;
use crate::common::{Cell, Random, Reducer, Rules};
use crate::learn::attempt::Action;
use crate::learn::{Attempt, Exercise as _, Mark};
use crate::mines::course::exercise::flag;
use crate::mines::course::{Diagram, Exercise, Picture, Remark, Task};
use crate::mines::look::Face;
use crate::mines::overlay::Annotation;
use crate::mines::rules::{Field, FirstClick, Layout, Move, Position};

/// Only the middle of the wall is safe. The mines may be those shown, or the other two.
const WALL: &str = "*.*.*/*..*./11111";

fn made(board: &str, task: Task) -> Exercise {
    Exercise::made(board.parse().unwrap(), task)
}

fn open(row: u8, column: u8) -> Move {
    Move::Open(Cell::new(row, column))
}

fn after(exercise: Exercise, tried: Move) -> Attempt<Exercise> {
    Attempt::new(Rc::new(exercise)).reduce(Action::Try(tried)).unwrap()
}

fn annotated(picture: &Picture, wanted: Annotation) -> Vec<Cell> {
    let annotations = picture.overlay.annotations.iter();
    annotations.filter(|(_, kind)| *kind == wanted).map(|&(cell, _)| cell).collect()
}

#[test]
fn the_solver_confirms_the_verdicts_on_cards_from_random_games() {
    let (field, start) = (Field::try_from([7, 6, 10]).unwrap(), Cell::new(2, 2));
    let mut guesses = 0;
    for seed in 0..25 {
        let layout = Layout::random(field, start, FirstClick::Opening, &mut Random::new(seed));
        let mut position = Position::new(field);
        position.play(&Move::Lay(layout.clone().into())).unwrap();
        position.play(&Move::Open(start)).unwrap();
        while let Some(card) =
            Exercise::card(Diagram::new(layout.clone(), position.tiles()).unwrap())
        {
            check_verdicts(&card, &position);
            if card.task == Task::Guess {
                guesses += 1;
                break;
            }
            position.play(&card.answer(&[]).unwrap()).unwrap();
        }
    }
    assert!(guesses > 0);
}

#[test]
fn a_lucky_click_is_a_miss_that_shows_how_it_could_have_lost() {
    let picture = Picture::of(&after(made(WALL, Task::Open), open(1, 1)));
    assert_eq!(picture.faces[Cell::new(1, 1)], Face::Exploded);
    assert_eq!(annotated(&picture, Annotation::Mine), [Cell::new(1, 4)]);
}

#[test]
fn the_picture_of_a_miss_is_the_same_wherever_the_mines_lie() {
    let picture = |board| Picture::of(&after(made(board, Task::Open), flag(Cell::new(1, 0))));
    assert_eq!(picture(WALL), picture(".*.*./.*..*/11111"));
}

#[test]
fn a_provable_mine_is_answered_with_only_the_numbers_that_prove_it() {
    let picture = Picture::of(&after(made(".*.*../..*.**/.1122.", Task::Open), open(1, 4)));
    assert_eq!(annotated(&picture, Annotation::Clue), [Cell::new(2, 3), Cell::new(2, 2)]);
}

#[test]
fn a_proven_flag_is_never_a_miss_and_a_tap_on_a_number_is_no_try() {
    let (exercise, mine) = (made("*.*/121", Task::Open), flag(Cell::new(0, 0)));
    let chord = Move::Chord(Cell::new(1, 0));
    assert_eq!(exercise.mark(&[], &chord), None);
    assert_eq!(exercise.mark(&[], &mine), Some(Mark::Right));
    assert_eq!(exercise.mark(std::slice::from_ref(&mine), &open(0, 0)), None);
    assert_eq!(exercise.mark(&[mine], &chord), Some(Mark::Solved));
}

#[test]
fn a_number_that_a_right_move_uncovers_can_be_used_at_once() {
    let exercise = made("*..10/12F10/01110", Task::Clear);
    assert_eq!(exercise.mark(&[], &open(0, 1)), Some(Mark::Wrong));
    assert_eq!(exercise.mark(&[open(0, 2)], &open(0, 1)), Some(Mark::Solved));
}

#[test]
fn the_best_guess_is_right_even_on_a_mine() {
    let attempt = after(made("1.*2/*.*.", Task::Guess), open(1, 0));
    assert!(attempt.is_solved);
    assert!(!Picture::of(&attempt).faces.values().contains(&Face::Exploded));
}

#[test]
fn the_counter_shows_only_where_the_answer_needs_it() {
    assert!(!made(WALL, Task::Open).counter);
    assert!(made("..10/.*21/12F1/0111", Task::Open).counter);
}

#[test]
fn an_exercise_crosses_from_the_worker_with_the_coachs_proof() {
    let sent = postcard::to_allocvec(&made(WALL, Task::Open)).unwrap();
    let attempt = after(postcard::from_bytes(&sent).unwrap(), open(1, 2));
    assert!(matches!(Remark::on(&attempt), Some(Remark::Coached(_))));
}
