//! Game IDs of Simon Tatham's Mines: `WxH:x,y,`, then `u` and a bitmap in hex, or `m` and the same masked.

use sha1_smol::Sha1;

use super::error::checked_size;
use super::mbf::{nibbles, pack};
use super::{Content, Measure, ReadError};
use crate::common::{Cell, Grid, GridError, Size};
use crate::mines::rules::Layout;

/// The first ID in the text. It may end a link, and a mail program may have wrapped it.
pub(super) fn read(lines: &[&str]) -> Option<Result<Content, ReadError>> {
    lines.iter().enumerate().find_map(|(index, line)| {
        let line =
            line.to_ascii_lowercase().replace("%3a", ":").replace("%2c", ",").replace("%23", "#");
        let (width, height, description) =
            line.match_indices([':', '#']).find_map(|(at, mark)| {
                let (width, height) = parameters(&line[..at])?;
                let rest = &line[at + 1..];
                // What follows `#` is a seed, which only Tatham's own generator can turn into mines.
                let is_id = rest
                    .trim_start()
                    .starts_with(|first: char| first.is_ascii_digit() || "mur".contains(first));
                (is_id && (mark == "#" || !rest.starts_with(' ') || rest.contains(',')))
                    .then_some((width, height, if mark == ":" { rest } else { "r" }))
            })?;
        let wrapped = lines[index + 1..].iter().copied().take_while(|line| nibbles(line).is_some());
        let description: String = description.split_whitespace().chain(wrapped).collect();
        Some(checked_size(width, height).and_then(|size| decode(size, &description)))
    })
}

/// The size at the end of `text`, as in `9x9` or `9x9n10a`.
fn parameters(text: &str) -> Option<(usize, usize)> {
    let word = text.rsplit(|symbol: char| !symbol.is_ascii_alphanumeric()).next()?;
    let (width, rest) = word.split_once('x')?;
    let height = rest.split(|symbol: char| !symbol.is_ascii_digit()).next()?;
    Some((width.parse().ok()?, height.parse().ok()?))
}

fn decode(size: Size, description: &str) -> Result<Content, ReadError> {
    let (start, bitmap) = match description.splitn(3, ',').collect::<Vec<_>>()[..] {
        _ if description.starts_with('r') => return Err(ReadError::NoMines),
        [x, y, bitmap] => {
            (y.parse().ok().zip(x.parse().ok()).map(|(row, column)| Cell::new(row, column)), bitmap)
        }
        [bitmap] => (None, bitmap),
        _ => return Err(ReadError::NoMines),
    };
    let digits = bitmap.trim_start_matches(['m', 'u']).trim_end_matches(['.', '"', '\'', '>', ')']);
    if let Some((at, symbol)) =
        digits.chars().enumerate().find(|(_, symbol)| !symbol.is_ascii_hexdigit())
    {
        let row = (4 * at / usize::from(size.width)).min(usize::from(size.height) - 1) as u8;
        return Err(GridError::Symbol { row, symbol }.into());
    }
    let digits = nibbles(digits).unwrap_or_default();
    if digits.len() != size.area().div_ceil(4) {
        let (rows, height) = (4 * digits.len() / usize::from(size.width), usize::from(size.height));
        Measure::Rows.check(if rows == height { rows + 1 } else { rows }, height)?;
    }
    let mut bytes = pack(&digits);
    if bitmap.starts_with('m') {
        unmask(&mut bytes, size.area());
    }
    let layout = Layout::new(Grid::from_fn(size, |cell| {
        let bit = size.index(cell);
        bytes[bit / 8] & (0x80 >> (bit % 8)) != 0
    }));
    let start = start.filter(|&start| layout.mines().get(start) == Some(&false));
    Ok(Content::Board(layout, start))
}

/// Each half of the bytes was masked with a hash of the other, the first half first.
fn unmask(bytes: &mut [u8], bits: usize) {
    let padding = 8 * bytes.len() - bits;
    let (first, second) = bytes.split_at_mut(bytes.len() / 2);
    apply_mask(second, first);
    if let Some(last) = second.last_mut() {
        *last &= u8::MAX << padding;
    }
    apply_mask(first, second);
}

/// The mask is the SHA-1 of the seed and `0`, then of the seed and `1`, and so on.
fn apply_mask(target: &mut [u8], seed: &[u8]) {
    for (block, chunk) in target.chunks_mut(20).enumerate() {
        let mut hash = Sha1::from(seed);
        hash.update(block.to_string().as_bytes());
        chunk.iter_mut().zip(hash.digest().bytes()).for_each(|(byte, mask)| *byte ^= mask);
    }
}
