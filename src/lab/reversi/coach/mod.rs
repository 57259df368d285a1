//! Measurements of the coach. `docs/reversi-coach.md` says how they fit together.

mod fit;
mod games;
mod reasons;
mod reviews;
mod share;
mod survey;

use std::path::PathBuf;

use crate::cli::io::Outcome;
use crate::reversi::coach::HINT_NODES;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Play games between the levels, and print them as PGN.
    Games(games::Options),
    /// Score every move of every position in a file of games.
    Survey {
        games: PathBuf,
        /// The search of each position. The default is a hint's.
        #[arg(long, default_value_t = HINT_NODES)]
        nodes: u64,
    },
    /// From a survey, fit what corners, moves and the rest are worth at each stage.
    Fit { survey: PathBuf },
    /// From a survey, count the hints with a reason, and how often each reason is right.
    Reasons { survey: PathBuf },
    /// Review a file of games, count the mistakes with a reason, and check the accuracies.
    Reviews { games: PathBuf },
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Games(options) => games::run(&options),
            Self::Survey { games, nodes } => survey::run(&games, nodes),
            Self::Fit { survey } => fit::run(&survey),
            Self::Reasons { survey } => reasons::run(&survey),
            Self::Reviews { games } => reviews::run(&games),
        }
    }
}
