use parlour::common::Reducer;
use parlour::reversi::{Action, Challenge, Game, Grade, Preset};

use crate::rules::position;
use crate::{HUMAN, cell, game, play};

const WARNED: &str = r#"{"timeline":{"start":{"board":"01./.../01.","colours":2,"turn":0},"moves":[[0,2]],"cursor":1},"seats":["human","cpu3"],"context":{"helped":true,"check":"warned"}}"#;

fn checked(game: &Game, name: &str) -> Game {
    game.reduce(Action::PlayChecked(cell(name))).unwrap()
}

fn finding(game: &Game, is_costly: bool) -> Action {
    Action::Checked { position: game.position().clone(), is_costly }
}

fn warned(game: &Game, name: &str) -> Game {
    let waiting = checked(game, name);
    waiting.reduce(finding(&waiting, true)).unwrap()
}

#[test]
fn the_computer_waits_for_the_check_which_is_help_whatever_it_finds() {
    let waiting = checked(&Game::default(), "f5");
    assert_eq!((waiting.ticket(), waiting.reduce(Action::PlayOn)), (None, None));
    let passed = waiting.reduce(finding(&waiting, false)).unwrap();
    assert!(passed.ticket().is_some() && passed.was_helped());
}

#[test]
fn another_human_waits_too() {
    let start = game(Preset::Classic.position(), &[HUMAN, HUMAN]);
    for waiting in [checked(&start, "f5"), warned(&start, "f5")] {
        assert_eq!(waiting.reduce(Action::Play(cell("d6"))), None);
        assert_eq!(waiting.reduce(Action::PlayChecked(cell("d6"))), None);
    }
}

#[test]
fn only_the_player_ends_a_warning() {
    let warned = warned(&Game::default(), "f5");
    assert_eq!((warned.ticket(), warned.reduce(finding(&warned, false))), (None, None));
    assert!(warned.reduce(Action::PlayOn).unwrap().ticket().is_some());
    assert_eq!(warned.restarted(), Game::default());

    let taken_back = warned.reduce(Action::Undo).unwrap();
    assert!(taken_back.played().is_empty() && taken_back.was_helped());
    assert!(play(&taken_back, "e6").ticket().is_some());
    assert!(taken_back.reduce(Action::Redo).unwrap().ticket().is_some());
}

#[test]
fn a_late_finding_never_lands_on_another_move() {
    let first = checked(&Game::default(), "f5");
    let undone = first.reduce(Action::Undo).unwrap();
    for changed in [checked(&undone, "e6"), undone] {
        assert_eq!(changed.reduce(finding(&first, true)), None);
    }
}

#[test]
fn a_forced_move_a_last_move_a_puzzle_and_three_colours_go_unchecked() {
    let puzzle = Game::puzzle(Challenge::Numbered(Grade::Easy, 1), position("01./.../01."), 1);
    let [forced, last, trio] = ["01.1/____/10..", "__./01./0__", "01./.../02."]
        .map(|board| game(position(board), &[HUMAN]));
    for game in [forced, last, trio, puzzle] {
        assert_eq!(checked(&game, "c1"), play(&game, "c1"));
    }
}

#[test]
fn a_saved_warning_still_stands() {
    let game = warned(&game(position("01./.../01."), &[HUMAN]), "c1");
    assert_eq!(serde_json::from_str(WARNED).ok(), Some(game));
}
