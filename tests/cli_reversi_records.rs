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
        "opening": "Perpendicular Opening",
    });
    assert_eq!((lines, succeeded), (vec![game], true));
}

#[test]
fn replay_prints_what_a_record_says_besides_its_moves() {
    let Run { lines, .. } =
        run("replay", "(;GM[2]PC[Lyon]RO[3]BR[1800]RE[W+R];B[f5](;W[d6])(;W[f6]))");
    let game = json!({
        "game": 1, "moves": "f5d6", "black": 3, "white": 3, "over": false, "variations": ["f5f6"],
        "opening": "Perpendicular Opening",
        "event": "Lyon", "site": "Lyon", "round": "3", "black_rating": "1800",
        "result": {"winner": "white", "margin": null, "by": "resignation"},
    });
    assert_eq!(lines, [game]);
}

#[test]
fn a_database_takes_its_names_from_the_list_beside_it() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("wthor");
    let write = |name, start: &[u8], length| {
        let bytes = start.iter().copied().chain(std::iter::repeat(0)).take(length);
        std::fs::write(folder.join(name), Vec::from_iter(bytes)).unwrap();
    };
    std::fs::create_dir_all(&folder).unwrap();
    write("games.wtb", &[20, 26, 1, 2, 1], 16 + 68);
    write("Wth.jou", b"\x14\x1A\x01\x02\0\0\0\0\x01\0\0\0\0\0\0\0Ada", 16 + 20);
    let mut replay = std::process::Command::new(env!("CARGO_BIN_EXE_parlour"));
    let output = replay.args(["reversi", "replay", "games.wtb"]).current_dir(folder).output();
    let game: Value = serde_json::from_slice(&output.unwrap().stdout).unwrap();
    assert_eq!(game["black_name"], "Ada");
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
