//! MBF: a byte each for the width and the height, two for the count, then an x and a y for each mine.

use super::error::checked_size;
use super::frame::is_rule;
use super::{Content, Measure, ReadError};
use crate::common::{Cell, Grid};
use crate::mines::rules::{Field, Layout};

pub(crate) fn write_mbf(layout: &Layout) -> Vec<u8> {
    let size = layout.size();
    let [high, low] = (layout.mine_count() as u16).to_be_bytes();
    let mut bytes = vec![size.width, size.height, high, low];
    for cell in size.cells().filter(|&cell| layout.is_mine(cell)) {
        bytes.extend([cell.column, cell.row]);
    }
    bytes
}

/// A file that is a board and nothing more.
pub(super) fn read_whole(bytes: &[u8]) -> Option<Content> {
    decode(bytes).ok()
}

/// `text` is the same bytes decoded. Control characters in it show that they are no text.
pub(super) fn read_bytes(bytes: &[u8], text: &str) -> Option<Result<Content, ReadError>> {
    let is_binary = || text.chars().any(|symbol| symbol < ' ' && !symbol.is_whitespace());
    let is_plausible =
        || header(bytes).is_some_and(|(width, height, mines)| mines < width * height);
    // Replays carry players' names in any encoding, and with any rubbish.
    let is_replay = || text.lines().any(|line| line.trim().eq_ignore_ascii_case("board:"));
    if is_whole(bytes) {
        Some(decode(bytes))
    } else if is_binary() && !is_replay() {
        Some(if is_plausible() && bytes[2] < b' ' {
            decode(bytes)
        } else {
            Err(ReadError::Unknown)
        })
    } else {
        None
    }
}

/// Bytes in hex, with or without separators, below any title.
pub(super) fn read_hex(lines: &[&str]) -> Option<Result<Content, ReadError>> {
    let words_of = |line: &&str| -> Option<Vec<String>> {
        let words = line.split([' ', '\t', ',', ';', ':', '-']).filter(|word| !word.is_empty());
        let words = words.map(|word| word.trim_start_matches("0x").trim_start_matches("0X"));
        words
            .map(|word| (word.len() % 2 == 0 && nibbles(word).is_some()).then(|| word.to_owned()))
            .collect()
    };
    let lines = lines.iter().filter(|line| !is_rule(line));
    let rows: Vec<Vec<String>> =
        lines.map(words_of).skip_while(Option::is_none).map_while(|row| row).collect();
    let bytes = pack(&nibbles(&rows.concat().concat())?);
    // Rows of 0 and 1 are hex too, so anything but spaced bytes must be a whole board to count.
    let is_spaced = rows.iter().any(|row| row.len() >= 4 && row.iter().all(|word| word.len() == 2));
    (is_whole(&bytes) || is_spaced).then(|| decode(&bytes))
}

/// The value of each hex digit.
pub(super) fn nibbles(text: &str) -> Option<Vec<u8>> {
    text.chars().map(|digit| digit.to_digit(16).map(|value| value as u8)).collect()
}

/// Two nibbles a byte, the high one first.
pub(super) fn pack(nibbles: &[u8]) -> Vec<u8> {
    nibbles.chunks(2).map(|pair| pair[0] << 4 | pair.get(1).unwrap_or(&0)).collect()
}

fn header(bytes: &[u8]) -> Option<(usize, usize, usize)> {
    let &[width, height, high, low] = bytes.first_chunk()?;
    Some((width.into(), height.into(), u16::from_be_bytes([high, low]).into()))
}

fn is_whole(bytes: &[u8]) -> bool {
    header(bytes).is_some_and(|(width, height, mines)| {
        mines <= width * height && width > 0 && bytes.len() == 4 + 2 * mines
    })
}

fn decode(bytes: &[u8]) -> Result<Content, ReadError> {
    let (width, height, count) = header(bytes).ok_or(ReadError::Unknown)?;
    let size = Field::new(checked_size(width, height)?, count)?.size();
    let (list, trailer) = bytes[4..].split_at((2 * count).min(bytes.len() - 4));
    let extra = trailer.trim_ascii().len().div_ceil(2);
    Measure::Mines.check(list.len() / 2 + extra, count)?;
    let mut mines = Grid::filled(size, false);
    for &[column, row] in list.as_chunks().0 {
        let cell = Cell::new(row, column);
        if mines.get(cell) != Some(&false) {
            return Err(ReadError::Misplaced { row, column });
        }
        mines[cell] = true;
    }
    Ok(Content::Board(Layout::new(mines), None))
}
