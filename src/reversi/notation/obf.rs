//! Positions as one line: 64 of `X`, `O` and `-`, and the side to move.
//!
//! That is OBF, which has scores and remarks after a `;`. Edax's text has moves there. Other
//! programs have other symbols, gaps between the rows, or a word in front.

use super::draft::{Draft, position};
use super::fault::{Cause, excerpt};
use super::steps::{Step, Steps};
use super::{fen, ggf, symbols};
use crate::common::{Grid, Size};
use crate::reversi::rules::{Colour, Position, Square, parse_cell};

const SIZE: Size = Size::new(8, 8);

/// A label before the board is looked for in this many words.
const LABEL_WORDS: usize = 8;

/// Whether a line is meant as a position, even one with a few mistakes.
pub(super) fn detect(line: &str) -> bool {
    let board = past_label(line);
    let head = || board.chars().filter(|&symbol| !is_gap(symbol)).take(40);
    let plain = head().filter(|&symbol| "XxOo*-.".contains(symbol)).count();
    let is_spelled = head().take_while(|&symbol| square(symbol).is_some()).count() == 40;
    // A rule of dashes or stars under a title has none of these.
    let stones =
        || board.chars().filter(|&it| it != '*' && square(it).and_then(Square::colour).is_some());
    plain >= 36 && board.matches(['X', 'x', 'O', 'o']).count() > 1
        || is_spelled && (stones().count() > 1 || board.contains(' ') && parse(board).is_ok())
        || as_others_write(line).is_some()
}

/// Reads a position and any moves that follow it on the line.
pub(super) fn read(line: &str) -> Draft<'_> {
    let line = line.split('%').next().unwrap_or(line);
    let (start, rest) = match as_others_write(line).unwrap_or_else(|| parse(past_label(line))) {
        Ok(found) => found,
        Err(cause) => return Draft::flawed(cause),
    };
    let mut fields = rest.split(';').map(|field| field.trim().trim_matches('"'));
    let (rest, field) = (fields.next().unwrap_or_default(), fields.next());
    let mut steps = Vec::from_iter(Steps::new(rest));
    if matches!(steps.first(), Some(Step::Unknown(_))) || is_scored_move(rest) {
        steps.clear();
    }
    if steps.is_empty() {
        steps.extend(field.filter(|field| is_bare_moves(field)).into_iter().flat_map(Steps::new));
    }
    Draft { start: Some(start), steps, ..Draft::default() }
}

/// Whether some text starts as `A2:+38` or `a2 -4` does.
fn is_scored_move(text: &str) -> bool {
    parse_cell(text.trim_start_matches(is_gap)).is_some_and(|(_, rest)| {
        matches!(rest.trim_start().as_bytes(), [b':', ..] | [b'+' | b'-', b'0'..=b'9', ..])
    })
}

/// Whether some text is squares and passes, and nothing else. Three squares in a row with a slip
/// among them are meant as moves too, and the slip is then named.
fn is_bare_moves(text: &str) -> bool {
    let mut words = text.split([' ', ',', '-']).filter(|word| !word.is_empty());
    let is_moves = |word: &str| {
        let steps = Vec::from_iter(Steps::new(word));
        let on_board = |step: &Step<'_>| step.cell().is_some_and(|cell| SIZE.contains(cell));
        let is_step = |step| on_board(step) || *step == Step::Pass;
        word.bytes().all(|byte| byte.is_ascii_alphanumeric())
            && word.starts_with(char::is_alphabetic)
            && (steps.iter().all(is_step) || steps.iter().take_while(|it| on_board(it)).count() > 2)
    };
    words.all(is_moves) && Steps::new(text).any(|step| step.cell().is_some())
}

/// A board as GGS prints it, `[8 … O]`, or as FEN.
fn as_others_write(line: &str) -> Option<Result<(Position, &str), Cause>> {
    let inside = line.strip_prefix("BO").unwrap_or(line).strip_prefix('[');
    let text = inside.unwrap_or(line);
    let (board, rest) = text.split_at(text.find([']', ';']).unwrap_or(text.len()));
    let (size, rows) = board.trim_start().split_once(' ')?;
    // FEN starts from the last row. Rows in other symbols start from the first, as in a link.
    if size.matches('/').count() == 7 && size.contains(['p', 'P']) {
        // Moves may follow the side to move, and the counters that chess needs.
        let is_counter = |it: char| it.is_whitespace() || it.is_ascii_digit() || it == '-';
        let after = split_word(rows).1.trim_start_matches(is_counter);
        return fen::read(board).ok().map(|start| Ok((start, &text[board.len() - after.len()..])));
    }
    let is_row = |row: &str| row.len() > 3 && row.chars().all(|it| symbols::square(it).is_some());
    size.parse::<u8>().ok().filter(|_| rows.split_whitespace().next().is_some_and(is_row))?;
    // Without brackets, the number may only count the lines.
    let found = ggf::board(board).map(|start| (start, rest));
    (found.is_ok() || inside.is_some()).then_some(found)
}

