//! Move strings that a mail program or a narrow window has broken in the middle of a square.

/// The text with each broken square whole again, before the break. Lines keep their numbers.
pub(super) fn mended(text: String) -> String {
    let mut bytes = text.into_bytes();
    for index in 1..bytes.len() {
        if !(bytes[index].is_ascii_whitespace() && bytes[index - 1].is_ascii_alphabetic()) {
            continue;
        }
        let rest = bytes[index..].trim_ascii_start();
        let gap = bytes.len() - index - rest.len();
        if is_broken(bytes[index - 1], rest) && follows_a_move(&bytes[..index - 1]) {
            bytes[index..=index + gap].rotate_right(1);
        }
    }
    String::from_utf8(bytes).expect("only ASCII has moved")
}

/// Whether a letter and what comes after the gap make a square or a pass.
fn is_broken(letter: u8, after: &[u8]) -> bool {
    match (letter.to_ascii_lowercase(), after) {
        // That is the number of a move.
        (_, [_, b'0'..=b'9' | b'.', ..]) => false,
        (b'a'..=b'h', [b'1'..=b'8', ..]) | (b'p', [b'a' | b'A' | b's' | b'S', ..]) => true,
        _ => false,
    }
}

/// Whether a move can start after this text.
fn follows_a_move(before: &[u8]) -> bool {
    let end = before.iter().rposition(|byte| !b" \t\n,-".contains(byte));
    match before[..end.map_or(0, |last| last + 1)] {
        [] | [.., b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8'] | [.., b'0'..=b'9', b'.'] => true,
        [.., b'p' | b'P', b'a' | b'A' | b's' | b'S'] | [.., b' ', b'X' | b'O', b';'] => true,
        _ => before.ends_with(b"\n") || before.ends_with(b"pass"),
    }
}
