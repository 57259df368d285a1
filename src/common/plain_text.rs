//! Turns text as people save it into clean text, for every reader of files.

use serde::{Deserialize, Serialize};

use super::job::{Job, JobContext};

/// [`decode`] in the worker, so that the page needn't download the tables of every encoding.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct DecodeJob(pub std::rc::Rc<[u8]>);

impl Job for DecodeJob {
    const NAME: &'static str = "decode";
    type Answer = String;

    fn run(self, _: &JobContext<'_>, answer: &mut dyn FnMut(String)) {
        answer(decode(&self.0));
    }
}

/// Decodes a file: UTF-8 or UTF-16, with or without a byte-order mark, or else Windows-1252.
/// Every kind of line ending becomes `\n`.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let text = match bytes {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, 1..=0x7F, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, 0, 1..=0x7F, ..] => utf16(bytes, u16::from_be_bytes),
        _ => match std::str::from_utf8(bytes) {
            Ok(text) => text.to_owned(),
            Err(_) => bytes.iter().copied().map(windows_1252).collect(),
        },
    };
    // Old DOS tools end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches('\u{1A}');
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The ASCII character that a full-width or other special space, letter or sign stands for.
pub(crate) fn narrow(symbol: char) -> char {
    match symbol {
        '\u{FF01}'..='\u{FF5E}' => char::from((u32::from(symbol) - 0xFEE0) as u8),
        '\u{A0}' | '\u{202F}' | '\u{3000}' => ' ',
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        _ => symbol,
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16_lossy(&units)
}

fn windows_1252(byte: u8) -> char {
    // The code page differs from Latin-1 only from 0x80 to 0x9F.
    let mut extras = "€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ".chars();
    byte.checked_sub(0x80).and_then(|index| extras.nth(index.into())).unwrap_or(byte.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_reads_the_same_however_it_was_saved() {
        let text = "café €\r\nb\rc\n";
        let wide = |unit: fn(u16) -> [u8; 2], mark: &str| -> Vec<u8> {
            format!("{mark}{text}").encode_utf16().flat_map(unit).collect()
        };
        for bytes in [
            text.as_bytes().to_vec(),
            format!("\u{FEFF}{text}\u{1A}").into_bytes(),
            wide(u16::to_le_bytes, "\u{FEFF}"),
            wide(u16::to_be_bytes, "\u{FEFF}"),
            wide(u16::to_le_bytes, ""),
            b"caf\xE9 \x80\r\nb\rc\n".to_vec(),
        ] {
            assert_eq!(decode(&bytes), "café €\nb\nc\n", "{bytes:?}");
        }
    }

    #[test]
    fn full_width_letters_read_as_ascii() {
        assert_eq!("ｆ５　Ｄ６−".chars().map(narrow).collect::<String>(), "f5 D6-");
    }
}
