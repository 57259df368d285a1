//! The Generic Game Format: `(;GM[Othello]PB[Ada]BO[8 … *]B[f5/1.50/0.2]W[d6];)`.
//!
//! The format has no escapes. As in its parent SGF, a backslash here keeps a bracket in a name.

use std::fmt::Write;

use super::fault::{Cause, excerpt};
use super::obf;
use super::record::{Collection, Draft, Labels, position};
use super::steps::{Step, Steps};
use crate::common::{Cell, Grid, Size, Timeline};
use crate::reversi::rules::{Board, Colour, MAX_SIDE, Position, Square, cell_name};

/// The size that stands for a 10×10 board with three squares cut from each corner.
const OCTAGON: u8 = 88;

pub(super) fn detect(text: &str) -> bool {
    starts(text).next().is_some()
}

/// Where each game starts. Splitting first keeps a damaged game from swallowing the next.
fn starts(text: &str) -> impl Iterator<Item = usize> {
    text.match_indices("(;").map(|(index, _)| index).filter(|&index| {
        let rest = text[index + 2..].trim_start();
        let after_key = rest.trim_start_matches(|symbol: char| symbol.is_ascii_alphabetic());
        after_key.len() < rest.len() && after_key.starts_with('[')
    })
}

pub(super) fn read(text: &str, collection: &mut Collection) {
    let bounds: Vec<usize> = starts(text).chain([text.len()]).collect();
    let mut line = 1 + text[..bounds[0]].matches('\n').count();
    for game in bounds.windows(2).map(|pair| &text[pair[0]..pair[1]]) {
        collection.add(Draft { line: Some(line), ..draft(&game[2..]) });
        line += game.matches('\n').count();
    }
}

fn draft(mut text: &str) -> Draft<'_> {
    let mut draft = Draft::default();
    loop {
        text = text.trim_start_matches(|symbol: char| symbol.is_whitespace() || symbol == ';');
        if text.starts_with(')') {
            return draft;
        }
        let Some((key, value, rest)) = property(text) else {
            return Draft { flaw: Some(Cause::CutShort), ..draft };
        };
        text = rest;
        let mut key = key.trim().bytes().map(|letter| letter.to_ascii_uppercase());
        match &[key.next(), key.next(), key.next()].map(|letter| letter.unwrap_or(b' ')) {
            b"B  " => draft.steps.push(step(value, Colour::BLACK)),
            b"W  " => draft.steps.push(step(value, Colour::WHITE)),
            b"PB " => draft.labels.black = unescape(value),
            b"PW " => draft.labels.white = unescape(value),
            b"PC " => draft.labels.event = unescape(value),
            b"DT " => draft.labels.date = unescape(value),
            b"BO " => draft.start_from(board(value)),
            b"GM " if !is_reversi(value) => draft.flaw = Some(Cause::OtherGame(excerpt(value))),
            b"TY " if is_anti(value) => draft.flaw = Some(Cause::OtherGame("Anti-Othello".into())),
            _ => {}
        }
    }
}

/// Splits off `KEY[value]`.
fn property(text: &str) -> Option<(&str, &str, &str)> {
    let (key, rest) = text.split_once('[')?;
    let mut escaped = false;
    let end = rest.bytes().position(|byte| {
        let ends = byte == b']' && !escaped;
        escaped = byte == b'\\' && !escaped;
        ends
    })?;
    Some((key, &rest[..end], &rest[end + 1..]))
}

fn is_reversi(game: &str) -> bool {
    ["othello", "reversi", "2"].iter().any(|name| game.trim().eq_ignore_ascii_case(name))
}

/// Whether a type such as `s8r20a` has the flag for the game in which the fewest stones win.
fn is_anti(kind: &str) -> bool {
    let kind = kind.to_ascii_lowercase();
    kind.contains('a') && kind.chars().all(|flag| flag.is_ascii_digit() || "sakrbw".contains(flag))
}

/// A move is followed by its score and its time, each after a `/`.
fn step(value: &str, colour: Colour) -> Step<'_> {
    let text = value.split('/').next().unwrap_or(value).trim();
    let mut steps = Steps::new(text);
    match (steps.next(), steps.rest) {
        (Some(Step::Move(cell, _)), "") => Step::Move(cell, Some(colour)),
        (Some(Step::Pass), "") => Step::Pass,
        _ => Step::Unknown(text),
    }
}

