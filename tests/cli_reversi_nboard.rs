//! `parlour reversi nboard`, run as NBoard runs it.

mod command;

use std::io::{BufRead, BufReader, Write};

/// White wins by 12 with d7, and only draws with c7.
const ENDING: &str = "OXXXXXXXOOXOXXXOOXOXXXXOOOXOOXXOOXXOOXOOOXXXXOXOOO--XXOOO--OXOOO O";
/// After these moves Black has none.
const BLACK_MUST_PASS: &str = "B[D3]W[C3]B[B3]W[B2]B[F5]W[A3]B[A1]W[C1]";

/// The replies that start with a word, without it.
fn replies(commands: &str, word: &str) -> Vec<String> {
    let output = command::run("reversi nboard", format!("nboard 2\nset depth 4\n{commands}\n"));
    assert!(output.status.success());
    let lines = str::from_utf8(&output.stdout).unwrap().lines();
    lines.filter_map(|line| Some(line.strip_prefix(word)?.trim().to_owned())).collect()
}

#[test]
fn go_names_the_best_move_and_does_not_play_it() {
    let moves =
        replies(&format!("set game (;GM[Othello]BO[8 {ENDING}];)\ngo\ngo\nquit\ngo"), "===");
    assert_eq!(Vec::from_iter(moves.iter().map(|it| &it[..9])), ["D7/12.00/"; 2]);
}

#[test]
fn hint_scores_as_many_moves_as_it_is_asked_for() {
    let hints = replies(&format!("set game (;GM[Othello]BO[8 {ENDING}];)\nhint 2"), "search");
    let [best, second] = &hints[..] else { panic!("{hints:?}") };
    assert!(best.starts_with("D7-") && best.ends_with(" 12.00 0 100%"), "{best}");
    assert!(second.ends_with(" 0 100%") && !second.starts_with("D7"), "{second}");
}

#[test]
fn a_pass_is_a_move() {
    let game = |rest| format!("set game (;GM[Othello]{BLACK_MUST_PASS}{rest};)\n");
    let passes = |commands: String| replies(&(commands + "\ngo"), "===")[0].starts_with("PA");
    assert!(passes(game("")));
    assert!(!passes(game("B[PA]")) && !passes(game("") + "move PA//0.1"));
    let scores = replies(&(game("") + "move E3/1.5/2\nanalyze"), "analysis");
    let numbers = scores.iter().map(|line| line.split(' ').next().unwrap().parse::<u8>().unwrap());
    assert!(numbers.eq((0..=10).rev()));
}

#[test]
fn a_bad_command_changes_nothing() {
    let bad = "dance\nset contempt 5\nmove A1\nmove PA\nset game (;GM[Othello]B[a1];)\nset depth x";
    assert_eq!(replies(bad, "status").len(), 4);
    assert_eq!(replies(&format!("{bad}\nhint 4"), "search"), replies("hint 4", "search"));
    assert_eq!(replies("learn", "learned"), [""]);
}

#[test]
fn ping_interrupts_a_search_that_would_never_end() {
    let mut child = command::spawn("reversi nboard");
    let mut input = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    writeln!(input, "nboard 2\nset depth 60\nhint 3").unwrap();
    assert!(lines.any(|line| line.starts_with("search") && line.ends_with(" 8")));
    writeln!(input, "ping 7\nset depth 6\ngo").unwrap();
    drop(input);
    let later = Vec::from_iter(lines.skip_while(|line| line != "pong 7"));
    assert!(later.iter().any(|line| line.starts_with("search") && line.ends_with(" 6")));
    assert!(child.wait().unwrap().success());
}
