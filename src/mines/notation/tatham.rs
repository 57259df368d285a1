//! Simon Tatham's Mines: its game IDs and its save files.
//!
//! An ID is parameters, `:` and a description. The parameters are `WxH`, or one number for a square,
//! then options such as `n10a`. The description is perhaps a first click `x,y,`, then the mines as a
//! bitmap in hex: masked after `m`, and plain after `u` or after nothing.

use sha1_smol::Sha1;

use super::error::checked_size;
use super::mbf::{nibbles, pack};
use super::{Content, ReadError};
use crate::common::{Cell, Grid, GridError, Size};
use crate::mines::rules::Layout;

/// A save file has lines such as `GAME    :5:Mines`, where the number is the value's length.
pub(super) fn read_save(lines: &[&str]) -> Option<Result<Content, ReadError>> {
    let values = |key: &'static str| {
        lines.iter().filter_map(move |line| {
            let (name, rest) = line.split_once(':')?;
            name.trim().eq_ignore_ascii_case(key).then_some(rest.split_once(':')?.1.trim())
        })
    };
    let value = |key| values(key).next().map(str::to_ascii_lowercase);
    value("savefile")?;
    let read = || {
        if value("game").ok_or(ReadError::SaveCutShort)? != "mines" {
            return Err(ReadError::OtherPuzzle);
        }
        let parameters = value("cparams").or_else(|| value("params"));
        let (width, height) =
            parameters.as_deref().and_then(sides).ok_or(ReadError::SaveCutShort)?;
        let description = value("desc").or_else(|| value("privdesc"));
        let (layout, start) =
            decode(checked_size(width, height)?, &description.ok_or(ReadError::SaveCutShort)?)?;
        // A game that was typed in with no first click has that among its moves.
        let mut moves = values("move").flat_map(|moves| moves.split(';'));
        let first_open = moves.find_map(|step| cell(step.strip_prefix(['O', 'o'])?));
        Ok(board(layout, start.or(first_open)))
    };
    Some(read())
}

/// The first ID in the text. It may end a link, and a mail program may have wrapped it.
pub(super) fn read_id(lines: &[&str]) -> Option<Result<Content, ReadError>> {
    lines.iter().enumerate().find_map(|(index, line)| {
        let line =
            line.to_ascii_lowercase().replace("%3a", ":").replace("%2c", ",").replace("%23", "#");
        let ((width, height), description) = split_id(&line)?;
        let read = |size: Size| {
            let mut description = description.clone();
            for line in lines[index + 1..].iter().take_while(|line| nibbles(line).is_some()) {
                if split(&description).2.len() < size.area().div_ceil(4) {
                    description += line;
                }
            }
            decode(size, &description).map(|(layout, start)| board(layout, start))
        };
        Some(checked_size(width, height).and_then(read))
    })
}

/// The sides and the description, if the line has an ID and not just a time or a title.
fn split_id(line: &str) -> Option<((usize, usize), String)> {
    let mut start = 0;
    for (at, mark) in line.match_indices([':', '#']) {
        let is_in_word = |symbol: char| symbol.is_ascii_alphanumeric();
        let parameters = line[start..at].rsplit(|symbol| !is_in_word(symbol)).next()?;
        start = at + 1;
        let Some(sides) = sides(parameters) else { continue };
        let rest = &line[start..];
        let is_bare = parameters.bytes().all(|byte| byte.is_ascii_digit());
        // What follows `#` is a seed. Like an `r`, it lays no mines until the first click.
        if mark == "#" && !is_bare && rest.starts_with(is_in_word) {
            return Some((sides, "r".to_owned()));
        }
        let description = description(rest.split(['#', ':']).next()?);
        let (click, letter, digits) = split(&description);
        let is_whole = digits.len() == sides.0.saturating_mul(sides.1).div_ceil(4);
        let is_close = !is_bare && !rest.starts_with(' ') && !description.is_empty();
        let is_unlaid = description.starts_with('r') && description.contains(',');
        let is_marked = click.is_some() || letter.is_some() || !is_bare;
        if is_close || is_unlaid || click.is_some() && letter.is_some() || is_whole && is_marked {
            return Some((sides, description));
        }
    }
    None
}

/// The description that begins a text. Spaces may have crept into it, and words may follow it.
fn description(text: &str) -> String {
    let mut description = String::new();
    for word in text.split_whitespace() {
        let word = word.trim_end_matches(['.', '!', '"', '\'', '>', ')', ']', '`', '*']);
        let is_rest = word.len() > 4 && nibbles(word).is_some();
        if !split(&description).2.is_empty() && !description.ends_with(',') && !is_rest {
            break;
        }
        description += word;
    }
    description.trim_end_matches(',').to_owned()
}

fn sides(parameters: &str) -> Option<(usize, usize)> {
    let number =
        |text: &str| text.split(|digit: char| !digit.is_ascii_digit()).next()?.parse().ok();
    let width = number(parameters)?;
    let rest = parameters.trim_start_matches(|digit: char| digit.is_ascii_digit());
    match rest.strip_prefix('x') {
        Some(rest) => Some((width, number(rest)?)),
        None => matches!(rest.as_bytes(), [] | [b'a'] | [b'n', b'0'..=b'9', ..])
            .then_some((width, width)),
    }
}

/// `x,y`.
fn cell(text: &str) -> Option<Cell> {
    let (x, y) = text.split_once(',')?;
    Some(Cell::new(y.parse().ok()?, x.parse().ok()?))
}

/// A description's first click, its letter and its digits.
fn split(description: &str) -> (Option<Cell>, Option<char>, &str) {
    let (click, bitmap) = description.rsplit_once(',').unwrap_or(("", description));
    match bitmap.strip_prefix(['m', 'u']) {
        Some(digits) => (cell(click), bitmap.chars().next(), digits),
        None => (cell(click), None, bitmap),
    }
}

fn decode(size: Size, description: &str) -> Result<(Layout, Option<Cell>), ReadError> {
    if description.starts_with('r') {
        return Err(ReadError::NotLaid);
    }
    let (start, letter, digits) = split(description);
    if let Some((at, symbol)) =
        digits.chars().enumerate().find(|(_, symbol)| !symbol.is_ascii_hexdigit())
    {
        let row = (4 * at / usize::from(size.width)).min(usize::from(size.height) - 1) as u8;
        return Err(GridError::Symbol { row, symbol }.into());
    }
    ReadError::check_digits(digits.len(), size.area().div_ceil(4))?;
    let mut bytes = pack(&nibbles(digits).unwrap_or_default());
    if letter == Some('m') {
        unmask(&mut bytes, size.area());
    }
    let is_mine = |bit: usize| bytes[bit / 8] & (0x80 >> (bit % 8)) != 0;
    Ok((Layout::new(Grid::from_fn(size, |cell| is_mine(size.index(cell)))), start))
}

fn board(layout: Layout, start: Option<Cell>) -> Content {
    let start = start.filter(|&start| layout.mines().get(start) == Some(&false));
    Content::Board(layout, start)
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
