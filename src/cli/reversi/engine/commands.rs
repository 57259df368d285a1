//! The lines that a program sends in either protocol.

use std::io::{self, BufRead, Read};

use crate::cli::io::INPUT_LIMIT;

/// Each line of standard input, with spaces for tabs and no other control characters.
pub(super) fn lines() -> impl Iterator<Item = io::Result<String>> {
    std::iter::from_fn(|| next_line().transpose())
}

fn next_line() -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    match io::stdin().lock().take(INPUT_LIMIT + 1).read_until(b'\n', &mut bytes)? as u64 {
        0 => Ok(None),
        1..=INPUT_LIMIT => Ok(Some(cleaned(&String::from_utf8_lossy(&bytes)))),
        _ => Err(io::Error::other(format!("a command is over {} MiB", INPUT_LIMIT >> 20))),
    }
}

fn cleaned(line: &str) -> String {
    // Windows' shells put a byte-order mark first. That of UTF-16 is not valid as UTF-8.
    let line = line.trim_start_matches(['\u{FEFF}', char::REPLACEMENT_CHARACTER]);
    line.replace('\t', " ").replace(char::is_control, "")
}
