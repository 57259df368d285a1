//! Measurements of Mines.

use crate::cli::io::Outcome;

#[derive(clap::Subcommand)]
pub(crate) enum Command {}

impl Command {
    pub fn run(self) -> Outcome {
        match self {}
    }
}
