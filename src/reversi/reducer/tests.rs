use super::*;
use crate::common::Params;
use crate::common::stored::{Damage, read_document};
use crate::reversi::link;
use crate::reversi::rules::parse_cell;

fn game(query: &str) -> Game {
    link::read(&Params::parse(query)).unwrap()
}

fn cell(name: &str) -> Cell {
    parse_cell(name).unwrap().0
}

fn answer(game: &Game, name: &str) -> Action {
    Action::Answer(game.question().unwrap(), cell(name))
}

#[test]
fn a_second_click_on_the_computers_turn_does_nothing() {
    let game = game("").reduce(Action::Play(cell("f5"))).unwrap();
    assert_eq!(game.reduce(Action::Play(cell("d6"))), None);
}

#[test]
fn a_click_on_an_illegal_square_does_nothing() {
    assert_eq!(game("").reduce(Action::Play(cell("a1"))), None);
}

#[test]
fn an_answer_never_lands_after_an_undo_or_a_restart() {
    let asked = game("moves=f5");
    assert_eq!(asked.reduce(answer(&asked, "f4")), Some(game("moves=f5f4")));
    for action in [Action::Undo, Action::Restart] {
        let changed = asked.reduce(action).unwrap();
        assert_eq!(changed.reduce(answer(&asked, "f4")), None);
        // f4 is legal here too, but it answers another question.
        let elsewhere = changed.reduce(Action::Play(cell("e6"))).unwrap();
        assert_eq!(elsewhere.reduce(answer(&asked, "f4")), None);
    }
}

#[test]
fn the_computer_is_asked_again_when_the_human_must_pass() {
    let first = game("board=01./.../01.&players=cpu1,human");
    assert!(first.reduce(answer(&first, "c1")).unwrap().question().is_some());
}

#[test]
fn undo_and_redo_stop_at_a_humans_turn() {
    let cursor = |game: &Game| game.timeline().cursor();
    let once = game("moves=f5d6c3d3c4").reduce(Action::Undo).unwrap();
    let twice = once.reduce(Action::Undo).unwrap();
    assert_eq!([cursor(&once), cursor(&twice)], [4, 2]);
    assert_eq!(twice.reduce(Action::Redo).as_ref(), Some(&once));
    assert_eq!(once.reduce(Action::Redo).as_ref().map(cursor), Some(5));
}

#[test]
fn the_computers_first_move_cannot_be_undone() {
    assert_eq!(game("players=cpu3,human&moves=f5").reduce(Action::Undo), None);
}

const SAVE_1: &str = r#"{"version":1,"data":{"timeline":{"start":{"board":"01./.../01.","colours":2,"turn":0},"moves":[[0,2],[2,2]],"cursor":1},"seats":["human","cpu3"]}}"#;

#[test]
fn saves_of_version_1_open() {
    let undone = game("board=01./.../01.&moves=c1c3").reduce(Action::Undo).unwrap();
    assert_eq!(read_document(SAVE_1), Ok(undone));
    let options = r#"{"version":1,"data":{"markers":false}}"#;
    assert_eq!(read_document(options), Ok(Options { markers: false }));
}

#[test]
fn an_impossible_save_is_refused() {
    for (good, bad) in [(r#","cpu3""#, ""), ("[2,2]", "[9,9]"), (r#""turn":0"#, r#""turn":5"#)] {
        let read = read_document::<Game>(&SAVE_1.replace(good, bad));
        assert!(matches!(read, Err(Damage::Invalid(_))), "{bad}");
    }
}
