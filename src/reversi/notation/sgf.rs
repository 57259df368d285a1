//! The Smart Game Format: `(;FF[4]GM[2]SZ[8]AB[e4][d5]AW[d4][e5];B[f5](;W[d6])(;W[f6]))`.
//!
//! Edax spells a square as `f5`, and programs that were made for Go as `fe`.

use super::draft::position;
use super::fault::{Cause, excerpt};
use super::labels::{Label, Labels};
use super::properties::put;
use super::result::{Ending, GameResult, Margin};
use super::steps::Step;
use super::symbols;
use super::tree::FULL_RESULT;
use crate::common::{Cell, Grid, Rules, Size, Timeline};
use crate::reversi::rules::{Board, Colour, MAX_SIDE, Position, Square, cell_name, parse_cell};
use crate::reversi::study::lines::Line;

pub(super) const KEYS: [(Label, &str); 8] = [
    (Label::Event, "EV"),
    (Label::Round, "RO"),
    (Label::Site, "PC"),
    (Label::Date, "DT"),
    (Label::Black, "PB"),
    (Label::White, "PW"),
    (Label::BlackRating, "BR"),
    (Label::WhiteRating, "WR"),
];

const ENDINGS: [(Ending, &str); 3] =
    [(Ending::Resignation, "R"), (Ending::Time, "T"), (Ending::Forfeit, "F")];

const USUAL_SIZE: Size = Size::new(8, 8);

/// What a game says of its start.
#[derive(Default)]
pub(super) struct Setup {
    size: Option<Size>,
    /// Two opposite corners of a rectangle, and what fills it.
    patches: Vec<([Cell; 2], Square)>,
    turn: Option<Colour>,
}

impl Setup {
    /// Takes a value of `SZ`, `PL`, `AB`, `AW` or `AE`.
    pub fn learn(&mut self, key: &str, value: &str) -> Result<(), Cause> {
        let (value, unknown) = (value.trim(), || Cause::Symbol(excerpt(value)));
        let (first, second) = value.split_once(':').unwrap_or((value, value));
        match key {
            "SZ" => {
                let side = |text: &str| text.parse().ok().filter(|it| (1..=MAX_SIDE).contains(it));
                let (width, height) = side(first).zip(side(second)).ok_or_else(unknown)?;
                self.size = Some(Size::new(width, height));
            }
            "PL" => self.turn = Some(symbols::side(value).ok_or(Cause::NoTurn(excerpt(value)))?),
            _ if value.is_empty() => {}
            _ => {
                let corners = point(first).zip(point(second)).ok_or_else(unknown)?;
                let square = symbols::side(&key[1..]).map_or(Square::Empty, Square::Stone);
                self.patches.push((corners.into(), square));
            }
        }
        Ok(())
    }

    /// A move. GGF has its score and its time after it, each behind a `/`.
    pub fn step<'a>(&self, value: &'a str, colour: Colour) -> Step<'a> {
        let text = value.split('/').next().unwrap_or(value).trim();
        // On a very large board, `pa` and `tt` are squares.
        let is_on_board = |cell: &Cell| self.size.unwrap_or(USUAL_SIZE).contains(*cell);
        match point(text).filter(is_on_board) {
            Some(cell) => Step::Move(cell, Some(colour)),
            None if ["", "tt"].contains(&text) => Step::Pass,
            None => Step::read(text, Some(colour)),
        }
    }

    /// The start, if anything was said of it. Stones of both colours are the whole board. Any
    /// other set-up, such as a handicap, changes the usual start.
    pub fn position(&self, first: Option<&Step<'_>>) -> Option<Result<Position, Cause>> {
        if self.size.is_none() && self.patches.is_empty() && self.turn.is_none() {
            return None;
        }
        let size = self.size.unwrap_or(USUAL_SIZE);
        let is_whole = has_both_colours(self.patches.iter().map(|&(_, square)| square));
        let mut board =
            if is_whole { Grid::filled(size, Square::Empty) } else { usual_start(size) };
        for &([one, other], square) in &self.patches {
            if let Some(&outside) = [one, other].iter().find(|&&cell| !size.contains(cell)) {
                return Some(Err(Cause::Symbol(cell_name(outside))));
            }
            for row in one.row.min(other.row)..=one.row.max(other.row) {
                let columns = one.column.min(other.column)..=one.column.max(other.column);
                columns.for_each(|column| board[Cell::new(row, column)] = square);
            }
        }
        let mover = match first {
            Some(&Step::Move(_, mover)) if !self.patches.is_empty() => mover,
            _ => None,
        };
        Some(Ok(position(board, self.turn.or(mover).unwrap_or(Colour::BLACK))))
    }
}

