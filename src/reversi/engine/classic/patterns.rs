//! The groups of squares that the evaluation looks at.
//!
//! A pattern's squares are the digits of a number in base 3: 0 for the side to move, 1 for empty
//! and 2 for the other side. So a move adds a constant for each square that it changes, and the
//! other side's view is the number counted from the other end.

use super::board::{Bitboard, Squares};
use super::counts::SIDE_SIZE;

/// Each pattern's squares, written as octal row and column, and the symmetries that place it.
const PATTERNS: [(&[u8], &[u8]); 11] = [
    // Diagonals.
    (&[0o04, 0o13, 0o22, 0o31, 0o40], CORNERS),
    (&[0o05, 0o14, 0o23, 0o32, 0o41, 0o50], CORNERS),
    (&[0o06, 0o15, 0o24, 0o33, 0o42, 0o51, 0o60], CORNERS),
    (&[0o00, 0o11, 0o22, 0o33, 0o44, 0o55, 0o66, 0o77], &[0, 1]),
    // Inner rows.
    (&[0o10, 0o11, 0o12, 0o13, 0o14, 0o15, 0o16, 0o17], SIDES),
    (&[0o20, 0o21, 0o22, 0o23, 0o24, 0o25, 0o26, 0o27], SIDES),
    (&[0o30, 0o31, 0o32, 0o33, 0o34, 0o35, 0o36, 0o37], SIDES),
    // A corner's square, its triangle and its two oblongs.
    (&[0o00, 0o01, 0o02, 0o10, 0o11, 0o12, 0o20, 0o21, 0o22], CORNERS),
    (&[0o00, 0o01, 0o02, 0o03, 0o10, 0o11, 0o12, 0o20, 0o21, 0o30], CORNERS),
    (&[0o00, 0o01, 0o02, 0o03, 0o04, 0o10, 0o11, 0o12, 0o13, 0o14], &[0, 1, 2, 3, 4, 5, 6, 7]),
    // An edge, with the squares diagonally inside its corners.
    (&[0o00, 0o01, 0o02, 0o03, 0o04, 0o05, 0o06, 0o07, 0o11, 0o16], SIDES),
];
const CORNERS: &[u8] = &[0, 1, 2, 3];
const SIDES: &[u8] = &[0, 2, 4, 5];

/// How many patterns lie on the board.
pub(crate) const PLACED: usize = 46;
/// The same, rounded up to whole vectors.
const LANES: usize = PLACED.next_multiple_of(16);

/// The table is banks that a `u16` can index without a bounds check. Small patterns share the
/// first, after the counts.
const BANK: usize = 1 << 16;
const BANKS: usize = LAYOUT.banks[PLACED - 1] + 1;
pub(super) const TABLE_SIZE: usize = BANKS * BANK;

type Lanes = [u16; LANES];

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Aligned(Lanes);

struct Layout {
    /// The bank of each placed pattern.
    banks: [usize; PLACED],
    /// The place in its bank of each placed pattern when all its squares are empty.
    empty: Lanes,
    /// The place value of each square in each placed pattern, or 0.
    places: [Aligned; 64],
}

const LAYOUT: Layout = {
    let mut layout =
        Layout { banks: [0; PLACED], empty: [0; LANES], places: [Aligned([0; LANES]); 64] };
    let (mut pattern, mut lane, mut start) = (0, 0, 2 * SIDE_SIZE);
    while pattern < PATTERNS.len() {
        let (squares, symmetries) = PATTERNS[pattern];
        let size = 3usize.pow(squares.len() as u32);
        start = fit(start, size);
        let mut index = 0;
        while index < squares.len() * symmetries.len() {
            let (copy, digit) = (index / squares.len(), index % squares.len());
            let place = 3u16.pow(digit as u32);
            layout.places[reflect(squares[digit], symmetries[copy]) as usize].0[lane + copy] =
                place;
            layout.empty[lane + copy] = (start % BANK + size / 2) as u16;
            layout.banks[lane + copy] = start / BANK;
            index += 1;
        }
        start += size;
        lane += symmetries.len();
        pattern += 1;
    }
    assert!(lane == PLACED);
    layout
};

/// Where a pattern's entries go if the table is full up to `start`, so that they lie in one bank.
const fn fit(start: usize, size: usize) -> usize {
    if start % BANK + size > BANK { start.next_multiple_of(BANK) } else { start }
}

static PLACES: [Aligned; 64] = LAYOUT.places;

/// The sum of [`PLACES`] over every set of four squares side by side.
static NIBBLES: [[Aligned; 16]; 16] = {
    let mut sums = [[Aligned([0; LANES]); 16]; 16];
    let mut index = 0;
    while index < 256 * LANES {
        let (nibble, set, lane) = (index / LANES / 16, index / LANES % 16, index % LANES);
        if set != 0 {
            let first = PLACES[4 * nibble + set.trailing_zeros() as usize].0[lane];
            sums[nibble][set].0[lane] = sums[nibble][set & (set - 1)].0[lane] + first;
        }
        index += 1;
    }
    sums
};

