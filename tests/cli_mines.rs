//! `parlour mines`, run as a script would run it.

mod command;

use std::io::{BufRead, BufReader, Write};
use std::process::Output;

use serde_json::{Value, json};

fn run(arguments: &str, input: &str) -> Output {
    command::run(&format!("mines {arguments}"), input)
}

fn answers(arguments: &str, input: &str) -> Vec<Value> {
    let output = run(arguments, input);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
}

fn refusal(arguments: &str, input: &str) -> String {
    let output = run(arguments, input);
    assert!(!output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn analyse_answers_each_line_before_it_reads_the_next() {
    let mut child = command::spawn("mines analyse -");
    let mut input = child.stdin.take().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
    for top in ["...", ".F."] {
        writeln!(input, "{}", json!({"mines": 2, "rows": [top, "121"]})).unwrap();
        let answer: Value = serde_json::from_str(&output.next().unwrap().unwrap()).unwrap();
        let probability = json!([[1.0, 0.0, 1.0], [null, null, null]]);
        assert_eq!(answer, json!({"probability": probability, "exact": true, "best": [0, 1]}));
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn analyse_names_the_line_and_the_cause() {
    let lines = [
        r#"{"mines": 1, "rows": ["...", "121"]}"#,
        r#"{"mines": 2, "rows": ["...", "151"]}"#,
        r#"{"rows": ["."]}"#,
    ];
    let errors = refusal("analyse -", &lines.join("\n"));
    assert!(errors.contains("line 1: impossible position: the mine total is 1"), "{errors}");
    assert!(errors.contains("line 2: impossible position: the 5 at row 1, column 1"), "{errors}");
    assert!(errors.contains("line 3: missing field `mines`"), "{errors}");
}

#[test]
fn analyse_answers_indented_objects_and_game_ids_as_they_come() {
    let mut child = command::spawn("mines analyse -");
    let mut input = child.stdin.take().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
    let indented =
        format!("{:#}", json!({"mines": 2, "rows": ["...", "121"], "by": [{"a": 1}, {"b": 2}]}));
    for text in ["3x3:1,2,ua00", &indented, &format!("{{\"mines\": 2,\n{indented}")] {
        writeln!(input, "{text}").unwrap();
        let answer: Value = serde_json::from_str(&output.next().unwrap().unwrap()).unwrap();
        assert_eq!(answer["probability"][0], json!([1.0, 0.0, 1.0]), "{text}");
    }
    drop(input);
    let errors = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
    assert_eq!(errors, "parlour: line 17: EOF while parsing an object\n");
}

#[test]
fn analyse_takes_a_position_or_a_board_in_any_format() {
    let odds = json!([[0.2, 0.2, 0.2], [0.2, null, 0.2]]);
    assert_eq!(answers("analyse -", "3x2x1\nHHH\nH1H")[0]["probability"], odds);
    assert_eq!(answers("analyse -", "No. 1\n*.*\n...\n...")[0]["best"], json!([0, 1]));
    let position = json!({"mines": 1, "rows": ["...", ".1."]});
    let array = answers("analyse -", &format!("```json\n{:#}\n```", json!([position, position])));
    assert_eq!([&array[0]["probability"], &array[1]["probability"]], [&odds; 2]);
    let titled = format!("My positions\nNo. 1\n{position}\nNo. 2\n{position:#}");
    assert_eq!(answers("analyse -", &titled), array);
    assert!(refusal("analyse -", &format!("{position}\noops")).contains("line 2: expected"));
    assert!(refusal("analyse -", "3x2x1\nHHH").contains("promises 2 rows"));
}

#[test]
fn stats_gives_a_replays_time() {
    let replay = "Player: Ann\nBoard:\n0*0\nEvents:\n0.00 lc (8 8)\n0.10 lr (8 8)\n1.20 lc (40 8)\n1.35 lr (40 8)";
    let stats = &answers("stats -", replay)[0];
    let keys = ["seconds", "bbbv", "won", "clicks", "player"];
    assert_eq!(json!(keys.map(|key| &stats[key])), json!([1.25, 2, true, 2, "Ann"]));
    assert_eq!(answers("stats -", ".*.")[0].get("seconds"), None);
}

#[test]
fn generated_boards_repeat_with_their_seed_and_can_be_piped_to_stats() {
    let arguments = "generate --size 30x16 --mines 99 --start 15,29 --no-guess --count 3 --seed 7";
    let boards = answers(arguments, "");
    assert_eq!(boards, answers(arguments, ""));
    assert!(boards.len() == 3 && boards[0] != boards[1]);
    let stats = &answers("stats -", &boards[0].to_string())[0];
    assert_eq!((&stats["rows"], &stats["mines"]), (&boards[0]["rows"], &json!(99)));
    assert_eq!(stats["no_guess"], true);
}

#[test]
fn generate_refuses_what_it_cannot_make() {
    for (arguments, cause) in [
        ("--size 9x9 --mines 81 --start 0,0", "from 1 to 80 mines"),
        ("--size 101x9 --mines 9 --start 0,0", "100×100"),
        ("--size 9x9 --mines 10 --start 9,0", "--start 9,0 is off the board"),
        ("--size 2x2 --mines 1 --start 0,0 --no-guess", "infeasible"),
    ] {
        let error = refusal(&format!("generate {arguments}"), "");
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn stats_reads_a_position_only_if_its_mines_are_certain() {
    let stats = &answers("stats -", "3x3x2\nHHH\n121\n000")[0];
    assert_eq!(stats["rows"], json!(["*.*", "...", "..."]));
    assert_eq!((&stats["bbbv"], &stats["openings"]), (&json!(2), &json!(1)));
    assert!(refusal("stats -", "2x2x1\nHH\n11").contains("2 undecided cells"));
}

#[test]
fn autoplay_gives_the_same_wins_on_any_number_of_threads() {
    let arguments = "autoplay --size 9x9 --mines 10 --games 100 --first-click opening --seed 1";
    let result = answers(arguments, "");
    assert_eq!(result, answers(&format!("{arguments} --threads 1"), ""));
    assert_eq!(result[0]["games"], 100);
    assert!(result[0]["wins"].as_u64().unwrap() > 88);
}