fn point(text: &str) -> Option<Cell> {
    match *text.as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => Some(Cell::new(row - b'a', column - b'a')),
        _ => parse_cell(text).filter(|(_, rest)| rest.is_empty()).map(|(cell, _)| cell),
    }
}

fn has_both_colours(squares: impl Iterator<Item = Square> + Clone) -> bool {
    Colour::first(2).all(|colour| squares.clone().any(|square| square == Square::Stone(colour)))
}

fn usual_start(size: Size) -> Board {
    // 0 or 1 in the two middle rows or columns.
    let middle = |index: u8, length: u8| (index + 1).checked_sub(length / 2).filter(|&it| it < 2);
    Grid::from_fn(size, |cell| {
        match (middle(cell.row, size.height), middle(cell.column, size.width)) {
            (Some(row), Some(column)) if row == column => Square::Stone(Colour::WHITE),
            (Some(_), Some(_)) => Square::Stone(Colour::BLACK),
            _ => Square::Empty,
        }
    })
}

/// `B+4`, `W+R`, `B+Time`, `W+` or `Draw`. GGF's reader takes the other spelling of a draw, `0`.
pub(super) fn read_result(value: &str) -> Option<GameResult> {
    if value.trim().eq_ignore_ascii_case("draw") {
        return Some(GameResult::DRAW);
    }
    let (winner, how) = value.split_once('+')?;
    let (winner, how) = (symbols::side(winner.trim())?, how.trim());
    let letter = ENDINGS.iter().find(|(_, letter)| letter.eq_ignore_ascii_case(how));
    let ending = letter.map(|&(ending, _)| ending).or(Ending::named_in(how));
    let margin = Margin::parse(how).filter(|margin| margin.0 > 0);
    Some(GameResult { margin, ending, ..GameResult::win(winner) })
}

fn write_result(result: GameResult) -> String {
    let Some(winner) = result.winner else { return "Draw".to_owned() };
    let letter = ENDINGS.iter().find(|(ending, _)| Some(*ending) == result.ending);
    let how = letter.map(|(_, it)| (*it).to_owned()).or(result.margin.map(|it| it.to_string()));
    format!("{}+{}", key(winner), how.unwrap_or_default())
}

fn key(colour: Colour) -> &'static str {
    ["B", "W"][colour.index()]
}

/// Legal lines from a start with two colours and no holes. The result is that of the first line.
pub(super) fn write(start: &Position, lines: &[Line], labels: &Labels) -> Option<String> {
    let (board, size) = (start.board(), start.board().size());
    let height =
        if size.width == size.height { String::new() } else { format!(":{}", size.height) };
    let mut text = format!("(;FF[4]GM[2]CA[UTF-8]SZ[{}{height}]", size.width);
    labels.named(&KEYS).for_each(|(key, value)| put(&mut text, key, value));
    let main = Timeline::replay(start.clone(), lines.first()?.iter().copied()).ok()?;
    if let Some(result) = labels.result.or(GameResult::on_board(main.position())) {
        let spelled = write_result(result);
        put(&mut text, "RE", &spelled);
        if read_result(&spelled) != Some(result) {
            put(&mut text, FULL_RESULT, &result.to_string());
        }
    }
    let is_whole = has_both_colours(board.values().iter().copied());
    let before = if is_whole { Grid::filled(size, Square::Empty) } else { usual_start(size) };
    let [black, white] = [Colour::BLACK, Colour::WHITE].map(Square::Stone);
    for (mut key, square) in [("AB", black), ("AW", white), ("AE", Square::Empty)] {
        for cell in size.cells().filter(|&cell| board[cell] == square && before[cell] != square) {
            put(&mut text, std::mem::take(&mut key), &cell_name(cell));
        }
    }
    put(&mut text, "PL", key(start.due()));
    write_moves(&mut text, start.clone(), lines.iter().map(Vec::as_slice).collect())?;
    Some(text + ")")
}

fn write_moves(text: &mut String, mut position: Position, mut lines: Vec<&[Cell]>) -> Option<()> {
    while let Some(cell) =
        lines[0].first().filter(|&it| lines.iter().all(|line| line.first() == Some(it)))
    {
        for colour in position.passed() {
            text.push(';');
            put(text, key(colour), "PA");
        }
        text.push(';');
        put(text, key(position.turn()?), &cell_name(*cell));
        position.play(cell).ok()?;
        lines.iter_mut().for_each(|line| *line = &line[1..]);
    }
    if lines.iter().all(|line| line.is_empty()) {
        return Some(());
    }
    while let Some(first) = lines.first().map(|line| line.first()) {
        let branch = lines.extract_if(.., |line| line.first() == first).collect();
        // An empty node ends a game that other lines go on from.
        text.push_str(if first.is_some() { "\n(" } else { "\n(;" });
        write_moves(text, position.clone(), branch)?;
        text.push(')');
    }
    Some(())
}
