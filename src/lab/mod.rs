//! Benchmarks, simulations and training. These commands are for developers, and may change.

mod ikura;
mod mines;
mod pairs;
mod reversi;

use std::process::ExitCode;

use clap::Parser;

/// Parlour's benchmarks, simulations and training.
#[derive(Parser)]
#[command(name = "lab")]
enum Command {
    /// Train and measure the Reversi engine.
    #[command(subcommand)]
    Reversi(reversi::Command),
    /// Measure the Minesweeper coach.
    #[command(subcommand)]
    Mines(mines::Command),
    /// Measure the Pairs computers.
    #[command(subcommand)]
    Pairs(pairs::Command),
    /// Measure Ikura's balance.
    #[command(subcommand)]
    Ikura(ikura::Command),
}

/// Runs the command in the process's arguments.
pub fn run_lab() -> ExitCode {
    crate::cli::io::exit_code(match Command::parse() {
        Command::Reversi(command) => command.run(),
        Command::Mines(command) => command.run(),
        Command::Pairs(command) => command.run(),
        Command::Ikura(command) => command.run(),
    })
}
