//! The learned evaluation: a network with one hidden layer.
//!
//! Each pattern and each count selects a row of numbers, one for each hidden unit, and the rows are
//! added. The units that come out above zero are weighed by the stage of the game, and give discs.

use serde::{Deserialize, Serialize};

use super::board::Bitboard;
use super::patterns::{self, Features, TABLE_SIZE};
use super::vector::Kernel;
use super::{counts, packing};
use crate::reversi::engine::DISC;

pub(crate) const UNITS: usize = 32;
/// One for each number of empty squares, from 1 to 60.
pub(crate) const STAGES: usize = 60;
/// A unit's sum times its weight is the score, shifted left by this many bits.
pub(crate) const FRACTION_BITS: u32 = 8;

const MAGIC: &[u8] = b"Parlour Reversi weights 1\n";

pub(crate) type Row = [i8; UNITS];
pub(crate) type Units = [i16; UNITS];

/// What the units mean at one stage of the game.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Stage {
    pub biases: Units,
    pub weights: Units,
}

/// The network as its file holds it: one row for all the entries that are images of each other.
pub(crate) struct Network {
    pub rows: Vec<Row>,
    pub stages: [Stage; STAGES],
}

impl Network {
    /// Reads a file that [`Network::write`] made, unless it is damaged.
    pub fn read(file: &[u8]) -> Option<Self> {
        let (digest, body) = file.strip_prefix(MAGIC)?.split_first_chunk()?;
        if *digest != sha1_smol::Sha1::from(body).digest().bytes() {
            return None;
        }
        let (stages, rows, packed): (Vec<Stage>, usize, &[u8]) = postcard::from_bytes(body).ok()?;
        Some(Self { rows: packing::unpack(packed, rows)?, stages: stages.try_into().ok()? })
    }

    #[cfg(feature = "lab")]
    pub fn write(&self) -> Vec<u8> {
        let parts = (&self.stages[..], self.rows.len(), packing::pack(&self.rows));
        let body = crate::common::job::encode(&parts);
        [MAGIC, &sha1_smol::Sha1::from(&body).digest().bytes(), &body].concat()
    }
}

/// A row that never straddles two lines of the cache.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
struct Aligned(Row);

/// The network as a search uses it. It is all whole numbers, so every machine gives one score.
pub(crate) struct Weights {
    table: Box<[Aligned; TABLE_SIZE]>,
    stages: Box<[Stage; STAGES]>,
}

impl Weights {
    /// Weights that score every position 0.
    pub fn blank() -> Self {
        let table = vec![Aligned::default(); TABLE_SIZE];
        Self {
            table: table.try_into().expect("the table was made at its size"),
            stages: Box::new([Stage::default(); STAGES]),
        }
    }

    /// The weights in a file, unless it is damaged.
    pub fn read(file: &[u8]) -> Option<Self> {
        let network = Network::read(file)?;
        let mut weights = Self::blank();
        *weights.stages = network.stages;
        for (entry, source) in weights.table.iter_mut().zip(patterns::sources().0) {
            let row = *network.rows.get(source.row())?;
            entry.0 = if source.is_swapped() { swapped(row) } else { row };
        }
        Some(weights)
    }

    /// The expected final score of a board on which the side to move has a move.
    #[inline(always)]
    pub fn evaluate(
        &self,
        kernel: impl Kernel,
        board: Bitboard,
        features: &Features,
        moves: [u64; 2],
    ) -> i32 {
        let stage = &self.stages[stage(board)];
        let mut sums = stage.biases;
        features.each_entry(
            #[inline(always)]
            |entry| kernel.add_row(&mut sums, &self.table[entry].0),
        );
        for &entry in counts::entries(board, moves).as_flattened() {
            kernel.add_row(&mut sums, &self.table[entry].0);
        }
        // Only a game that is over scores the whole board.
        (kernel.weigh(sums, stage.weights) >> FRACTION_BITS).clamp(-63 * DISC, 63 * DISC)
    }
}

#[inline(always)]
pub(crate) fn stage(board: Bitboard) -> usize {
    usize::from(board.empties()).clamp(1, STAGES) - 1
}

/// The row of a pattern with its colours exchanged. Each unit has a twin that sees the other side.
#[inline(always)]
pub(crate) fn swapped<T: Copy>(row: [T; UNITS]) -> [T; UNITS] {
    std::array::from_fn(|unit| row[(unit + UNITS / 2) % UNITS])
}
