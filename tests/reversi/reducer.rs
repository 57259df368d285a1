use parlour::common::Reducer;
use parlour::reversi::{Action, Colour, Game, Opponent, Preset};

use crate::rules::position;
use crate::{COMPUTER, HUMAN, cell, game, move_at, play};

#[test]
fn a_second_click_on_the_computers_turn_does_nothing() {
    assert_eq!(play(&Game::default(), "f5").reduce(Action::Play(cell("d6"))), None);
}

#[test]
fn a_click_on_an_illegal_square_does_nothing() {
    assert_eq!(Game::default().reduce(Action::Play(cell("a1"))), None);
}

#[test]
fn an_answer_never_lands_after_an_undo_or_a_restart() {
    let asked = play(&Game::default(), "f5");
    assert_eq!(asked.ticket().unwrap().opponent, Opponent::Level(3));
    let answer = move_at(&asked, "f4");
    assert_eq!(asked.reduce(answer.clone()).unwrap().played().len(), 2);
    for changed in [asked.reduce(Action::Undo).unwrap(), asked.restarted()] {
        assert_eq!(changed.reduce(answer.clone()), None);
        // f4 is legal here too, but the ticket is another turn's.
        assert_eq!(play(&changed, "e6").reduce(answer.clone()), None);
    }
}

#[test]
fn the_computer_is_asked_again_when_the_human_must_pass() {
    let first = game(position("01./.../01."), &[COMPUTER, HUMAN]);
    assert!(play(&first, "c1").ticket().is_some());
}

#[test]
fn undo_and_redo_stop_at_a_humans_turn() {
    let cursor = |game: &Game| game.timeline().cursor();
    let once = play(&Game::default(), "f5 d6 c3 d3 c4").reduce(Action::Undo).unwrap();
    let twice = once.reduce(Action::Undo).unwrap();
    assert_eq!([cursor(&once), cursor(&twice)], [4, 2]);
    assert_eq!(twice.reduce(Action::Redo).as_ref(), Some(&once));
    assert_eq!(once.reduce(Action::Redo).as_ref().map(cursor), Some(5));
}

#[test]
fn the_computers_first_move_cannot_be_undone() {
    let opened = play(&game(Preset::Classic.position(), &[COMPUTER, HUMAN]), "f5");
    assert_eq!((opened.can_undo(), opened.reduce(Action::Undo)), (false, None));
}

#[test]
fn a_move_after_an_undo_takes_the_place_of_the_undone_ones() {
    let undone = play(&Game::default(), "f5 d6 c3 d3").reduce(Action::Undo).unwrap();
    let other = play(&undone, "c5");
    let played: Vec<_> = other.played().iter().map(|it| (it.colour, it.cell, it.flips)).collect();
    let (black, white) = (Colour::BLACK, Colour::WHITE);
    assert_eq!(played, [(black, cell("f5"), 1), (white, cell("d6"), 1), (black, cell("c5"), 1)]);
    assert!(undone.can_redo() && !other.can_redo());
}

#[test]
fn help_marks_the_game_but_not_the_next_one() {
    let helped = Game::default().named("Mine").reduce(Action::Help).unwrap();
    assert!(play(&helped, "f5").reduce(Action::Undo).unwrap().was_helped());
    assert_eq!(play(&helped, "f5").restarted(), Game::default().named("Mine"));
}

#[test]
fn a_look_at_a_finished_game_is_no_help() {
    assert_eq!(play(&game(position("01."), &[HUMAN]), "c1").reduce(Action::Help), None);
}
