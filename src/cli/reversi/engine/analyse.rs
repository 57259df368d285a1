//! The best move and its score for each position of a file, within a number of nodes.

use std::path::PathBuf;

use serde::Serialize;

use super::positions;
use super::search::{self, Found};
use crate::cli::io::{self, Outcome};
use crate::cli::progress;
use crate::reversi::engine::classic::{Bitboard, Classic};
use crate::reversi::engine::{Effort, Wanted};

/// A look at each legal move fits in this many nodes.
const FEWEST_NODES: u64 = 200;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The most positions that one search may visit, from 200.
    #[arg(long, value_name = "N", default_value_t = 1_000_000, value_parser = clap::value_parser!(u64).range(FEWEST_NODES..))]
    nodes: u64,
    /// Positions or games, as solve reads them; - for standard input.
    file: PathBuf,
}

#[derive(Serialize)]
struct Estimate {
    /// A square or `pass`, or nothing if the game is over.
    r#move: Option<String>,
    score: f64,
    nodes: u64,
    depth: u8,
    exact: bool,
}

pub(super) fn run(options: &Options) -> Outcome {
    let mut engine = search::engine(32 << 20, 1)?;
    let mut count = 0;
    positions::for_each(&options.file, |board| {
        count += 1;
        let _spinner = progress::spinner(format!("position {count}"));
        let best = best_within(&mut engine, board, options.nodes);
        io::print(&Estimate {
            r#move: best.name(),
            score: best.discs(),
            nodes: engine.nodes,
            depth: best.depth,
            exact: best.exact,
        })
    })
}

/// A search finishes the small subtree that it is in before it stops. So it is told to stop a
/// little early, and in the rare case that this wasn't enough, it is made afresh with more room.
fn best_within(engine: &mut Classic, board: Bitboard, limit: u64) -> Found {
    let rooms = std::iter::successors(Some((limit / 4).min(2_000)), |room| room.checked_mul(2));
    let efforts = rooms.map_while(|room| limit.checked_sub(room)).map(Effort::punctual);
    let mut best_with = |effort| {
        engine.forget();
        engine.nodes = 0;
        (search::scores(engine, board, Wanted::Best, effort)[0], engine.nodes)
    };
    let within = efforts.map(&mut best_with).find(|&(_, nodes)| nodes <= limit);
    within.unwrap_or_else(|| best_with(Effort::depth(1))).0
}
