//! Learns the weights from nothing, in rounds of self-play and fitting.
//!
//! Each batch of games and each round's weights is a file in a work folder, and is made only if it
//! is missing. So a run that was stopped goes on where it was, to the same result.

mod fit;
mod self_play;

use std::fs;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde_json::json;

use self::self_play::Sample;
use crate::cli::io::{self, Outcome};
use crate::cli::progress;
use crate::common::Random;
use crate::reversi::engine::DISC;
use crate::reversi::engine::classic::patterns::Features;
use crate::reversi::engine::classic::vector::{Kernel, Scalar};
use crate::reversi::engine::classic::weights::Network;
use crate::reversi::engine::classic::{Classic, Weights};

const GAMES_IN_A_BATCH: usize = 2000;
const DAMAGED: &str = "the work folder has damaged weights";

struct Round {
    batches: u32,
    depth: u8,
    /// Games are solved from this many empty squares.
    exact: u8,
    /// How many rounds' games the weights are fitted to: this one's and those before it.
    window: usize,
    /// The λ of TD(λ): how much of a label comes from later in the game. A high one carries exact
    /// scores back to the opening in fewer rounds, and a low one gives less noisy labels.
    lambda: f32,
    /// How many times the fit goes over the positions.
    passes: usize,
}

const fn round(batches: u32, depth: u8, exact: u8, window: usize, lambda: f32) -> Round {
    Round { batches, depth, exact, window, lambda, passes: 2 }
}

const ROUNDS: &[Round] = &[
    round(5, 1, 8, 1, 1.0),
    round(10, 1, 10, 1, 1.0),
    round(20, 2, 10, 1, 0.95),
    round(30, 2, 10, 1, 0.9),
    round(50, 3, 10, 2, 0.85),
    round(80, 3, 11, 2, 0.8),
    round(100, 3, 12, 2, 0.8),
    round(120, 4, 12, 2, 0.75),
    round(150, 4, 13, 3, 0.7),
    round(150, 4, 13, 3, 0.7),
    Round { passes: 5, ..round(110, 4, 14, 4, 0.7) },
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
    let work = &options.work;
    fs::create_dir_all(work)?;
    let mut file = fit::untrained().write();
    for number in 0..options.rounds.min(ROUNDS.len()) {
        file = cached(&work.join(format!("weights-{number}")), || {
            play_round(work, number, &file)?;
            let _spinner = progress::spinner(format!("round {number}, fitting"));
            fit(number, &file, samples(work, number)?)
        })?;
    }
    Ok(fs::write(&options.output, file)?)
}

/// The bytes of a file, which is made first if need be. It appears whole or not at all.
fn cached(path: &Path, make: impl FnOnce() -> Outcome<Vec<u8>>) -> Outcome<Vec<u8>> {
    if !path.exists() {
        let draft = path.with_extension("part");
        fs::write(&draft, make()?)?;
        fs::rename(draft, path)?;
    }
    Ok(fs::read(path)?)
}

fn games_path(work: &Path, number: usize, batch: u32) -> PathBuf {
    work.join(format!("games-{number}-{batch}"))
}

/// Plays a round's batches on every core. Each has its own seed, so their order doesn't matter.
fn play_round(work: &Path, number: usize, weights: &[u8]) -> Outcome {
    let round = &ROUNDS[number];
    let bar = progress::bar(format!("round {number}"), round.batches.into());
    // A batch takes seconds, so each is a task of its own and no core is left idle at the end.
    (0..round.batches).into_par_iter().with_max_len(1).try_for_each(|batch| {
        let games = || play_batch(weights, round, (number as u64) << 16 | u64::from(batch));
        cached(&games_path(work, number, batch), games).map(|_| bar.inc(1))
    })
}

fn play_batch(weights: &[u8], round: &Round, seed: u64) -> Outcome<Vec<u8>> {
    let mut engine = Classic::new(Weights::read(weights).ok_or(DAMAGED)?, 1 << 19, 1);
    let mut random = Random::new(seed);
    let games = (0..GAMES_IN_A_BATCH)
        .map(|_| self_play::play(&mut engine, round.depth, round.exact, &mut random));
    Ok(postcard::to_allocvec(&games.flatten().collect::<Vec<_>>())?)
}

/// The labelled positions of a round's window, the newest last.
fn samples(work: &Path, number: usize) -> Outcome<Vec<Sample>> {
    let Round { window, lambda, .. } = ROUNDS[number];
    let mut samples = Vec::new();
    for (earlier, round) in ROUNDS[..=number].iter().enumerate().skip(number + 1 - window) {
        for batch in 0..round.batches {
            let turns = postcard::from_bytes(&fs::read(games_path(work, earlier, batch))?)?;
            samples.extend(self_play::label(turns, lambda));
        }
    }
    Ok(samples)
}

/// Improves the last round's weights.
fn fit(number: usize, weights: &[u8], mut samples: Vec<Sample>) -> Outcome<Vec<u8>> {
    // The last games are held out, to show how well the weights do on positions they haven't seen.
    let held_out = samples.split_off(samples.len() - 60_000);
    let last = Network::read(weights).ok_or(DAMAGED)?;
    let mut random = Random::new(number as u64);
    let file = fit::improved(&last, &mut samples, ROUNDS[number].passes, &mut random).write();
    let weights = Weights::read(&file).ok_or(DAMAGED)?;
    io::print(&json!({
        "round": number,
        "positions": samples.len(),
        "bytes": file.len(),
        "error": error(&weights, &samples[..held_out.len()]),
        "held_out_error": error(&weights, &held_out),
    }))?;
    Ok(file)
}

/// The root mean square error, in discs.
fn error(weights: &Weights, samples: &[Sample]) -> f64 {
    let squares = samples.iter().map(|&Sample { board, score }| {
        let moves = [board, board.pass()].map(|side| Scalar.moves(side));
        let value = weights.evaluate(Scalar, board, &Features::of(board), moves);
        f64::from(value - i32::from(score)).powi(2)
    });
    (squares.sum::<f64>() / samples.len() as f64).sqrt() / f64::from(DISC)
}
