//! Keeps a message short when it quotes what a link or a file held.

/// In characters: about a line on a phone.
const LONGEST_QUOTE: usize = 28;
const LONGEST_MESSAGE: usize = 300;

/// Cuts whatever stands between quotation marks to a line, and the whole to a paragraph.
pub(crate) fn shorten_quotes(message: &str) -> String {
    let mut short = String::new();
    for piece in message.split_inclusive(['“', '「']) {
        match piece.rfind(['”', '」']) {
            Some(end) => short.extend([&cut(&piece[..end], LONGEST_QUOTE), &piece[end..]]),
            None => short.push_str(piece),
        }
    }
    cut(&short, LONGEST_MESSAGE)
}

fn cut(text: &str, length: usize) -> String {
    match text.char_indices().nth(length) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_long_quotation_is_cut() {
        let message =
            format!("The link's “moves” is wrong: 「{}」 is no square.", "石".repeat(999));
        let short = format!("The link's “moves” is wrong: 「{}…」 is no square.", "石".repeat(28));
        assert_eq!(shorten_quotes(&message), short);
    }

    #[test]
    fn a_quotation_full_of_quotation_marks_is_still_bounded() {
        assert_eq!(shorten_quotes(&"“a”".repeat(999)).chars().count(), LONGEST_MESSAGE + 1);
    }
}
