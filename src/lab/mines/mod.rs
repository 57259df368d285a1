//! Measurements of the Minesweeper coach. `./dev bench mines-coach` compares them with other solvers'.

mod drills;

use std::hint::black_box;
use std::rc::Rc;
use std::time::Instant;

use serde_json::json;

use crate::cli::io::{self, Outcome};
use crate::common::{Cell, Random, Rules};
use crate::mines::coach::{self, Odds, Sight};
use crate::mines::rules::{Field, FirstClick, Layout, Move, Position, Status, Tile};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Play Expert games, and print each position with its odds and the time that they took.
    Odds {
        #[arg(long, default_value_t = 30)]
        games: u64,
    },
    /// Make 30×16 boards without guesses from random first clicks, and print each one's time and 3BV.
    NoGuess {
        #[arg(long)]
        mines: usize,
        #[arg(long, default_value_t = 200)]
        count: u64,
    },
    /// Print drills for each lesson that has them, with their safe cells.
    Drills {
        /// How many for each lesson.
        #[arg(long, default_value_t = 1)]
        count: u64,
        /// The first drill's seed. Each next one has the next.
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Odds { games } => (0..games).try_for_each(odds),
            Self::NoGuess { mines, count } => {
                let field = Field::new(Field::EXPERT.size(), mines)?;
                (0..count).try_for_each(|seed| no_guess(field, seed))
            }
            Self::Drills { count, seed } => drills::print(count, seed),
        }
    }
}

/// The result, and the least time of three runs in milliseconds. The least is the one that other
/// programs disturbed least.
fn timed<T>(work: impl Fn() -> T) -> (T, f64) {
    let run = |_| {
        let begun = Instant::now();
        black_box(work());
        begun.elapsed().as_secs_f64() * 1e3
    };
    let millis = (0..3).map(run).fold(f64::INFINITY, f64::min);
    (work(), millis)
}

/// As `parlour mines analyse` reads them.
fn rows(sight: &Sight) -> Vec<String> {
    let symbol = |&tile: &Tile| match tile {
        Tile::Open(number) => char::from(b'0' + number),
        Tile::FLAG => 'F',
        Tile::Covered(_) | Tile::Exploded => '.',
    };
    sight.tiles.rows().map(|row| row.iter().map(symbol).collect()).collect()
}

/// Between two positions, every safe cell is opened, or else the best guess.
fn odds(seed: u64) -> Outcome {
    let (field, start) = (Field::EXPERT, Cell::new(3, 3));
    let layout = Layout::random(field, start, FirstClick::Opening, &mut Random::new(seed));
    let mut position = Position::new(field);
    position.play(&Move::Lay(Rc::new(layout)))?;
    position.play(&Move::Open(start))?;
    while position.status() == Status::Playing {
        let sight = Sight::of(&position);
        let (probabilities, millis) = timed(|| Odds::of(&sight).map(|odds| odds.probabilities()));
        let probabilities = probabilities?;
        io::print(&json!({
            "mines": sight.mines,
            "rows": rows(&sight),
            "probability": probabilities.rows().collect::<Vec<_>>(),
            "millis": millis,
        }))?;
        let safe = field.size().cells().filter(|&cell| probabilities[cell] == Some(0.0));
        for cell in safe.chain(Odds::of(&sight)?.best()) {
            if position.tiles()[cell] == Tile::BLANK {
                position.play(&Move::Open(cell))?;
            }
        }
    }
    Ok(())
}

fn no_guess(field: Field, seed: u64) -> Outcome {
    let mut random = Random::new(!seed);
    let start = field.size().cell(random.below(field.size().area()));
    let (layout, millis) = timed(|| coach::no_guess(field, start, seed, &|| true));
    let layout = layout.map_err(|_| format!("seed {seed} gave no board"))?;
    let plain = Layout::random(field, start, FirstClick::Opening, &mut random);
    io::print(&json!({
        "millis": millis,
        "bbbv": layout.clearing().bbbv,
        "random_bbbv": plain.clearing().bbbv,
        "start": start,
        "rows": layout.write('\n').lines().collect::<Vec<_>>(),
    }))
}
