//! The learned evaluation: a value for each pattern at each phase of the game.
//!
//! A pattern's value changes smoothly as the board fills, so the file holds a few coefficients of
//! curves over the game and not a table for each phase. Tables are worked out when first needed.

use std::sync::OnceLock;

use super::board::Bitboard;
use super::patterns::{self, Features, Source, TABLE_SIZE, mobility_entries};
use crate::reversi::engine::DISC;

/// The coefficients in a row.
pub(crate) const TERMS: usize = 12;
/// A stored coefficient counts sixteenths of a disc.
pub(crate) const STEPS_PER_DISC: f32 = 16.0;
pub(crate) const PHASES: usize = 30;

const MAGIC: &[u8] = b"Parlour Reversi weights 1\n";

type Table = [i16; TABLE_SIZE];

pub(crate) struct Weights {
    rows: Vec<[i16; TERMS]>,
    sources: Vec<Source>,
    tables: [OnceLock<Box<Table>>; PHASES],
}

impl Weights {
    /// Weights that know nothing, and score every position 0.
    pub fn blank() -> Self {
        let (sources, rows) = patterns::sources();
        Self { rows: vec![[0; TERMS]; rows], sources, tables: [const { OnceLock::new() }; PHASES] }
    }

    /// Reads a file that [`Weights::write`] made, unless it is damaged.
    pub fn read(file: &[u8]) -> Option<Self> {
        let (digest, body) = file.strip_prefix(MAGIC)?.split_first_chunk()?;
        if *digest != sha1_smol::Sha1::from(body).digest().bytes() {
            return None;
        }
        let coefficients: Vec<i16> = postcard::from_bytes(body).ok()?;
        let mut weights = Self::blank();
        let rows = weights.rows.len();
        if coefficients.len() != rows * TERMS {
            return None;
        }
        for (term, column) in coefficients.chunks(rows).enumerate() {
            for (row, &coefficient) in weights.rows.iter_mut().zip(column) {
                row[term] = coefficient;
            }
        }
        Some(weights)
    }

    /// A file of these rows. It holds one term after another, which compresses best.
    #[cfg(feature = "lab")]
    pub fn write(rows: &[[i16; TERMS]]) -> Vec<u8> {
        let columns = (0..TERMS).flat_map(|term| rows.iter().map(move |row| row[term]));
        let body = crate::common::job::encode(&columns.collect::<Vec<i16>>());
        [MAGIC, &sha1_smol::Sha1::from(&body).digest().bytes(), &body].concat()
    }

    /// The expected final score of a board on which the side to move has a move.
    #[inline(always)]
    pub(super) fn evaluate(&self, board: Bitboard, features: &Features, moves: [u64; 2]) -> i32 {
        let phase = phase(board.empties());
        let table = self.tables[phase].get_or_init(|| self.table(phase));
        let [own, other] = mobility_entries(moves[0], moves[1]);
        let sum = i32::from(table[own]) + i32::from(table[other]) + features.sum(table);
        // Only a game that is over scores the whole board.
        sum.clamp(-63 * DISC, 63 * DISC)
    }

    #[cold]
    fn table(&self, phase: usize) -> Box<Table> {
        // Whole numbers make the table the same on every machine.
        let scale = DISC as f32 / STEPS_PER_DISC * 256.0;
        let curves = curves(phase).map(|curve| curve.map(|height| (height * scale) as i16));
        let mut table = vec![0; TABLE_SIZE];
        for (entry, source) in table.iter_mut().zip(&self.sources) {
            let terms = self.rows[source.row()].iter().zip(&curves[source.colouring()]);
            let sum: i32 = terms.map(|(&a, &b)| i32::from(a) * i32::from(b)).sum();
            *entry = ((sum + 128) >> 8) as i16;
        }
        table.try_into().expect("the table was made at its size")
    }
}

/// A phase is two counts of empty squares with the same parity, such as 21 and 23.
#[inline(always)]
pub(crate) fn phase(empties: u8) -> usize {
    let filled = usize::from(empties.saturating_sub(1));
    (filled / 4).min(PHASES / 2 - 1) * 2 + filled % 2
}

/// What each coefficient is multiplied by in a phase, for each colouring of a pattern.
///
/// Six terms give what the pattern is worth to its owner, and change sign with the colours. Three
/// give what it is worth to have the move, and three what it is worth to have the last move.
pub(crate) fn curves(phase: usize) -> [[f32; TERMS]; 3] {
    let time = (phase / 2) as f32 / (PHASES / 2 - 1) as f32;
    // Nearly the cosines of multiples of π × time, by arithmetic that every machine rounds alike.
    let mut waves = [1.0, 1.0 - 2.0 * time * time * (3.0 - 2.0 * time), 0.0, 0.0, 0.0, 0.0];
    for order in 2..waves.len() {
        waves[order] = 2.0 * waves[1] * waves[order - 1] - waves[order - 2];
    }
    let parity = if phase.is_multiple_of(2) { 1.0 } else { -1.0 };
    [1.0, -1.0, 0.0].map(|owner| {
        std::array::from_fn(|term| match term {
            0..6 => owner * waves[term],
            6..9 => waves[term - 6],
            _ => parity * waves[term - 9],
        })
    })
}
