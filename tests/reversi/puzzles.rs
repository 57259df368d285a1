use parlour::common::{Date, Reducer};
use parlour::reversi::{Action, Challenge, Game, Grade, Opponent};

use crate::play;
use crate::rules::position;

/// Black plays c1 and b3, and White must pass between them.
fn puzzle(challenge: Challenge) -> Game {
    Game::puzzle(challenge, position("01.1/____/1.10"), 1)
}

fn daily() -> Game {
    puzzle(Challenge::Daily(Date::new(2026, 12, 25).unwrap()))
}

fn numbered() -> Game {
    puzzle(Challenge::Numbered(Grade::Easy, 1))
}

#[test]
fn a_puzzle_is_solved_by_winning_it() {
    let challenge = Challenge::Numbered(Grade::Easy, 1);
    let end = |board| play(&Game::puzzle(challenge.clone(), position(board), 1), "c1");
    assert!(end("01._11").is_solved());
    for board in ["01._111", "01._1111"] {
        assert!(end(board).is_over() && !end(board).is_solved(), "{board}");
    }
}

#[test]
fn the_defence_is_perfect_and_no_move_is_taken_back() {
    let start = position("01./___/10.");
    let begun = play(&Game::puzzle(Challenge::Own(start.clone()), start, 1), "c1");
    assert_eq!(begun.ticket().unwrap().opponent, Opponent::Perfect);
    assert_eq!(begun.reduce(Action::Undo), None);
}

#[test]
fn the_daily_allows_no_help_before_its_first_finish() {
    let begun = play(&daily(), "c1");
    for game in [daily(), begun.restarted(), begun.clone()] {
        assert_eq!((game.allows_help(), game.reduce(Action::Help)), (false, None));
    }
    let finished = play(&begun, "b3");
    assert!(finished.allows_help() && finished.restarted().restarted().allows_help());
    assert!(numbered().allows_help());
}

#[test]
fn a_restart_after_a_move_is_a_retry() {
    assert!(!daily().restarted().is_retry());
    assert!(play(&daily(), "c1").restarted().restarted().is_retry());
}
