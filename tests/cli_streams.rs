//! What every command does alike with its input, its output and its errors.

mod command;

use std::io::Write;
use std::process::{Child, Output};

/// Closes one of the command's pipes as `head` would, and only then gives it its input.
fn run_with_closed(arguments: &str, input: &str, close: fn(&mut Child)) -> Output {
    let mut child = command::spawn(arguments);
    close(&mut child);
    // The command may stop before it has read everything.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    child.wait_with_output().unwrap()
}

#[test]
fn a_command_stops_quietly_when_its_output_is_closed() {
    // Each prints more than a pipe holds, so it meets the closed end whenever that comes.
    for (arguments, line) in [
        ("reversi replay -", "f5d6c3\n"),
        ("reversi gtp", "list_commands\n"),
        ("mines analyse -", "{\"mines\": 2, \"rows\": [\"...\", \"121\"]}\n"),
        ("mines generate --size 9x9 --mines 10 --start 0,0 --count 1000000000", ""),
    ] {
        let output =
            run_with_closed(arguments, &line.repeat(3000), |child| drop(child.stdout.take()));
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &[][..]), "{arguments}");
    }
}

#[test]
fn a_command_with_many_faults_fails_without_a_panic_when_its_errors_are_closed() {
    for (arguments, line) in [
        ("reversi replay -", "f5d6f5\n"),
        ("reversi solve -", "XO X\n"),
        ("mines analyse -", "{}\n"),
        ("mines stats -", "no board here\n"),
    ] {
        let output =
            run_with_closed(arguments, &line.repeat(3000), |child| drop(child.stderr.take()));
        assert_eq!(output.status.code(), Some(1), "{arguments}");
    }
}

#[test]
fn lines_in_utf16_are_answered_as_those_in_utf8_are() {
    let text = "{\"mines\": 2, \"rows\": [\"...\", \"121\"]}\r\n".repeat(2);
    let expected = command::run("mines analyse -", &text);
    assert!(expected.status.success());
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = format!("\u{FEFF}{text}").encode_utf16().flat_map(unit).collect();
        assert_eq!(command::run("mines analyse -", bytes), expected);
    }
}
