//! The standard board as two words.

use crate::common::Cell;
use crate::reversi::rules::{self, Colour};

pub(crate) const CORNERS: u64 = 0x8100_0000_0000_0081;
/// The squares that touch a corner.
pub(super) const BY_CORNERS: u64 = 0x42C3_0000_0000_C342;
pub(super) const QUADRANTS: [u64; 4] =
    [0x0F0F_0F0F, 0xF0F0_F0F0, 0x0F0F_0F0F << 32, 0xF0F0_F0F0 << 32];
pub(super) const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
/// Every column but the first and the last.
pub(super) const INNER_COLUMNS: u64 = 0x7E7E_7E7E_7E7E_7E7E;

/// The stones of the side to move and of the other. Bit 0 is a1, bit 1 is b1 and bit 63 is h8.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bitboard {
    pub own: u64,
    pub other: u64,
}

impl Bitboard {
    pub const START: Self = Self { own: 0x0000_0008_1000_0000, other: 0x0000_0010_0800_0000 };

    /// An 8×8 board as `colour` sees it.
    pub fn read(board: &rules::Board, colour: Colour) -> Self {
        let mut bits = Self::default();
        for (square, found) in board.values().iter().enumerate() {
            match found.colour() {
                Some(stone) if stone == colour => bits.own |= 1 << square,
                Some(_) => bits.other |= 1 << square,
                None => {}
            }
        }
        bits
    }

    #[inline(always)]
    pub fn empty(self) -> u64 {
        !(self.own | self.other)
    }

    #[inline(always)]
    pub fn empties(self) -> u8 {
        self.empty().count_ones() as u8
    }

    #[inline(always)]
    pub fn pass(self) -> Self {
        Self { own: self.other, other: self.own }
    }

    /// The board after a move that turns `flips`, as the next side sees it.
    #[inline(always)]
    pub fn after(self, square: usize, flips: u64) -> Self {
        Self { own: self.other ^ flips, other: self.own ^ flips ^ (1 << square) }
    }

    /// The difference in discs if the game ends here, with the empty squares to the winner.
    #[inline(always)]
    pub fn final_score(self) -> i32 {
        let lead = self.own.count_ones() as i32 - self.other.count_ones() as i32;
        lead + lead.signum() * i32::from(self.empties())
    }
}

pub(crate) fn square_of(cell: Cell) -> usize {
    usize::from(cell.row * 8 + cell.column)
}

pub(crate) fn cell_of(square: usize) -> Cell {
    Cell::new(square as u8 / 8, square as u8 % 8)
}

/// The squares of a set, from a1 on.
pub(crate) struct Squares(pub u64);

impl Iterator for Squares {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let square = self.0.trailing_zeros() as usize;
        self.0 &= self.0 - 1;
        Some(square)
    }
}

/// The squares beyond `square` in one direction.
pub(super) const fn ray(square: usize, down: i32, right: i32) -> u64 {
    let (mut row, mut column) = (square as i32 / 8 + down, square as i32 % 8 + right);
    let mut ray = 0;
    while 0 <= row && row < 8 && 0 <= column && column < 8 {
        ray |= 1 << (row * 8 + column);
        (row, column) = (row + down, column + right);
    }
    ray
}
