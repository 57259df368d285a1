//! What each factor is worth: least squares over all pairs of moves, with no worth below zero.

use std::path::Path;

use serde_json::json;

use super::survey;
use crate::cli::io::{self, Outcome};
use crate::reversi::coach::{Factor, STAGES, stage};
use crate::reversi::engine::DISC;

const FACTORS: usize = Factor::ALL.len();

/// Larger losses count as this many discs, so that blunders don't drown the close decisions.
const LARGEST_LOSS: f64 = 16.0;

const SWEEPS: usize = 500;

/// The normal equations of one stage.
#[derive(Clone, Copy, Default)]
struct Sums {
    between: [[f64; FACTORS]; FACTORS],
    with_loss: [f64; FACTORS],
}

impl Sums {
    fn add(&mut self, gaps: [f64; FACTORS], loss: f64) {
        for (row, gap) in gaps.iter().enumerate() {
            self.with_loss[row] += gap * loss;
            for (sum, other) in self.between[row].iter_mut().zip(gaps) {
                *sum += gap * other;
            }
        }
    }

    /// By coordinate descent.
    fn solve(&self) -> [f64; FACTORS] {
        let mut worths = [0.0; FACTORS];
        for row in (0..FACTORS).cycle().take(SWEEPS * FACTORS) {
            let fitted: f64 = self.between[row].iter().zip(worths).map(|(sum, it)| sum * it).sum();
            let step = (self.with_loss[row] - fitted) / self.between[row][row].max(1.0);
            worths[row] = (worths[row] + step).max(0.0);
        }
        worths
    }
}

pub(super) fn run(path: &Path) -> Outcome {
    let mut stages = [Sums::default(); STAGES];
    survey::read(path, |surveyed, lines| {
        for (place, (better, better_line)) in surveyed.moves.iter().zip(lines).enumerate() {
            for (worse, line) in surveyed.moves.iter().zip(lines).skip(place + 1) {
                let loss = f64::from(better.score - worse.score) / f64::from(DISC);
                let gaps = Factor::ALL.map(|factor| factor.gap(line, better_line));
                stages[stage(line)].add(gaps, loss.min(LARGEST_LOSS));
            }
        }
    })?;
    let worths = stages.map(|sums| sums.solve());
    Factor::ALL.into_iter().try_for_each(|factor| {
        let row = worths.map(|stage| (100.0 * stage[factor as usize]).round() / 100.0);
        io::print(&json!({ "factor": format!("{factor:?}"), "worth": row }))
    })
}