/// A line without what comes before the board, such as a number or Edax's `setboard`.
fn past_label(line: &str) -> &str {
    let is_row = |word: &str| {
        let squares = word.chars().take(8).filter(|&symbol| square(symbol).is_some());
        squares.count() >= 7 && word.chars().nth(7).is_some()
    };
    let mut rest = line;
    for _ in 0..LABEL_WORDS {
        let (word, after) = split_word(rest);
        if is_row(word) {
            let label = &line[..line.len() - rest.len()];
            let is_squares = label.chars().all(|it| is_gap(it) || symbols::square(it).is_some());
            return if is_squares { line } else { rest };
        }
        rest = after;
    }
    line
}

/// The position at the front of some text, and the rest.
pub(super) fn parse(text: &str) -> Result<(Position, &str), Cause> {
    // Egaroucid's 0 is black. Among letters it could as well be a mistyped O, so it is refused.
    let mut head = text.chars().filter(|&symbol| !is_gap(symbol)).take(SIZE.area() - 1);
    let digits = !head.any(|symbol| symbols::square(symbol).and_then(Square::colour).is_some());
    let is_spaced_out = split_word(text).0.chars().count() == 1;
    let (mut squares, mut rest) = (Vec::new(), text);
    while squares.len() < SIZE.area() {
        let (word, after) = split_word(rest);
        let is_side =
            split_side(word, digits).is_some() && (!is_spaced_out || after.trim().is_empty());
        if word.is_empty() || is_side {
            break;
        }
        let from_word = rest.trim_start_matches(is_gap);
        rest = after;
        for (index, symbol) in word.char_indices() {
            // Some programs put no space before the side to move.
            let is_last_side = |(_, after)| split_side(split_word(after).0, digits).is_none();
            let here = &from_word[index..];
            if squares.len() == SIZE.area() && split_side(here, digits).is_some_and(is_last_side) {
                rest = here;
                break;
            }
            let found = if digits { square(symbol) } else { symbols::square(symbol) };
            squares.push(found.ok_or(Cause::Square { number: squares.len() + 1, symbol })?);
        }
    }
    let found = squares.len();
    let board = Grid::from_values(SIZE, squares);
    let board = board.ok_or(Cause::Squares { found, expected: SIZE.area() })?;
    let side = split_side(rest.trim_start_matches(is_gap), digits);
    let (turn, rest) = side.ok_or_else(|| Cause::NoTurn(excerpt(split_word(rest).0)))?;
    Ok((position(board, turn), rest))
}

/// The side to move at the front of some text, and the rest, which may be moves.
fn split_side(text: &str, digits: bool) -> Option<(Colour, &str)> {
    let digit = || Some((digit(text.chars().next().filter(|_| digits)?)?, &text[1..]));
    let (side, rest) = symbols::split_side(text).or_else(digit)?;
    let rest = ["番", "'s turn", " to move", " to play"]
        .iter()
        .fold(rest, |rest, words| rest.strip_prefix(words).unwrap_or(rest));
    let is_move = parse_cell(rest).is_some_and(|(cell, _)| SIZE.contains(cell));
    (rest.is_empty() || rest.starts_with(is_gap) || is_move).then_some((side, rest))
}

fn square(symbol: char) -> Option<Square> {
    symbols::square(symbol).or(digit(symbol).map(Square::Stone))
}

fn digit(symbol: char) -> Option<Colour> {
    Colour::new(symbol.to_digit(2)? as usize)
}

fn split_word(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(is_gap);
    text.split_at(text.find(is_gap).unwrap_or(text.len()))
}

fn is_gap(symbol: char) -> bool {
    symbol.is_whitespace() || ",;/|\"".contains(symbol)
}

/// A position of the standard board.
pub(super) fn write(position: &Position) -> String {
    let squares = position.board().values().iter().map(|&square| symbols::write(square, 'X'));
    squares.chain([' ', symbols::write(Square::Stone(position.due()), 'X')]).collect()
}
