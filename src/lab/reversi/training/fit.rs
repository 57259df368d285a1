//! Ridge regression of the labels on the patterns, by stochastic gradient descent.

use super::self_play::Sample;
use crate::common::Random;
use crate::reversi::engine::DISC;
use crate::reversi::engine::classic::patterns::{self, Features, PLACED, Source, mobility_entries};
use crate::reversi::engine::classic::vector::{Kernel, Scalar, Vector};
use crate::reversi::engine::classic::weights::{self, PHASES, STEPS_PER_DISC, TERMS};

const EPOCHS: usize = 5;
/// The size of the first steps.
const RATE: f32 = 0.04;
/// The pull toward zero, in positions' worth of evidence.
const RIDGE: f32 = 25.0;
/// A row that more positions than this use takes smaller steps.
const COMMON: f32 = 100.0;
/// An error of more discs than this pulls no harder.
const OUTLIER: f32 = 20.0;

/// How large each term is expected to be. Scaling by it holds the finer ones closer to zero.
const PRIOR: [f32; TERMS] = [1.0, 0.75, 0.53, 0.38, 0.28, 0.22, 0.43, 0.33, 0.22, 0.33, 0.28, 0.18];

/// A row's coefficients, padded to one line of the cache.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Row([f32; 16]);

pub(super) struct Model {
    sources: Vec<Source>,
    rows: Vec<Row>,
    /// For each phase and colouring, the curves times [`PRIOR`].
    curves: Vec<[Row; 4]>,
}

impl Model {
    pub fn new() -> Self {
        let (sources, rows) = patterns::sources();
        let mut curves = vec![[Row::default(); 4]; PHASES];

        for (phase, scaled) in curves.iter_mut().enumerate() {
            for (scaled, curve) in scaled.iter_mut().zip(weights::curves(phase)) {
                (0..TERMS).for_each(|term| scaled.0[term] = curve[term] * PRIOR[term]);
            }
        }
        Self { sources, rows: vec![Row::default(); rows], curves }
    }

    /// Passes over the samples several times, in steps that shrink to nothing.
    pub fn fit(&mut self, samples: &mut [Sample], random: &mut Random) {
        match Vector::detect() {
            Some(kernel) => self.fit_with(kernel, samples, random),
            None => self.fit_with(Scalar, samples, random),
        }
    }

    /// The root mean square error, in discs.
    pub fn error(&self, samples: &[Sample]) -> f64 {
        let squares = samples.iter().map(|sample| {
            f64::from(self.residual(sample, &self.sources_of(Scalar, sample))).powi(2)
        });
        (squares.sum::<f64>() / samples.len() as f64).sqrt()
    }

    /// The coefficients as they are stored.
    pub fn rounded(&self) -> Vec<[i16; TERMS]> {
        let stored = |row: &Row, term: usize| (row.0[term] * PRIOR[term] * STEPS_PER_DISC).round();
        self.rows.iter().map(|row| std::array::from_fn(|term| stored(row, term) as i16)).collect()
    }

    fn fit_with<K: Kernel>(&mut self, kernel: K, samples: &mut [Sample], random: &mut Random) {
        let mut counts = vec![0u32; self.rows.len()];
        kernel.compiled(
            #[inline(always)]
            || {
                for sample in samples.iter() {
                    for source in self.sources_of(kernel, sample) {
                        counts[source.row()] += 1;
                    }
                }
            },
        );
        // Each visit pays its share of the row's penalty.
        let pace = |&count: &u32| {
            let count = count.max(1) as f32;
            let step = (COMMON / (COMMON + count)).sqrt();
            (step, step * RIDGE / count)
        };
        let paces: Vec<(f32, f32)> = counts.iter().map(pace).collect();
        let steps = (EPOCHS * samples.len()) as f64;
        for epoch in 0..EPOCHS {
            random.shuffle(samples);
            kernel.compiled(
                #[inline(always)]
                || {
                    for (index, sample) in samples.iter().enumerate() {
                        let rate =
                            RATE * (1.0 - (epoch * samples.len() + index) as f64 / steps) as f32;
                        let sources = self.sources_of(kernel, sample);
                        let push = rate * self.residual(sample, &sources).clamp(-OUTLIER, OUTLIER);
                        let curves = self.curves[weights::phase(sample.board.empties())];
                        for source in sources {
                            let (step, penalty) = paces[source.row()];
                            let (push, keep) = (push * step, 1.0 - rate * penalty);
                            let (row, curve) =
                                (&mut self.rows[source.row()], curves[source.colouring()]);
                            row.0 = std::array::from_fn(|term| {
                                row.0[term] * keep + push * curve.0[term]
                            });
                        }
                    }
                },
            );
        }
    }

    #[inline(always)]
    fn sources_of<K: Kernel>(&self, kernel: K, sample: &Sample) -> [Source; PLACED + 2] {
        let features = Features::of(sample.board);
        let [own, other] =
            mobility_entries(kernel.moves(sample.board), kernel.moves(sample.board.pass()));
        let mut sources = [self.sources[own]; PLACED + 2];
        sources[PLACED] = self.sources[other];
        for (lane, source) in sources[..PLACED].iter_mut().enumerate() {
            *source = self.sources[features.entry(lane)];
        }
        sources
    }

    /// How far the label is above the model's score, in discs.
    #[inline(always)]
    fn residual(&self, sample: &Sample, sources: &[Source]) -> f32 {
        let curves = &self.curves[weights::phase(sample.board.empties())];
        let mut sums = [0.0; 16];
        for source in sources {
            let (row, curve) = (&self.rows[source.row()], &curves[source.colouring()]);
            for (term, sum) in sums.iter_mut().enumerate() {
                *sum += row.0[term] * curve.0[term];
            }
        }
        f32::from(sample.score) / DISC as f32 - sums.iter().sum::<f32>()
    }
}
