//! Fits the network to the labels, by stochastic gradient descent.
//!
//! It uses only operations that every machine rounds alike, in a fixed order, so a run repeats.

use std::array::from_fn;

use super::self_play::Sample;
use crate::common::Random;
use crate::reversi::engine::DISC;
use crate::reversi::engine::classic::counts::{self, COUNTED, SIDE_SIZE};
use crate::reversi::engine::classic::patterns::{self, Features, PLACED, Source};
use crate::reversi::engine::classic::vector::{Kernel, Scalar, Vector};
use crate::reversi::engine::classic::weights::{
    self, FRACTION_BITS, Network, STAGES, Stage, UNITS, swapped,
};

/// The learning rate at the start. It falls linearly to zero.
const RATE: f32 = 0.025;
/// A stage's biases and weights are in every one of its positions, so they learn at these
/// fractions of the rate.
const BIAS_RATE: f32 = 0.02;
const WEIGHT_RATE: f32 = 0.001;
/// A row that more positions than this use also learns more slowly.
const COMMON_ROW_USES: f32 = 100.0;
/// The strength of the L2 penalty on a row, as a number of positions.
const RIDGE: f32 = 60.0;
/// The loss is Huber's: an error is clipped to this many discs.
const HUBER_DELTA: f32 = 20.0;

/// What a row or a bias is multiplied by before it is rounded, and the same for a weight.
const ROW_SCALE: f32 = 16.0;
const WEIGHT_SCALE: f32 = (DISC << FRACTION_BITS) as f32 / ROW_SCALE;
/// A row is rounded twice as coarsely for each of these numbers of positions in which it is seen
/// less than once. Most rows are rare, so that shrinks the file at little cost.
const RARITIES: [usize; 3] = [5_000, 50_000, 500_000];

type Units = [f32; UNITS];
type Sources = [Source; PLACED + 2 * COUNTED];

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row(Units);

/// The network in floating point.
struct Model {
    sources: Vec<Source>,
    rows: Vec<Row>,
    biases: [Units; STAGES],
    weights: [Units; STAGES],
}

/// An untrained network. Noise in the counts' rows lets the units learn different things,
/// and twins start with opposite weights.
pub(super) fn untrained() -> Network {
    let mut random = Random::new(0);
    let mut rows = vec![[0; UNITS]; patterns::sources().1];
    rows[..SIDE_SIZE].fill_with(|| from_fn(|_| random.below(7) as i8 - 3));
    let sign = |unit: usize| [1, -1][(unit + unit / (UNITS / 2)) % 2];
    let weights = from_fn(|unit| sign(unit) * (WEIGHT_SCALE / 2.0) as i16);
    Network { rows, stages: [Stage { biases: [0; UNITS], weights }; STAGES] }
}

/// The network after several passes over the samples, at a learning rate that falls to zero.
pub(super) fn improved(
    network: &Network,
    samples: &mut [Sample],
    passes: usize,
    random: &mut Random,
) -> Network {
    let model = Model::new(network);
    match Vector::detect() {
        Some(kernel) => model.fit(kernel, samples, passes, random),
        None => model.fit(Scalar, samples, passes, random),
    }
}

impl Model {
    fn new(network: &Network) -> Self {
        let Network { rows, stages } = network;
        Self {
            sources: patterns::sources().0,
            rows: rows.iter().map(|row| Row(row.map(|n| f32::from(n) / ROW_SCALE))).collect(),
            biases: stages.map(|stage| stage.biases.map(|n| f32::from(n) / ROW_SCALE)),
            weights: stages.map(|stage| stage.weights.map(|n| f32::from(n) / WEIGHT_SCALE)),
        }
    }

    fn rounded(&self, uses: &[usize], positions: usize) -> Network {
        let rows = self.rows.iter().zip(uses).map(|(row, uses)| {
            let rarity = RARITIES.iter().filter(|&&rarity| uses * rarity < positions).count();
            let step = (1 << rarity) as f32;
            row.0.map(|n| ((n * ROW_SCALE / step).round() * step) as i8)
        });
        let stages = from_fn(|stage| Stage {
            biases: self.biases[stage].map(|n| (n * ROW_SCALE).round() as i16),
            weights: self.weights[stage].map(|n| (n * WEIGHT_SCALE).round() as i16),
        });
        Network { rows: rows.collect(), stages }
    }