/// The empty board of a size.
fn shape(size: u8) -> Option<Board> {
    let side = if size == OCTAGON { 10 } else { size };
    let inset = |index: u8| index.min(side - 1 - index);
    let cut = |cell: Cell| size == OCTAGON && inset(cell.row) + inset(cell.column) < 2;
    let square = |cell| if cut(cell) { Square::Hole } else { Square::Empty };
    (1..=MAX_SIDE).contains(&side).then(|| Grid::from_fn(Size::new(side, side), square))
}

/// The size, a symbol for each square, then the side to move.
fn board(value: &str) -> Result<Position, Cause> {
    let value = value.trim();
    let rest = value.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let size = &value[..value.len() - rest.len()];
    let mut board = size.parse().ok().and_then(shape).ok_or(Cause::Symbol(excerpt(value)))?;
    let open = board.iter().filter(|&(_, &square)| square == Square::Empty);
    let cells: Vec<Cell> = open.map(|(cell, _)| cell).collect();
    let symbols = rest.chars().filter(|symbol| !symbol.is_whitespace());
    let mut squares = symbols.map(obf::square).collect::<Result<Vec<_>, _>>()?;
    let turn = squares.pop().and_then(Square::colour).ok_or(Cause::NoTurn)?;
    if squares.len() != cells.len() {
        return Err(Cause::Squares { found: squares.len(), expected: cells.len() });
    }
    cells.into_iter().zip(squares).for_each(|(cell, square)| board[cell] = square);
    Ok(position(board, turn))
}

fn unescape(value: &str) -> String {
    let mut symbols = value.trim().chars().peekable();
    std::iter::from_fn(|| match symbols.next()? {
        '\\' => symbols.next_if(|next| "[]\\".contains(*next)).or(Some('\\')),
        symbol => Some(symbol),
    })
    .collect()
}

/// The moves up to the cursor, or `None` for a board that the format can't hold.
pub(super) fn write(game: &Timeline<Position>, labels: &Labels) -> Option<String> {
    let start = game.start();
    let bare = start.board().map(|&square| square.colour().map_or(square, |_| Square::Empty));
    let mut sizes = [bare.size().width, OCTAGON].into_iter().filter(|_| start.colours() == 2);
    let size = sizes.find(|&size| shape(size).as_ref() == Some(&bare))?;

    let mut text = String::from("(;");
    let mut put = |key: &str, value: &str| {
        let value = value.replace('\\', "\\\\").replace('[', "\\[").replace(']', "\\]");
        write!(text, "{key}[{value}]").expect("a string grows");
    };
    put("GM", "Othello");
    put("PC", if labels.event.is_empty() { "Parlour" } else { &labels.event });
    for (key, value) in [("DT", &labels.date), ("PB", &labels.black), ("PW", &labels.white)] {
        if !value.is_empty() {
            put(key, value);
        }
    }
    put("TY", &size.to_string());
    put("RE", &result(game.position()));
    let stone = |colour| if colour == Colour::BLACK { '*' } else { 'O' };
    let rows = start.board().write(' ', |square| match *square {
        Square::Stone(colour) => stone(colour),
        Square::Empty => '-',
        Square::Hole => '_',
    });
    put("BO", &format!("{size} {} {}", rows.replace('_', ""), stone(start.due())));
    let key = |colour| if colour == Colour::BLACK { "B" } else { "W" };
    for (position, &cell) in game.positions().zip(game.played()) {
        position.passed().for_each(|colour| put(key(colour), "pa"));
        put(key(position.turn()?), &cell_name(cell));
    }
    Some(text + ";)")
}

/// Black's final lead, with the empty squares going to the winner.
fn result(position: &Position) -> String {
    if position.turn().is_some() {
        return "?".to_owned();
    }
    let count = |square| position.count(square) as i32;
    let lead = count(Square::Stone(Colour::BLACK)) - count(Square::Stone(Colour::WHITE));
    format!("{:+}.000", lead + lead.signum() * count(Square::Empty))
}
