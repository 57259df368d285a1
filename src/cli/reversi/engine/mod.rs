//! Reversi's engine commands.

mod analyse;
mod commands;
mod gtp;
mod nboard;
mod positions;
mod search;
mod solve;

use serde_json::json;

use crate::cli::io::{self, Outcome};
use crate::cli::progress;
use crate::reversi::engine::classic;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Count the games of a given length from the start.
    Perft {
        /// In plies, up to 20. A pass is a ply, and a finished game is a leaf.
        #[arg(value_parser = clap::value_parser!(u8).range(..=20))]
        depth: u8,
    },
    /// Find the exact score and the best move of each position in a file.
    Solve(solve::Options),
    /// Estimate the score and the best move of each position in a file.
    Analyse(analyse::Options),
    /// Play by the Go Text Protocol on standard input and output.
    Gtp(gtp::Options),
    /// Play and analyse by the NBoard protocol on standard input and output.
    Nboard,
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Perft { depth } => {
                let _spinner = progress::spinner(format!("depth {depth}"));
                let nodes = classic::perft(depth);
                io::print(&json!({ "depth": depth, "nodes": nodes }))
            }
            Self::Solve(options) => solve::run(&options),
            Self::Analyse(options) => analyse::run(&options),
            Self::Gtp(options) => gtp::run(&options),
            Self::Nboard => nboard::run(),
        }
    }
}
