//! Measurements of the coach. `docs/reversi-coach.md` says how they fit together.

mod games;
mod survey;

use std::path::PathBuf;

use crate::cli::io::Outcome;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Play games between the levels, and print them as PGN.
    Games(games::Options),
    /// Score every move of every position in a file of games.
    Survey { games: PathBuf },
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Games(options) => games::run(&options),
            Self::Survey { games } => survey::run(&games),
        }
    }
}
