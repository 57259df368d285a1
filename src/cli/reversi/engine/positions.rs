//! The positions of a file, for the commands that search them.

use std::path::Path;

use crate::cli::io::{self, Failure, Faults, Opened, Outcome, Source};
use crate::cli::reversi::records;
use crate::common::plain_text;
use crate::reversi::engine::classic::Bitboard;
use crate::reversi::engine::is_classic;
use crate::reversi::notation::{self, Cause, Fault, LineKind, Record};

/// Answers the last position of each record, and then fails if there was a fault.
///
/// In a list with a position on each line, any other line after the first position is a fault, so
/// that no answer is missing unnoticed. From a pipe, each is answered before the next is read.
pub(super) fn for_each(path: &Path, mut answer: impl FnMut(Bitboard) -> Outcome) -> Outcome {
    let mut may_stream =
        !path.metadata().is_ok_and(|it| it.is_file() && it.len() <= notation::SIZE_LIMIT as u64);
    let opened = Source::open(path)?.stream_if(|line| {
        let kind = LineKind::of(line);
        may_stream &= kind != LineKind::Part;
        may_stream && kind == LineKind::Position
    })?;
    let mut list = List::default();
    match opened {
        Opened::Stream(source) => {
            source.lines(|number, line| list.take(number, line, &mut answer))?
        }
        Opened::Whole(bytes) => {
            let text = plain_text::decode(&bytes);
            if text.lines().any(|line| LineKind::of(line) == LineKind::Part) {
                return for_each_record(bytes, path, answer);
            }
            for (number, line) in (1..).zip(text.lines()) {
                list.take(number, line.trim(), &mut answer)?;
            }
        }
    }
    if !list.has_positions && list.has_text {
        return Err("the file has no position: 64 of X, O and -, then the side to move".into());
    }
    list.faults.outcome()
}

fn for_each_record(
    bytes: Vec<u8>,
    path: &Path,
    mut answer: impl FnMut(Bitboard) -> Outcome,
) -> Outcome {
    let mut outcome = Ok(());
    records::for_each_game(bytes, path, |record| match last_board(record) {
        Ok(board) => answer(board),
        Err(cause) => {
            outcome = Err(Failure::Reported);
            io::report(format_args!("game {}: {cause}", record.number))
        }
    })?;
    outcome
}

#[derive(Default)]
struct List {
    has_text: bool,
    has_positions: bool,
    faults: Faults,
}

impl List {
    fn take(
        &mut self,
        number: usize,
        line: &str,
        answer: impl FnOnce(Bitboard) -> Outcome,
    ) -> Outcome {
        self.has_text |= !line.is_empty();
        match LineKind::of(line) {
            LineKind::Comment => return Ok(()),
            LineKind::Title if !self.has_positions => return Ok(()),
            _ => self.has_positions = true,
        }
        let record = notation::read_line(line).map_err(|fault| describe(&fault));
        let board = record.and_then(|record| last_board(&record));
        self.faults.note(number, board.map_err(Failure::Message).and_then(answer))
    }
}

/// The board as the side that is due sees it, even if that side must pass.
fn last_board(record: &Record) -> Result<Bitboard, String> {
    let game = record.timeline();
    let position = game.position();
    if !is_classic(position) {
        return Err("the engine needs a board of 8 by 8, with two colours and no holes".into());
    }
    Ok(Bitboard::read(position.board(), position.due()))
}

fn describe(fault: &Fault) -> String {
    match &fault.cause {
        Cause::Square { number, symbol } => format!("square {number} is {symbol:?}, not X, O or -"),
        Cause::NoTurn(word) if word.is_empty() => {
            "the side to move is missing: add X or O after the board".into()
        }
        Cause::NoTurn(word) => format!("the side to move is \"{word}\", not X or O"),
        _ => fault.to_string(),
    }
}
