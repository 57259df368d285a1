//! Exact scores for a file of positions.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Serialize;

use super::positions;
use super::search::{self, Found};
use crate::cli::io::{self, Outcome};
use crate::cli::{cores, progress};
use crate::reversi::engine::classic::{Bitboard, Classic};
use crate::reversi::engine::{DISC, Effort, Wanted};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Score every legal move, not only the best.
    #[arg(long)]
    all_moves: bool,
    /// How many threads share each solve, up to 256 [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Lines of 64 squares (X, O or -) and the side to move, or any records; - for standard input.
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
    let mut engine = search::engine(1 << 20, options.threads.map_or_else(cores, usize::from))?;
    let mut solved = 0;
    positions::for_each(&options.file, |board| {
        solved += 1;
        let subject = format!("position {solved}, with {} squares empty", board.empties());
        let _spinner = progress::spinner(subject);
        io::print(&solve(&mut engine, board, options.all_moves))
    })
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
    let wanted = if all_moves { Wanted::Each } else { Wanted::Best };
    let found = search::scores(engine, board, wanted, Effort::EXACT);
    let scored = |found: &Found| Some((found.name()?, found.score / DISC));
    Solution {
        score: found[0].score / DISC,
        r#move: found[0].name(),
        nodes: engine.nodes,
        moves: all_moves.then(|| found.iter().filter_map(scored).collect()),
    }
}
