//! Minesweeper's commands.

mod analyse;
mod boards;
mod stats;

use std::path::PathBuf;

use boards::{Board, Start};

use crate::cli::io::Outcome;
use crate::common::Cell;
use crate::mines::rules::parse_cell;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Print each covered cell's probability of a mine, and the best cell to open.
    Analyse {
        /// Objects such as {"mines": 2, "rows": ["...", "121"]}, with . covered and F a flag, or any file that stats reads; - for standard input.
        file: PathBuf,
    },
    /// Print random boards whose first click is safe, and opens an area if there is room.
    Generate {
        #[command(flatten)]
        board: Board,
        /// The first click, counted from 0.
        #[arg(long, value_name = "ROW,COLUMN", value_parser = cell)]
        start: Cell,
        /// Only boards that logic finishes from the first click.
        #[arg(long)]
        no_guess: bool,
        /// How many boards to print.
        #[arg(long, value_name = "N", default_value_t = 1)]
        count: u64,
    },
    /// Print a board with its 3BV and its openings, and a replay's time.
    Stats {
        /// A text grid, MBF, a game ID or a save of Tatham's Mines, a PTTACG link, a .mine file, or a replay in AVF, EVF, MVF, RMV or RAWVF; - for standard input.
        file: PathBuf,
    },
    /// Let the coach play random boards, and count its wins.
    Autoplay {
        #[command(flatten)]
        board: Board,
        /// How many games to play.
        #[arg(long, value_name = "N")]
        games: u64,
        /// What the first click is promised.
        #[arg(long, value_enum, default_value_t = Start::Safe)]
        first_click: Start,
        /// How many threads play; by default, one for each core. The result is the same.
        #[arg(long, value_name = "N")]
        threads: Option<std::num::NonZeroUsize>,
    },
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Analyse { file } => analyse::analyse(&file),
            Self::Generate { board, start, no_guess, count } => {
                boards::generate(&board, start, no_guess, count)
            }
            Self::Stats { file } => stats::stats(&file),
            Self::Autoplay { board, games, first_click, threads } => {
                boards::autoplay(&board, games, first_click, threads)
            }
        }
    }
}

fn cell(text: &str) -> Result<Cell, &'static str> {
    parse_cell(text).ok_or("expected a row and a column from 0 to 99, such as 3,3")
}
