//! The solver with few squares empty, where it orders moves by the replies that they leave.

use super::board::{BY_CORNERS, Bitboard, CORNERS, QUADRANTS, Squares};
use super::last_squares::LAST_SQUARES;
use super::ordering::{MoveList, weighted_mobility};
use super::search::Search;
use super::stability;
use super::table::{INFINITY, hash};
use super::vector::Kernel;

/// The most empty squares that this module is for.
pub(super) const NEAR_END: u8 = 11;

#[inline(always)]
pub(super) fn quadrant(square: usize) -> u64 {
    QUADRANTS[square >> 4 & 2 | square >> 2 & 1]
}

/// The quadrants with an odd number of empty squares. Whoever moves there first may move there last.
#[inline(always)]
pub(super) fn odd_quadrants(board: Bitboard) -> u64 {
    let mut odd = 0;
    for quadrant in QUADRANTS {
        odd |= quadrant * u64::from((quadrant & board.empty()).count_ones() % 2);
    }
    odd
}

/// The most that the side to move can score, if stable stones put that below the threshold.
#[inline(always)]
pub(super) fn stable_ceiling(board: Bitboard, threshold: i32) -> Option<i32> {
    // It is worth counting only if the other side has enough stones to make that possible.
    let spare = 2 * board.other.count_ones() as i32 - (64 - threshold);
    if threshold < 0 || spare < 2 * i32::from(board.empties()) {
        return None;
    }
    let ceiling = stability::ceiling(board);
    (ceiling < threshold).then_some(ceiling)
}

/// Bounds on final scores, in a table of one thread's own that is small enough to stay in its cache.
pub(super) struct NearTable(Box<[NearEntry; 1 << NEAR_BITS]>);

const NEAR_BITS: u32 = 14;

#[derive(Clone, Copy, Debug, Default)]
struct NearEntry {
    board: Bitboard,
    lower: i8,
    upper: i8,
}

impl NearTable {
    pub fn new() -> Self {
        let entries = vec![NearEntry::default(); 1 << NEAR_BITS];
        Self(entries.try_into().expect("the table was made at its size"))
    }

    pub fn forget(&mut self) {
        self.0.fill(NearEntry::default());
    }

    #[inline(always)]
    fn entry(&mut self, board: Bitboard) -> &mut NearEntry {
        &mut self.0[(hash(board) >> (32 - NEAR_BITS)) as usize]
    }
}

impl<K: Kernel> Search<'_, K> {
    /// A bound on the final score on one side of the threshold. `odd` is [`odd_quadrants`].
    #[inline(always)]
    pub fn near_end(&mut self, board: Bitboard, moves: u64, threshold: i32, odd: u64) -> i32 {
        if board.empties() <= LAST_SQUARES {
            return self.last_squares(board, moves, threshold, odd);
        }
        self.kernel.compiled(
            #[inline(always)]
            move || self.fastest_first(board, moves, threshold, odd),
        )
    }

    #[inline(always)]
    fn fastest_first(&mut self, board: Bitboard, moves: u64, threshold: i32, odd: u64) -> i32 {
        let kernel = self.kernel;
        self.nodes += 1;
        if moves == 0 {
            return match kernel.moves(board.pass()) {
                0 => board.final_score(),
                replies => -self.near_end(board.pass(), replies, -threshold, odd),
            };
        }
        let known = self.near.entry(board);
        if known.board == board {
            if i32::from(known.lower) > threshold {
                return known.lower.into();
            } else if i32::from(known.upper) < threshold {
                return known.upper.into();
            }
        }
        if let Some(ceiling) = stable_ceiling(board, threshold) {
            return ceiling;
        }
        let mut list = MoveList::<{ NEAR_END as usize }>::new();
        let mut children = [(board, 0); NEAR_END as usize];
        for (index, square) in Squares(moves).enumerate() {
            let next = kernel.play(board, square);
            let replies = kernel.moves(next);

            children[index] = (next, replies);
            let is_in = |set: u64| (set >> square & 1) as i32;
            let place = 6 * is_in(odd) + 8 * is_in(CORNERS) - 4 * is_in(BY_CORNERS);

            list.push(index, place - 16 * weighted_mobility(replies));
        }
        let mut best = -INFINITY;
        while best < threshold
            && let Some(index) = list.pop()
        {
            let (next, replies) = children[index];
            let square = (board.empty() ^ next.empty()).trailing_zeros() as usize;
            best = best.max(-self.near_end(next, replies, -threshold, odd ^ quadrant(square)));
        }
        let (lower, upper) = if best > threshold { (best as i8, 64) } else { (-64, best as i8) };
        *self.near.entry(board) = NearEntry { board, lower, upper };
        best
    }
}
