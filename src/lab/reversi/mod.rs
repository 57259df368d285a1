//! Training and measurements of the Reversi engine.

mod coach;
mod fill;
mod lessons;
mod matches;
mod openings;
mod presets;
mod probcut;
mod tally;
mod training;

use serde_json::json;

use crate::cli::io::{self, Outcome};
use crate::reversi::engine::classic::vector::{Kernel, Scalar, Vector};
use crate::reversi::engine::classic::{Bitboard, leaves};
use crate::reversi::engine::{Level, native_clock};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Learn the evaluation's weights from self-play.
    Train(training::Options),
    /// Play two GTP programs against each other.
    Match {
        /// A command with its arguments, such as "parlour reversi gtp --depth 6".
        first: String,
        second: String,
        #[command(flatten)]
        schedule: matches::Schedule,
    },
    /// Play each level against the one below, and level 1 against a beginner.
    Ladder {
        #[arg(long, value_delimiter = ',', default_value = "1,2,3,4,5,6,7,8,9,10")]
        levels: Vec<u8>,
        /// The milliseconds that level 10 takes for a move.
        #[arg(long, default_value_t = Level::MILLIS)]
        move_time: u32,
        #[command(flatten)]
        schedule: matches::Schedule,
    },
    /// Play the search for any board against greedy players, on each preset.
    Presets(presets::Options),
    /// Measure the errors that ProbCut's margins come from, in hundredths of a disc.
    Probcut {
        #[arg(long, default_value_t = 200)]
        games: usize,
    },
    /// Print the opening book, for src/reversi/openings/book.txt.
    Book {
        /// How many positions to search.
        #[arg(long, default_value_t = 3000)]
        positions: usize,
    },
    /// Print even openings of eight moves, for src/reversi/openings/balanced.txt.
    Balanced {
        #[arg(long, default_value_t = 1000)]
        count: usize,
    },
    /// Measure the coach's reasons and accuracy.
    #[command(subcommand)]
    Coach(coach::Command),
    /// Fill in the moves of lessons' files, with the engine's scores and the coach's reasons.
    Fill(fill::Options),
    /// Print each lesson's drills.
    Drills(lessons::drills::Options),
    /// Play the lessons' rules of thumb against the lowest levels.
    Students(lessons::students::Options),
    /// Time the vector kernel against the scalar one, on perft 11.
    Kernels,
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Train(options) => training::run(&options),
            Self::Match { first, second, schedule } => {
                matches::between_programs(&first, &second, &schedule)
            }
            Self::Ladder { levels, move_time, schedule } => {
                matches::ladder(&levels, move_time, &schedule)
            }
            Self::Presets(options) => presets::run(&options),
            Self::Probcut { games } => probcut::run(games),
            Self::Book { positions } => openings::book::run(positions),
            Self::Balanced { count } => openings::balanced::run(count),
            Self::Coach(command) => command.run(),
            Self::Fill(options) => fill::run(&options),
            Self::Drills(options) => lessons::drills::run(&options),
            Self::Students(options) => lessons::students::run(&options),
            Self::Kernels => {
                let vector = Vector::detect().ok_or("this processor has no vector kernel")?;
                io::print(&json!({ "scalar_ms": fastest(Scalar), "vector_ms": fastest(vector) }))
            }
        }
    }
}

/// The least of five times, which is the one that other work disturbed least.
fn fastest(kernel: impl Kernel) -> f64 {
    let time = |_| {
        let start = native_clock();
        std::hint::black_box(leaves(kernel, Bitboard::START, 11));
        (native_clock() - start).round()
    };
    (0..5).map(time).fold(f64::INFINITY, f64::min)
}
