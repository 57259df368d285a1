//! Learns the weights from nothing, in rounds of self-play and regression.
//!
//! Each batch of games and each round's weights is a file in a work folder, and is made only if it
//! is missing. So a run that was stopped goes on where it was, to the same result.

mod fit;
mod self_play;

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::json;

use self::fit::Model;
use self::self_play::Sample;
use crate::cli::io::{self, Outcome};
use crate::common::Random;
use crate::reversi::engine::classic::{Classic, Weights};

const GAMES_IN_A_BATCH: usize = 2000;

struct Round {
    batches: usize,
    depth: u8,
    /// Games are solved from this many empty squares.
    exact: u8,
    /// How many rounds' games the weights are fitted to: this one's and those before it.
    window: usize,
    /// How much of a label comes from later in the game. More spreads the endgame's truth to the
    /// opening in fewer rounds, and less is less noisy.
    hindsight: f32,
}

const fn round(batches: usize, depth: u8, exact: u8, window: usize, hindsight: f32) -> Round {
    Round { batches, depth, exact, window, hindsight }
}

const ROUNDS: &[Round] = &[
    round(5, 1, 8, 1, 1.0),
    round(10, 1, 10, 1, 1.0),
    round(10, 2, 10, 1, 0.97),
    round(15, 2, 10, 1, 0.95),
    round(15, 3, 12, 2, 0.92),
    round(15, 4, 12, 2, 0.9),
    round(20, 4, 13, 3, 0.88),
    round(30, 4, 13, 3, 0.85),
    round(30, 4, 13, 4, 0.85),
    round(16, 4, 14, 4, 0.8),
];

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Where games and each round's weights are kept, to resume from.
    #[arg(long, default_value = "target/reversi-training")]
    work: PathBuf,
    /// Where the last round's weights go.
    #[arg(long, default_value = "assets/reversi/weights.bin")]
    output: PathBuf,
    /// Stop after this many rounds.
    #[arg(long, default_value_t = ROUNDS.len())]
    rounds: usize,
}

pub(super) fn run(options: &Options) -> Outcome {
    fs::create_dir_all(&options.work)?;
    let mut file = Weights::write(&Model::new().rounded());
    for (number, round) in ROUNDS.iter().enumerate().take(options.rounds) {
        let games = |number: usize, batch| options.work.join(format!("games-{number}-{batch}"));
        file = kept(&options.work.join(format!("weights-{number}")), || {
            for batch in 0..round.batches {
                io::progress(format_args!("round {number}: batch {batch} of {}", round.batches));
                kept(&games(number, batch), || play(&file, round, (number << 16 | batch) as u64))?;
            }
            io::progress(format_args!("round {number}: fitting"));
            let (mut samples, hindsight) = (Vec::new(), round.hindsight);
            for (earlier, round) in
                ROUNDS[..=number].iter().enumerate().skip(number + 1 - round.window)
            {
                for batch in 0..round.batches {
                    let turns = postcard::from_bytes(&fs::read(games(earlier, batch))?)?;
                    samples.extend(self_play::label(turns, hindsight));
                }
            }
            fit(number, samples)
        })?;
    }
    Ok(fs::write(&options.output, file)?)
}

/// The bytes of a file, which is made first if need be. It appears whole or not at all.
fn kept(path: &Path, make: impl FnOnce() -> Outcome<Vec<u8>>) -> Outcome<Vec<u8>> {
    if !path.exists() {
        let draft = path.with_extension("part");
        fs::write(&draft, make()?)?;
        fs::rename(draft, path)?;
    }
    Ok(fs::read(path)?)
}

fn play(weights: &[u8], round: &Round, seed: u64) -> Outcome<Vec<u8>> {
    let weights = Weights::read(weights).ok_or("the work folder has damaged weights")?;
    let mut engine = Classic::new(weights, 1 << 19, 1);
    let mut random = Random::new(seed);
    let games = (0..GAMES_IN_A_BATCH)
        .map(|_| self_play::play(&mut engine, round.depth, round.exact, &mut random));
    Ok(postcard::to_allocvec(&games.flatten().collect::<Vec<_>>())?)
}

fn fit(number: usize, mut samples: Vec<Sample>) -> Outcome<Vec<u8>> {
    // The last games are held out, to show how well the weights do on positions they haven't seen.
    let held_out = samples.split_off(samples.len() - 60_000);
    let mut model = Model::new();

    model.fit(&mut samples, &mut Random::new(number as u64));
    io::print(&json!({
        "round": number,
        "positions": samples.len(),
        "error": model.error(&samples[..held_out.len()]),
        "held_out_error": model.error(&held_out),
    }))?;
    Ok(Weights::write(&model.rounded()))
}
