//! What a player can see of one move on the standard board, without looking further.
//!
//! The coach knows these facts for a board of any shape. Here they are bit sets, because a drill
//! is picked from thousands of positions.

use crate::common::Cell;
use crate::reversi::engine::classic::counts::touching;
use crate::reversi::engine::classic::vector::{Kernel, Scalar};
use crate::reversi::engine::classic::{Bitboard, CORNERS, Squares, cell_of, stable};

const TOP_AND_BOTTOM: u64 = 0x7E00_0000_0000_007E;
const SIDES: u64 = 0x0081_8181_8181_8100;
/// Without the corners.
pub(crate) const EDGES: u64 = TOP_AND_BOTTOM | SIDES;

#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub square: usize,
    pub before: Bitboard,
    flips: u64,
    /// As the opponent sees it.
    pub after: Bitboard,
    pub replies: u64,
}

impl Candidate {
    /// Every legal move, from a1 on.
    pub fn all(before: Bitboard) -> impl Iterator<Item = Self> {
        Squares(Scalar.moves(before)).map(move |square| {
            let flips = Scalar.flips(before, square);
            let after = before.after(square, flips);
            Self { square, before, flips, after, replies: Scalar.moves(after) }
        })
    }

    pub fn cell(&self) -> Cell {
        cell_of(self.square)
    }

    pub fn turned(&self) -> i32 {
        count(self.flips)
    }

    /// How many of the turned stones are on the frontier. A quiet move has none.
    pub fn turned_outside(&self) -> i32 {
        count(self.flips & touching(self.after.empty()))
    }

    /// The stones that it turns, less the most that a reply turns.
    pub fn turned_on_balance(&self) -> i32 {
        let replies = Squares(self.replies).map(|reply| count(Scalar.flips(self.after, reply)));
        self.turned() - replies.max().unwrap_or(0)
    }

    pub fn takes_corner(&self) -> bool {
        self.is_in(CORNERS)
    }

    /// How many corners the opponent can take next.
    pub fn corners_given(&self) -> i32 {
        count(self.replies & CORNERS)
    }

    pub fn stable_gain(&self) -> i32 {
        count(stable(self.after.other, self.after.empty()))
            - count(stable(self.before.own, self.before.empty()))
    }

    pub fn is_on_edge(&self) -> bool {
        self.is_in(EDGES)
    }

    /// Whether it is an X- or a C-square whose corner is empty.
    pub fn is_beside_corner(&self) -> bool {
        self.is_in(beside_corners(self.before))
    }

    /// Whether it neither gives a corner nor lies beside an empty one.
    pub fn is_safe(&self) -> bool {
        self.corners_given() == 0 && !self.is_beside_corner()
    }

    pub fn replies(&self) -> i32 {
        count(self.replies)
    }

    /// The replies that are beside no empty corner.
    pub fn safe_replies(&self) -> i32 {
        count(self.replies & !beside_corners(self.after))
    }

    /// The replies that the opponent didn't have before.
    pub fn opened(&self) -> i32 {
        count(self.replies & !Scalar.moves(self.before.pass()))
    }

    /// Whether it lands between two of the opponent's stones on an edge, on the way to a corner.
    pub fn wedges(&self) -> bool {
        self.is_in(gaps(self.before))
    }

    /// Whether the opponent can then wedge between two of the mover's stones.
    pub fn allows_wedge(&self) -> bool {
        self.replies & gaps(self.after) != 0
    }

    /// Whether an odd number of empty squares are joined to it, itself included.
    pub fn is_in_odd_region(&self) -> bool {
        count(region(self.before, self.square)) % 2 == 1
    }

    fn is_in(&self, squares: u64) -> bool {
        squares >> self.square & 1 == 1
    }
}

pub(crate) fn count(squares: u64) -> i32 {
    squares.count_ones() as i32
}

/// The X- and C-squares of the empty corners.
pub(crate) fn beside_corners(board: Bitboard) -> u64 {
    touching(board.empty() & CORNERS) & !CORNERS
}

/// An empty square, and those that are joined to it.
pub(crate) fn region(board: Bitboard, square: usize) -> u64 {
    let mut region = 1 << square;
    loop {
        let grown = touching(region) & board.empty();
        if grown == region {
            return region;
        }
        region = grown;
    }
}

/// The edge squares between two of the `other` stones, from which those run to an empty corner.
fn gaps(board: Bitboard) -> u64 {
    let stones = board.other;
    let along = |edges: u64, step: u32| {
        let beside = |squares: u64| (squares << step | squares >> step) & edges;
        let runs = (0..4).fold(board.empty() & CORNERS, |run, _| run | beside(run) & stones);
        beside(runs) & stones << step & stones >> step
    };
    along(TOP_AND_BOTTOM, 1) | along(SIDES, 8)
}
