//! A board that is drawn row by row, as Edax, Egaroucid, NTest, GGS and `showboard` print it.
//!
//! Rows may have numbers, bars and remarks. The side to move is named above, beside or below them.

use super::draft::position;
use super::fault::Cause;
use super::symbols;
use crate::common::{Grid, Size};
use crate::reversi::rules::{Colour, Position, Square};

/// The width of a diagram whose columns have no letters.
const USUAL_WIDTH: u8 = 8;
/// Fewer rows than this are rules under a title.
const FEWEST_ROWS: usize = 3;
/// Enough for the largest board, with a rule after each row.
const MOST_LINES: usize = 64;
/// A longer line is no part of a diagram.
const LONGEST_LINE: usize = 300;

const BARS: [char; 3] = ['|', '│', '┃'];

struct Row<'a> {
    number: Option<u8>,
    squares: Vec<Square>,
    remark: &'a str,
}

/// The diagram that these lines begin with, and how many of them it takes.
pub(super) fn read<'a>(
    lines: impl Iterator<Item = &'a str>,
) -> Option<(Result<Position, Cause>, usize)> {
    let (mut rows, mut width, mut side) = (Vec::<Row<'_>>::new(), USUAL_WIDTH, None);
    let (mut taken, mut is_closed) = (0, false);
    for line in lines.take(MOST_LINES).take_while(|line| line.len() <= LONGEST_LINE) {
        let is_full = rows.len() >= width.into();
        if let Some(row) = row(line, width) {
            if is_closed || is_full && row.number.is_some() {
                break;
            }
            // Among numbered rows, one without a number was a rule.
            rows.retain(|earlier| earlier.number.is_some() || row.number.is_none());
            if row.number.is_some() || rows.first().is_none_or(|first| first.number.is_none()) {
                side = side.or(mover(row.remark));
                rows.push(row);
            }
        } else if let Some(columns) = column_letters(line) {
            width = if rows.is_empty() { columns } else { width };
            is_closed = is_full;
        } else if is_rule(line) && (taken > 0 || !line.trim().is_empty()) {
            is_closed = is_full;
        } else if let Some(colour) = mover(line).filter(|_| side.is_none()) {
            (side, is_closed) = (Some(colour), is_full);
        } else {
            break;
        }
        taken += 1;
    }
    let has_stones = rows.iter().flat_map(|row| &row.squares).any(|&it| it != Square::Empty);
    (rows.len() >= FEWEST_ROWS && has_stones).then(|| (assemble(rows, width, side), taken))
}

pub(super) fn is_part(line: &str) -> bool {
    row(line, USUAL_WIDTH).is_some() || column_letters(line).is_some()
}

fn assemble(mut rows: Vec<Row<'_>>, width: u8, side: Option<Colour>) -> Result<Position, Cause> {
    // Programs that were made for Go count the rows from the bottom.
    rows.sort_by_key(|row| row.number);
    let squares: Vec<Square> = rows.into_iter().flat_map(|row| row.squares).collect();
    let (found, size) = (squares.len(), Size::new(width, width));
    let board = Grid::from_values(size, squares);
    let board = board.ok_or(Cause::Squares { found, expected: size.area() })?;
    let position = position(board, side.unwrap_or(Colour::BLACK));
    let is_known = side.is_some() || position.turn().is_none();
    is_known.then_some(position).ok_or(Cause::NoTurn(String::new()))
}

fn row(line: &str, width: u8) -> Option<Row<'_>> {
    let text = line.trim_start_matches(is_gap);
    let past_number = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let number = text[..text.len() - past_number.len()].parse().ok();
    let text = if number.is_some() { past_number } else { line };
    let (squares, remark) = boxed(text, width.into()).or_else(|| spaced(text, width.into()))?;
    Some(Row { number, squares, remark })
}

/// Squares between bars, where an empty one may be blank.
fn boxed(text: &str, width: usize) -> Option<(Vec<Square>, &str)> {
    let mut cells = text.trim_start().strip_prefix(BARS)?.splitn(width + 1, BARS);
    let square = |cell: &str| match cell.trim() {
        "" => Some(Square::Empty),
        symbol => symbols::square(symbol.parse().ok()?),
    };
    let squares = cells.by_ref().take(width).map(square).collect::<Option<_>>()?;
    Some((squares, cells.next()?))
}

fn spaced(mut text: &str, width: usize) -> Option<(Vec<Square>, &str)> {
    let mut squares = Vec::new();
    while squares.len() < width {
        let mut symbols = text.trim_start_matches(is_gap).chars();
        squares.push(symbols::square(symbols.next()?)?);
        text = symbols.as_str();
    }
    let next_word = text.split(is_gap).find(|word| !word.is_empty());
    let goes_on =
        next_word.is_some_and(|word| word.chars().all(|it| symbols::square(it).is_some()));
    let is_apart = text.chars().next().is_none_or(|next| is_gap(next) || next.is_ascii_digit());
    (is_apart && (!goes_on || mover(text).is_some())).then_some((squares, text))
}

/// How many columns a line such as `A B C D E F G H` names.
fn column_letters(line: &str) -> Option<u8> {
    let letters = line.chars().filter(|&symbol| !is_gap(symbol)).zip('a'..='z');
    let count = letters.take_while(|(symbol, letter)| symbol.eq_ignore_ascii_case(letter)).count();
    (count >= 4).then_some(count as u8)
}

fn is_rule(line: &str) -> bool {
    line.chars().all(|it| is_gap(it) || "+-=_`".contains(it) || ('─'..='╿').contains(&it))
}

/// The side in `White to move`, `Black's turn (*)`, `Next move: X` or `黒番`, or a side alone.
fn mover(text: &str) -> Option<Colour> {
    let lower = text.to_ascii_lowercase();
    let is_in_word = |it: char| {
        it.is_ascii_alphanumeric() || symbols::side(it.encode_utf8(&mut [0; 4])).is_some()
    };
    let words =
        |part| str::split(part, |symbol| !is_in_word(symbol)).filter(|word| !word.is_empty());
    let signs = ["to move", "to play", "turn", "next", "番", "차례"];
    let Some((sign, (before, after))) =
        signs.iter().find_map(|&it| Some((it, lower.split_once(it)?)))
    else {
        return words(&lower).nth(1).is_none().then(|| words(&lower).find_map(symbols::side))?;
    };
    // Both sides may be named, with their counts. The mover is the one beside the sign.
    let is_label = sign == "next" || after.trim_start().starts_with(':');
    let (before, after) =
        (words(before).rev().find_map(symbols::side), words(after).find_map(symbols::side));
    if is_label { after.or(before) } else { before.or(after) }
}

fn is_gap(symbol: char) -> bool {
    symbol.is_whitespace() || symbol == ',' || BARS.contains(&symbol)
}
