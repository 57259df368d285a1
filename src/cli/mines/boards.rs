//! The commands that make random boards.

use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;

use rayon::prelude::*;
use serde_json::json;

use crate::cli::io::{self, Outcome};
use crate::cli::statistics::wilson_interval;
use crate::cli::{cores, progress};
use crate::common::{Cell, Random, Size};
use crate::mines::coach;
use crate::mines::rules::{Field, FirstClick, Layout, parse_size};

#[derive(clap::Args)]
pub(crate) struct Board {
    /// Width × height, up to 100x100.
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Size,
    /// How many mines the board has.
    #[arg(long, value_name = "N")]
    mines: usize,
    /// The same seed gives the same boards. By default it is random.
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Board {
    fn field(&self) -> Outcome<Field> {
        Ok(Field::new(self.size, self.mines)?)
    }

    fn seed(&self) -> u64 {
        // Kept below 2⁵³, so that every reader of JSON can give it back unchanged.
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 11)
    }
}

fn size(text: &str) -> Result<Size, &'static str> {
    parse_size(text).ok_or("expected a width and a height up to 100, such as 30x16")
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum Start {
    /// It is no mine. The coach starts in a corner.
    Safe,
    /// It is a zero. The coach starts at row 3, column 3.
    Opening,
}

pub(super) fn rows(layout: &Layout) -> Vec<String> {
    layout.write('\n').lines().map(str::to_owned).collect()
}

/// The seed of one board in a run. Runs with nearby seeds share no boards.
fn board_seed(seed: u64, index: u64) -> u64 {
    Random::new(seed).next_u64().wrapping_add(index)
}

pub(super) fn generate(board: &Board, start: Cell, no_guess: bool, count: u64) -> Outcome {
    let (field, seed) = (board.field()?, board.seed());
    let Size { width, height } = field.size();
    if !field.size().contains(start) {
        let Cell { row, column } = start;
        return Err(format!("--start {row},{column} is off the board: it has {height} rows and {width} columns, counted from 0").into());
    }
    let bar = progress::bar("boards", count);
    for index in 0..count {
        let seed = board_seed(seed, index);
        let layout = if no_guess {
            coach::no_guess(field, start, seed, &|| true).map_err(|infeasible| {
                let mines = field.mines();
                let advice = match infeasible.try_mines { 0 => "try a larger board".into(), fewer => format!("try {fewer} mines") };
                format!("a no-guess {width}x{height} board with {mines} mines is infeasible from this start; {advice}")
            })?
        } else {
            Layout::random(field, start, FirstClick::Opening, &mut Random::new(seed))
        };
        io::print(&json!({ "rows": rows(&layout) }))?;
        bar.inc(1);
    }
    Ok(())
}

/// The board and the first click of one game in a run.
fn deal(field: Field, start: Start, seed: u64, index: u64) -> (Layout, Cell) {
    let Size { width, height } = field.size();
    let (first, cell) = match start {
        Start::Safe => (FirstClick::Safe, Cell::new(0, 0)),
        Start::Opening => (FirstClick::Opening, Cell::new(3.min(height / 2), 3.min(width / 2))),
    };
    (Layout::random(field, cell, first, &mut Random::new(board_seed(seed, index))), cell)
}

pub(super) fn autoplay(
    board: &Board,
    games: u64,
    start: Start,
    threads: Option<NonZeroUsize>,
) -> Outcome {
    let (field, seed) = (board.field()?, board.seed());
    let threads = cores().min(threads.map_or(usize::MAX, NonZeroUsize::get));
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
    let bar = progress::bar("games", games);
    let play = |index| {
        let (layout, cell) = deal(field, start, seed, index);
        u64::from(coach::autoplay(&layout, cell))
    };
    let wins: u64 =
        pool.install(|| (0..games).into_par_iter().map(play).inspect(|_| bar.inc(1)).sum());
    let interval = wilson_interval(wins as f64, games as f64).map(|end| (end * 1e4).round() / 1e4);
    io::print(&json!({ "games": games, "wins": wins, "interval": interval, "seed": seed }))
}
