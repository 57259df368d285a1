//! The Generic Game Format: `(;GM[Othello]PB[Ada]BO[8 … *]B[f5/1.50/0.2]W[d6];)`.

use super::draft::position;
use super::fault::{Cause, excerpt};
use super::labels::{Label, Labels};
use super::properties::put;
use super::result::{self, Ending, GameResult, Margin};
use super::symbols;
use super::tree::FULL_RESULT;
use crate::common::{Cell, Grid, Size, Timeline};
use crate::reversi::rules::{Board, Colour, MAX_SIDE, Position, Square, cell_name};

/// GGF has no keys for an event and a round, so those are SGF's.
pub(super) const KEYS: [(Label, &str); 8] = [
    (Label::Site, "PC"),
    (Label::Event, "EV"),
    (Label::Round, "RO"),
    (Label::Date, "DT"),
    (Label::Black, "PB"),
    (Label::White, "PW"),
    (Label::BlackRating, "RB"),
    (Label::WhiteRating, "RW"),
];

/// The flags after a result. Of two endings with one flag, the first is what it says.
const ENDINGS: [(Ending, &str); 4] = [
    (Ending::Resignation, "r"),
    (Ending::Time, "t"),
    (Ending::Agreement, "s"),
    (Ending::Forfeit, "r"),
];

/// The size that stands for a 10×10 board with three squares cut from each corner.
const OCTAGON: u8 = 88;

/// Whether a type such as `s8r20a` has the flag for the game in which the fewest stones win.
pub(super) fn is_anti(kind: &str) -> bool {
    let kind = kind.to_ascii_lowercase();
    kind.contains('a') && kind.chars().all(|flag| flag.is_ascii_digit() || "sakrbw".contains(flag))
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
pub(super) fn board(value: &str) -> Result<Position, Cause> {
    let value = value.trim();
    let rest = value.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let size = &value[..value.len() - rest.len()];
    let mut board = size.parse().ok().and_then(shape).ok_or(Cause::Symbol(excerpt(value)))?;
    let open = board.iter().filter(|&(_, &square)| square == Square::Empty);
    let cells: Vec<Cell> = open.map(|(cell, _)| cell).collect();
    let square = |symbol| symbols::square(symbol).ok_or_else(|| Cause::Symbol(symbol.into()));
    let symbols = rest.chars().filter(|symbol| !symbol.is_whitespace());
    let mut squares = symbols.map(square).collect::<Result<Vec<_>, _>>()?;
    let turn = squares.pop().and_then(Square::colour).ok_or(Cause::NoTurn(String::new()))?;
    if squares.len() != cells.len() {
        return Err(Cause::Squares { found: squares.len(), expected: cells.len() });
    }
    cells.into_iter().zip(squares).for_each(|(cell, square)| board[cell] = square);
    Ok(position(board, turn))
}

/// Black's lead, and perhaps a flag: `-64.000:r`. Any other flag is of a game that was left open.
pub(super) fn read_result(value: &str) -> Option<GameResult> {
    let (lead, flag) = value.trim().split_once(':').unwrap_or((value.trim(), ""));
    let ending = match flag.trim() {
        "" => None,
        flag => Some(ENDINGS.iter().find(|(_, known)| known.eq_ignore_ascii_case(flag))?.0),
    };
    let winner = if lead.starts_with('-') { Colour::WHITE } else { Colour::BLACK };
    let margin = Margin::parse(lead.strip_prefix('-').unwrap_or(lead))?;
    Some(GameResult { ending, ..GameResult::win_by(winner, margin) })
}

/// GGF needs a number. A win without one gets the whole board, as a resignation does on GGS.
fn write_result(result: GameResult, end: &Position) -> String {
    let whole = Margin::of_discs(result.winner.map_or(0, |_| result::area(end)));
    let Margin(lead) = result.margin.unwrap_or(whole);
    let sign = if result.winner == Some(Colour::WHITE) { '-' } else { '+' };
    let flag = ENDINGS.iter().find(|(ending, _)| Some(*ending) == result.ending);
    let flag = flag.map(|(_, flag)| format!(":{flag}")).unwrap_or_default();
    format!("{sign}{}.{:03}{flag}", lead / Margin::DISC, lead % Margin::DISC)
}

/// The moves up to the cursor, or `None` for a board that the format can't hold.
pub(super) fn write(game: &Timeline<Position>, labels: &Labels) -> Option<String> {
    let (start, end) = (game.start(), game.position());
    let bare = start.board().map(|&square| square.colour().map_or(square, |_| Square::Empty));
    let mut sizes = [bare.size().width, OCTAGON].into_iter().filter(|_| start.colours() == 2);
    let size = sizes.find(|&size| shape(size).as_ref() == Some(&bare))?;

    let mut text = String::from("(;GM[Othello]");
    labels.named(&KEYS).for_each(|(key, value)| put(&mut text, key, value));
    put(&mut text, "TY", &size.to_string());
    let result = labels.result.or(GameResult::on_board(end));
    let spelled = result.map_or("?".to_owned(), |result| write_result(result, end));
    put(&mut text, "RE", &spelled);
    if let Some(result) = labels.result.filter(|&result| read_result(&spelled) != Some(result)) {
        put(&mut text, FULL_RESULT, &result.to_string());
    }
    let rows = start.board().write(' ', |&square| symbols::write(square, '*')).replace('_', "");
    let turn = symbols::write(Square::Stone(start.due()), '*');
    put(&mut text, "BO", &format!("{size} {rows} {turn}"));
    let key = |colour: Colour| ["B", "W"][colour.index()];
    for (position, &cell) in game.positions().zip(game.played()) {
        position.passed().for_each(|colour| put(&mut text, key(colour), "pa"));
        put(&mut text, key(position.turn()?), &cell_name(cell));
    }
    Some(text + ";)")
}
