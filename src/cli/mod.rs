//! The command line: the site's engines, with one JSON object on each line of output.

pub(crate) mod io;
mod mines;
pub(crate) mod progress;
mod reversi;
pub(crate) mod statistics;

use std::process::ExitCode;

use clap::Parser;

/// The engines and coaches of Parlour's games.
#[derive(Parser)]
#[command(name = "parlour", version)]
enum Command {
    /// Count, solve, play and review Reversi.
    #[command(subcommand)]
    Reversi(reversi::Command),
    /// Analyse, generate and play Minesweeper.
    #[command(subcommand)]
    Mines(mines::Command),
}

/// How many threads the machine can run at once.
fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Runs the command in the process's arguments.
pub fn run_cli() -> ExitCode {
    io::exit_code(match Command::parse() {
        Command::Reversi(command) => command.run(),
        Command::Mines(command) => command.run(),
    })
}