/// One of the board's eight symmetries: bit 2 transposes, then bits 0 and 1 mirror.
const fn reflect(square: u8, symmetry: u8) -> u8 {
    let turned = if symmetry & 4 == 0 { square } else { square % 8 * 8 + square / 8 };
    turned ^ ((symmetry & 1) * 0o07) ^ ((symmetry >> 1 & 1) * 0o70)
}

/// The number of every placed pattern on one board.
#[derive(Clone, Copy)]
pub(crate) struct Features(Lanes);

impl Features {
    #[inline(always)]
    pub fn of(board: Bitboard) -> Self {
        let mut numbers = LAYOUT.empty;
        for (nibble, sums) in NIBBLES.iter().enumerate() {
            let own = &sums[(board.own >> (4 * nibble)) as usize % 16].0;
            let other = &sums[(board.other >> (4 * nibble)) as usize % 16].0;
            for lane in 0..LANES {
                numbers[lane] = numbers[lane].wrapping_add(other[lane]).wrapping_sub(own[lane]);
            }
        }
        Self(numbers)
    }

    /// The features after a move, as the next side sees them.
    #[inline(always)]
    pub(super) fn after(&self, square: usize, flips: u64) -> Self {
        let mut gain = LAYOUT.empty;
        for flipped in Squares(flips) {
            for (gain, place) in gain.iter_mut().zip(&PLACES[flipped].0) {
                *gain = gain.wrapping_add(*place);
            }
        }
        let placed = &PLACES[square % 64].0;
        for lane in 0..LANES {
            gain[lane] = (gain[lane] << 1).wrapping_add(placed[lane]).wrapping_sub(self.0[lane]);
        }
        Self(gain)
    }

    /// Visits the entry that each placed pattern selects in the table.
    #[inline(always)]
    pub fn each_entry(&self, mut visit: impl FnMut(usize)) {
        // Written out, every bank is a constant. The compiler doesn't unroll a loop this long.
        macro_rules! fours {
            ($($four:literal)*) => {$(
                for lane in 4 * $four..PLACED.min(4 * $four + 4) {
                    visit(LAYOUT.banks[lane] * BANK + usize::from(self.0[lane]));
                }
            )*};
        }
        fours!(0 1 2 3 4 5 6 7 8 9 10 11);
    }
}

/// Which row of the network an entry has. Mirror images share a row, and so do the two colourings
/// of a pattern.
#[derive(Clone, Copy, Default)]
pub(crate) struct Source(u32);

impl Source {
    fn new(row: usize, is_swapped: bool) -> Self {
        Self((row as u32) << 1 | u32::from(is_swapped))
    }

    pub fn row(self) -> usize {
        (self.0 >> 1) as usize
    }

    /// Whether the entry is the row's pattern with the colours exchanged.
    pub fn is_swapped(self) -> bool {
        self.0 & 1 == 1
    }
}

/// The source of every entry of the table, and the number of rows.
pub(crate) fn sources() -> (Vec<Source>, usize) {
    let mut sources: Vec<Source> = Vec::with_capacity(TABLE_SIZE);
    for is_swapped in [false, true] {
        sources.extend((0..SIDE_SIZE).map(|row| Source::new(row, is_swapped)));
    }
    let mut rows = SIDE_SIZE;
    for (squares, _) in PATTERNS {
        let mirrors = mirror_images(squares);
        let start = fit(sources.len(), mirrors.len());
        sources.resize(start, Source::default());
        for (number, &mirror) in mirrors.iter().enumerate() {
            let swapped = mirrors.len() - 1 - number;
            let (plain, swapped) = (number.min(mirror), swapped.min(mirrors[swapped]));
            sources.push(if plain.min(swapped) == number {
                rows += 1;
                Source::new(rows - 1, false)
            } else if plain <= swapped {
                sources[start + plain]
            } else {
                Source::new(sources[start + swapped].row(), true)
            });
        }
    }
    (sources, rows)
}

/// For each number of a pattern, that of its mirror image, or itself if the shape has none.
fn mirror_images(squares: &[u8]) -> Vec<usize> {
    let image = |symmetry| -> Option<Vec<usize>> {
        let digit = |&square| squares.iter().position(|&at| at == reflect(square, symmetry));
        squares.iter().map(digit).collect()
    };
    let unmoved: Vec<usize> = (0..squares.len()).collect();
    let digits = (1..8).filter_map(image).find(|digits| *digits != unmoved).unwrap_or(unmoved);
    digits.into_iter().fold(vec![0], |lower, digit| {
        let place = 3usize.pow(digit as u32);
        (0..3).flat_map(|value| lower.iter().map(move |low| low + value * place)).collect()
    })
}
