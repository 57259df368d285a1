//! `parlour reversi replay` and `review`, run as a user runs them.

mod command;

use serde_json::{Value, json};

struct Run {
    lines: Vec<Value>,
    errors: String,
    succeeded: bool,
}

fn run(command: &str, input: &str) -> Run {
    let output = command::run(&format!("reversi {command} -"), input);
    let lines = str::from_utf8(&output.stdout).unwrap().lines();
    Run {
        lines: lines.map(|line| serde_json::from_str(line).unwrap()).collect(),
        errors: String::from_utf8(output.stderr).unwrap(),
        succeeded: output.status.success(),
    }
}

#[test]
fn replay_prints_the_moves_and_the_stones() {
    let Run { lines, succeeded, .. } = run("replay", "E6 F4 E3 F6 G5 D6 E7 F5 C5\r\n");
    let game = json!({
        "game": 1, "moves": "e6f4e3f6g5d6e7f5c5", "black": 13, "white": 0, "over": true,
    });
    assert_eq!((lines, succeeded), (vec![game], true));
}

#[test]
fn a_bad_game_fails_the_command_but_the_good_ones_are_printed() {
    let Run { lines, errors, succeeded } = run("replay", "f5d6c3\nf5d6f5\nf5f6\n");
    assert_eq!(lines.iter().map(|line| &line["game"]).collect::<Vec<_>>(), [1, 3]);
    assert_eq!(errors, "parlour: game 2 (line 2): move 3 (f5) is not legal: the square is taken\n");
    assert!(!succeeded);
}

#[test]
fn review_gives_the_exact_loss_of_an_endgame_move() {
    // D7 wins by 12, and C7 draws.
    let position = "OXXXXXXXOOXOXXXOOXOXXXXOOOXOOXXOOXXOOXOOOXXXXOXOOO--XXOOO--OXOOO O";
    let Run { lines, succeeded, .. } = run("review", &format!("{position} c7"));
    let first = &lines[0]["moves"][0];
    let found = ["played", "best", "loss", "exact"].map(|key| &first[key]);
    assert_eq!((json!(found), succeeded), (json!(["c7", "d7", 12, true]), true));
    let starts = ["line", "best_line"].map(|key| &first[key].as_str().unwrap()[..2]);
    assert_eq!((starts, first["squares"].is_array()), (["c7", "d7"], true));
    // A mean loss of 12 discs, and no move by Black.
    assert_eq!(lines[0]["accuracy"], json!([null, 19]));
}