    fn fit<K: Kernel>(
        mut self,
        kernel: K,
        samples: &mut [Sample],
        passes: usize,
        random: &mut Random,
    ) -> Network {
        let uses = self.count_uses(kernel, samples);
        // A row's penalty is divided among the samples that use it.
        let row_rate = |&uses: &usize| {
            let uses = uses.max(1) as f32;
            let step = (COMMON_ROW_USES / (COMMON_ROW_USES + uses)).sqrt();
            (step, step * RIDGE / uses)
        };
        let row_rates: Vec<(f32, f32)> = uses.iter().map(row_rate).collect();
        let steps = (passes * samples.len()) as f64;
        for pass in 0..passes {
            random.shuffle(samples);
            kernel.compiled(
                #[inline(always)]
                || {
                    for (index, sample) in samples.iter().enumerate() {
                        let left = 1.0 - (pass * samples.len() + index) as f64 / steps;
                        self.learn(kernel, sample, RATE * left as f32, &row_rates);
                    }
                },
            );
        }
        self.rounded(&uses, samples.len())
    }

    /// How many of the samples use each row.
    fn count_uses<K: Kernel>(&self, kernel: K, samples: &[Sample]) -> Vec<usize> {
        let mut uses = vec![0; self.rows.len()];
        kernel.compiled(
            #[inline(always)]
            || {
                for sample in samples {
                    for source in self.sources_of(kernel, sample) {
                        uses[source.row()] += 1;
                    }
                }
            },
        );
        uses
    }

    /// One step of gradient descent, on one sample.
    #[inline(always)]
    fn learn<K: Kernel>(
        &mut self,
        kernel: K,
        sample: &Sample,
        rate: f32,
        row_rates: &[(f32, f32)],
    ) {
        let (sources, stage) = (self.sources_of(kernel, sample), weights::stage(sample.board));
        let units = self.units(&sources, stage);
        let (biases, weights) = (&mut self.biases[stage], &mut self.weights[stage]);
        let score: f32 = units.iter().zip(&*weights).map(|(unit, weight)| unit * weight).sum();
        let error = f32::from(sample.score) / DISC as f32 - score;
        let scaled_error = rate * error.clamp(-HUBER_DELTA, HUBER_DELTA);

        let mut gradients = [0.0; UNITS];
        for unit in 0..UNITS {
            gradients[unit] = if units[unit] > 0.0 { scaled_error * weights[unit] } else { 0.0 };
            biases[unit] += BIAS_RATE * gradients[unit];
            // Unbounded, the weights would grow to undo the penalty on the rows.
            weights[unit] =
                (weights[unit] + WEIGHT_RATE * scaled_error * units[unit]).clamp(-1.0, 1.0);
        }
        let gradients = [gradients, swapped(gradients)];
        for source in sources {
            let (step, penalty) = row_rates[source.row()];
            let (keep, gradients) =
                (1.0 - rate * penalty, gradients[usize::from(source.is_swapped())]);
            for (number, gradient) in self.rows[source.row()].0.iter_mut().zip(gradients) {
                *number = *number * keep + step * gradient;
            }
        }
    }

    #[inline(always)]
    fn units(&self, sources: &Sources, stage: usize) -> Units {
        let mut sums = self.biases[stage];
        for source in sources {
            let (halves, _) = self.rows[source.row()].0.as_chunks::<{ UNITS / 2 }>();
            let first = usize::from(source.is_swapped());
            for unit in 0..UNITS / 2 {
                sums[unit] += halves[first][unit];
                sums[UNITS / 2 + unit] += halves[1 - first][unit];
            }
        }
        for sum in &mut sums {
            *sum = sum.max(0.0);
        }
        sums
    }

    #[inline(always)]
    fn sources_of<K: Kernel>(&self, kernel: K, sample: &Sample) -> Sources {
        let board = sample.board;
        let (mut sources, mut filled) = ([Source::default(); _], 0);
        let mut add = |entry: usize| {
            sources[filled] = self.sources[entry];
            filled += 1;
        };
        Features::of(board).each_entry(&mut add);
        let moves = [kernel.moves(board), kernel.moves(board.pass())];
        for &entry in counts::entries(board, moves).as_flattened() {
            add(entry);
        }
        sources
    }
}
