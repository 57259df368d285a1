//! Exact scores for a file of positions.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Serialize;

use crate::cli::io::{self, Outcome};
use crate::cli::{cores, progress};
use crate::common::plain_text;
use crate::reversi::engine::classic::vector::{Kernel, Scalar};
use crate::reversi::engine::classic::{Bitboard, Classic, Weights, cell_of};
use crate::reversi::engine::{BUILT_IN_WEIGHTS, DISC, Effort, Wanted};
use crate::reversi::rules::cell_name;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Score every legal move, not only the best.
    #[arg(long)]
    all_moves: bool,
    /// How many threads share each solve, up to 256 [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Lines of 64 squares (X, O or -), a space and the side to move; - for standard input.
    file: PathBuf,
}

#[derive(Serialize)]
struct Solution {
    score: i32,
    /// A square or `pass`, or nothing if the game is over.
    r#move: Option<String>,
    nodes: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<BTreeMap<String, i32>>,
}

pub(super) fn run(options: &Options) -> Outcome {
    let weights = Weights::read(BUILT_IN_WEIGHTS).ok_or("the built-in weights are damaged")?;
    let mut engine =
        Classic::new(weights, 1 << 20, options.threads.map_or_else(cores, usize::from));
    let (mut lines, mut solved) = (0, 0);
    io::for_each_line(&options.file, |line| {
        lines += 1;
        if line.starts_with(['%', '#', ';']) || lines == 1 && is_title(line) {
            return Ok(());
        }
        let board = parse(line)?;
        solved += 1;
        let subject = format!("position {solved}, with {} squares empty", board.empties());
        let _spinner = progress::spinner(subject);
        io::print(&solve(&mut engine, board, options.all_moves))
    })?;
    if solved == 0 && lines > 0 {
        return Err("the file has no position: 64 of X, O and -, then the side to move".into());
    }
    Ok(())
}

fn solve(engine: &mut Classic, board: Bitboard, all_moves: bool) -> Solution {
    // A larger table takes longer to set up than a small solve does.
    engine.reserve(match board.empties() {
        0..=17 => 1 << 20,
        18..=24 => 32 << 20,
        _ => 256 << 20,
    });
    engine.forget();
    engine.nodes = 0;
    let scores: Vec<(String, i32)> = match [board, board.pass()].map(|side| Scalar.moves(side)) {
        [0, 0] => Vec::new(),
        [0, replies] => {
            let best = engine.search(board.pass(), replies, Wanted::Best, Effort::EXACT)[0];
            vec![("pass".to_owned(), -best.score / DISC)]
        }
        [moves, _] => {
            let wanted = if all_moves { Wanted::Each } else { Wanted::Best };
            let found = engine.search(board, moves, wanted, Effort::EXACT).into_iter();
            found.map(|found| (cell_name(cell_of(found.square)), found.score / DISC)).collect()
        }
    };
    Solution {
        score: scores.first().map_or(board.final_score(), |best| best.1),
        r#move: scores.first().map(|best| best.0.clone()),
        nodes: engine.nodes,
        moves: all_moves.then(|| scores.into_iter().collect()),
    }
}

/// Several words, none of which could be a row of a board.
fn is_title(line: &str) -> bool {
    let is_row = |word: &str| word.chars().filter(|&symbol| stone(symbol).is_some()).count() >= 8;
    line.contains(' ') && !line.split(' ').any(is_row) && parse(line).is_err()
}

/// Reads a position. Whatever follows a semicolon is a remark.
fn parse(line: &str) -> Result<Bitboard, String> {
    let text: String = line.chars().map(plain_text::narrow).take_while(|&c| c != ';').collect();
    let mut words = text.split_whitespace();
    let (mut black, mut white, mut count) = (0, 0, 0);
    for symbol in words.next().unwrap_or_default().chars() {
        let bit = 1u64.checked_shl(count).unwrap_or(0);
        count += 1;
        match stone(symbol) {
            Some(Some(Side::Black)) => black |= bit,
            Some(Some(Side::White)) => white |= bit,
            Some(None) => {}
            None => return Err(format!("square {count} is {symbol:?}, not X, O or -")),
        }
    }
    if count != 64 {
        return Err(format!("the board has {count} squares, not 64"));
    }
    let side = words.next().ok_or("the side to move is missing: add X or O after the board")?;
    match side.parse().ok().and_then(stone).flatten() {
        Some(Side::Black) => Ok(Bitboard { own: black, other: white }),
        Some(Side::White) => Ok(Bitboard { own: white, other: black }),
        None => Err(format!("the side to move is \"{side:.20}\", not X or O")),
    }
}

enum Side {
    Black,
    White,
}

/// What stands on the square that a symbol spells, if it spells one.
fn stone(symbol: char) -> Option<Option<Side>> {
    match symbol {
        'X' | 'x' | '*' => Some(Some(Side::Black)),
        'O' | 'o' => Some(Some(Side::White)),
        '-' | '.' => Some(None),
        _ => None,
    }
}
