//! Reversi's commands.

mod engine;
mod records;

use crate::cli::io::Outcome;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    #[command(flatten)]
    Engine(engine::Command),
    #[command(flatten)]
    Records(records::Command),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Engine(command) => command.run(),
            Self::Records(command) => command.run(),
        }
    }
}
