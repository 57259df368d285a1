//! `parlour reversi perft`, `solve`, `analyse` and `gtp`, run as a user runs them.

mod command;

use serde_json::{Value, json};

const ENDGAMES: &str = include_str!("data/reversi/endgames.obf");
/// After these moves black has none, and white moves again.
const BLACK_MUST_PASS: &str = "play b d3\nplay w c3\nplay b b3\nplay w b2\n\
    play b f5\nplay w a3\nplay b a1\nplay w c1\n";

/// Standard output, standard error, and whether the command succeeded.
fn run(arguments: &str, input: &str) -> (String, String, bool) {
    let output = command::run(&format!("reversi {arguments}"), input);
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (text(output.stdout), text(output.stderr), output.status.success())
}

fn json_lines(arguments: &str, input: &str) -> Vec<Value> {
    let (output, errors, succeeded) = run(arguments, input);
    assert!(succeeded, "{errors}");
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn gtp(options: &str, commands: &str) -> Vec<String> {
    let (output, errors, succeeded) = run(&format!("gtp {options}"), commands);
    assert!(succeeded, "{errors}");
    output.split_terminator("\n\n").map(str::to_owned).collect()
}

/// The score of each move that a line of the file lists.
fn listed(line: &str) -> serde_json::Map<String, Value> {
    let moves = line.split(';').filter_map(|field| field.trim().split_once(':'));
    moves.map(|(name, score)| (name.to_lowercase(), score.parse::<i32>().unwrap().into())).collect()
}

#[test]
fn perft_counts_passes_as_plies_and_finished_games_as_leaves() {
    for (depth, nodes) in [(0, 1), (1, 4), (2, 12), (6, 8200), (9, 3_005_288), (10, 24_571_284)] {
        assert_eq!(json_lines(&format!("perft {depth}"), "")[0]["nodes"], nodes);
    }
}

#[test]
fn solve_gives_every_moves_exact_score() {
    let solutions = json_lines("solve --all-moves --threads 1 -", ENDGAMES);
    assert_eq!(solutions.len(), ENDGAMES.lines().count());
    for (line, solution) in ENDGAMES.lines().zip(solutions) {
        assert_eq!(solution["moves"], Value::Object(listed(line)), "{line}");
    }
}

#[test]
fn a_score_is_the_same_twice_after_others_and_on_several_threads() {
    let lines: Vec<&str> = ENDGAMES.lines().chain(ENDGAMES.lines().rev().take(2)).collect();
    for threads in [1, 3] {
        let solutions = json_lines(&format!("solve --threads {threads} -"), &lines.join("\n"));
        assert_eq!(solutions.len(), lines.len());
        for (line, solution) in lines.iter().zip(solutions) {
            let moves = listed(line);
            assert_eq!(solution["score"].as_i64(), moves.values().filter_map(Value::as_i64).max());
            assert_eq!(solution["score"], moves[solution["move"].as_str().unwrap()]);
        }
    }
}

#[test]
fn passes_finished_games_and_wipe_outs_are_scored_for_the_side_to_move() {
    let cases = [
        (format!("{:-<64} O", "XO"), -64, json!("pass")),
        (format!("{:-<64} X", "XO"), 64, json!("c1")),
        (format!("{:-<64} O", "XXX"), -64, Value::Null),
        (format!("{:O<64} X", "X".repeat(40)), 16, Value::Null),
        (format!("{:-<64} X", "X-O"), 0, Value::Null),
    ];
    for (line, score, best) in cases {
        let solution = &json_lines("solve -", &line)[0];
        assert_eq!((&solution["score"], &solution["move"]), (&json!(score), &best), "{line}");
    }
}

#[test]
fn a_file_may_have_a_title_remarks_small_letters_and_windows_line_ends() {
    let line = ENDGAMES.lines().nth(2).unwrap();
    let file = format!("\u{FEFF}My endgames\r\n\r\n% easy\r\n{}\r\n", line.to_lowercase());
    assert_eq!(json_lines("solve -", &file), json_lines("solve -", line));
}

#[test]
fn a_malformed_position_is_named_and_the_next_is_solved() {
    let good = ENDGAMES.lines().next().unwrap();
    let board = &good[..64];
    let input = format!("{} X\n{board}\n{board} Z\nZ{}\n{good}\n", &board[1..], &good[1..]);
    let (output, errors, succeeded) = run("solve -", &input);
    assert_eq!((output.lines().count(), succeeded), (1, false));
    let expected = [
        "parlour: line 1: the board has 63 squares, not 64",
        "parlour: line 2: the side to move is missing: add X or O after the board",
        "parlour: line 3: the side to move is \"Z\", not X or O",
        "parlour: line 4: square 1 is 'Z', not X, O or -",
    ];
    assert_eq!(errors.lines().collect::<Vec<_>>(), expected);
}

#[test]
fn solve_reads_a_position_in_every_way_that_replay_does() {
    let board = "OXXXXXXXOOXOXXXOOXOXXXXOOOXOOXXOOXXOOXOOOXXXXOXOOO--XXOOO--OXOOO";
    let rows: Vec<&str> = (0..8).map(|row| &board[row * 8..][..8]).collect();
    let digits = board.replace('X', "0").replace('O', "1");
    let score = |text: String| json_lines("solve -", &text)[0]["score"].clone();
    for text in [
        format!("{board}O"),
        format!("{} White", rows.join(" ")),
        format!("{digits} 1"),
        format!("{}\nWhite to move", rows.join("\n")),
        format!("(;GM[Othello]\nBO[8 {board} O]\n;)"),
    ] {
        assert_eq!(score(text), 12);
    }
    assert_eq!(score(format!("{board} O;C7")), 0);
    assert_eq!(score("e6f4e3f6g5d6e7f5c5".into()), -64);
    assert!(run("solve -", "#/reversi?board=01.").1.contains("a board of 8 by 8"));
}

#[test]
fn a_stray_zero_byte_costs_only_its_own_position() {
    let line = ENDGAMES.lines().next().unwrap();
    let (answers, errors, _) = run("solve -", &format!("{line}\n\0{line}\n{line}\n"));
    assert_eq!(answers.lines().count(), 2);
    assert!(errors.contains("line 2: square 1 is"), "{errors}");
}

#[test]
fn analyse_keeps_within_its_nodes_and_is_exact_when_they_suffice() {
    let input = format!("{ENDGAMES}\nf5d6c3d3c4\n");
    for limit in [200, 3000, 20_000] {
        let answers = json_lines(&format!("analyse --nodes {limit} -"), &input);
        assert!(answers.iter().all(|answer| answer["nodes"].as_u64().unwrap() <= limit));
        let opening = answers.last().unwrap();
        assert!(opening["nodes"].as_u64().unwrap() > limit / 2 && opening["exact"] == false);
    }
    let line = ENDGAMES.lines().next().unwrap();
    let answer = &json_lines("analyse -", line)[0];
    let best = listed(line).values().filter_map(Value::as_f64).reduce(f64::max);
    assert_eq!((answer["score"].as_f64(), &answer["exact"]), (best, &json!(true)));
    assert_eq!(listed(line)[answer["move"].as_str().unwrap()].as_f64(), best);
}

#[test]
fn gtp_takes_a_forced_pass_spoken_or_not() {
    for pass in ["", "play black pass\n", "genmove black\n"] {
        let replies = gtp("--depth 2", &format!("{BLACK_MUST_PASS}{pass}play white e3\n"));
        assert!(replies.iter().all(|reply| reply == "=" || reply == "= pass"), "{replies:?}");
        assert_eq!(replies.len(), 9 + pass.lines().count());
    }
}

#[test]
fn gtp_refuses_a_bad_command_and_keeps_the_position() {
    let cases = [
        ("play black a1", "? illegal move: it turns no stone"),
        ("play black d4", "? illegal move: the square is taken"),
        ("play black j9", "? illegal move: the square is not on the board"),
        ("play white e3", "? illegal move: it is Black's turn"),
        ("play black pass", "? illegal move: Black has a move, so can't pass"),
        ("play red f5", "? syntax error: \"red\" is neither black nor white"),
        ("play black", "? syntax error: wrong number of arguments for play"),
        ("boardsize 19", "? unacceptable size: the board is 8 by 8"),
        ("undo", "? cannot undo: no move has been played"),
        ("final_score", "? cannot score: the game is not over"),
        ("7 dance", "?7 unknown command: \"dance\""),
    ];
    let commands: String = cases.iter().map(|(command, _)| format!("{command}\n")).collect();
    let replies = gtp("--level 1", &format!("showboard\n{commands}showboard\nquit\nname\n"));
    assert_eq!(replies[1..=cases.len()], cases.map(|(_, both)| both.split(':').next().unwrap()));
    assert_eq!(replies[cases.len() + 1..], [&replies[0], "="]);
    let causes = cases.map(|(_, both)| format!("parlour: {}", both.split_once(' ').unwrap().1));
    assert_eq!(Vec::from_iter(run("gtp", &commands).1.lines()), causes);
}

#[test]
fn gtp_drops_control_characters() {
    let replies = gtp("--level 1", "\u{FEFF}na\rm\0e\r\n\u{7}\n1\tplay\tb f\u{7F}5\u{1B} # fine\n");
    assert_eq!(replies, ["= Parlour", "=1"]);
}

#[test]
fn gtp_plays_a_whole_game_and_undoes_it() {
    let turns = "genmove b\ngenmove w\n".repeat(45);
    let commands = format!("showboard\n{turns}final_score\n{}showboard\n", "undo\n".repeat(90));
    let replies = gtp("--level 3 --seed 1", &commands);
    assert!(replies.iter().all(|reply| reply.starts_with('=')), "{replies:?}");
    assert_eq!(replies.first(), replies.last());
}

#[test]
fn gtp_gives_the_empty_squares_to_the_winner() {
    let moves = "e6 f4 e3 f6 g5 d6 e7 f5 c5".split(' ').zip(["b", "w"].into_iter().cycle());
    let plays: String = moves.map(|(cell, colour)| format!("play {colour} {cell}\n")).collect();
    assert_eq!(gtp("--level 1", &format!("{plays}final_score\n"))[9], "= B+64");
}
