//! Reversi's engine commands.

mod gtp;
mod solve;

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use serde_json::json;

use crate::cli::io::{self, Outcome};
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
    /// Play by the Go Text Protocol on standard input and output.
    Gtp(gtp::Options),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Perft { depth } => {
                let nodes = with_progress(&format!("depth {depth}"), || classic::perft(depth));
                io::print(&json!({ "depth": depth, "nodes": nodes }))
            }
            Self::Solve(options) => solve::run(&options),
            Self::Gtp(options) => gtp::run(&options),
        }
    }
}

/// Does the work, and counts the seconds that it takes on the progress line.
fn with_progress<T>(subject: &str, work: impl FnOnce() -> T) -> T {
    let (working, finished) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let mut seconds = 0;
            while finished.recv_timeout(Duration::from_secs(1)) == Err(RecvTimeoutError::Timeout) {
                seconds += 1;
                io::progress(format_args!("{subject}: {seconds} s"));
            }
        });
        let result = work();
        drop(working);
        result
    })
}
