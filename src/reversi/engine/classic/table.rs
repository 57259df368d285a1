//! The transposition table, which threads share without locks.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::board::Bitboard;
use super::probcut::Selectivity;

/// Beyond any score, in discs or in their hundredths.
pub(super) const INFINITY: i32 = 10_000;

/// What a search found out about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub lower: i32,
    pub upper: i32,
    pub depth: u8,
    pub selectivity: Selectivity,
    /// The best move, or a likely one if every move failed low.
    pub square: usize,
}

impl Entry {
    /// The result of a fail-soft search between `alpha` and `beta`.
    #[inline(always)]
    pub fn new(
        score: i32,
        (alpha, beta): (i32, i32),
        depth: u8,
        selectivity: Selectivity,
        square: usize,
    ) -> Self {
        let lower = if score > alpha { score } else { -INFINITY };
        let upper = if score < beta { score } else { INFINITY };
        Self { lower, upper, depth, selectivity, square }
    }

    /// Whether this is as good as a search of that depth and selectivity.
    #[inline(always)]
    pub fn covers(&self, depth: u8, selectivity: Selectivity) -> bool {
        self.depth >= depth && self.selectivity >= selectivity
    }

    /// The age is the top of the word and the depth is next, so the smaller word is worth less.
    #[inline(always)]
    fn pack(self, age: u16) -> u64 {
        u64::from(age) << 48
            | u64::from(self.depth) << 42
            | u64::from(self.selectivity.0) << 38
            | (self.square as u64) << 32
            | u64::from(self.lower as u16) << 16
            | u64::from(self.upper as u16)
    }

    #[inline(always)]
    fn unpack(word: u64) -> Self {
        Self {
            depth: (word >> 42) as u8 % 64,
            selectivity: Selectivity((word >> 38) as u8 % 16),
            square: (word >> 32) as usize % 64,
            lower: i32::from((word >> 16) as i16),
            upper: i32::from(word as i16),
        }
    }
}

/// A packed entry, and the whole board XORed with it. So no position is taken for another, and a
/// slot that two threads wrote at once matches nothing.
#[derive(Default)]
struct Slot {
    word: AtomicU64,
    own: AtomicU64,
    other: AtomicU64,
}

impl Slot {
    #[inline(always)]
    fn read(&self) -> (u64, Bitboard) {
        let word = self.word.load(Relaxed);
        (
            word,
            Bitboard { own: self.own.load(Relaxed) ^ word, other: self.other.load(Relaxed) ^ word },
        )
    }

    #[inline(always)]
    fn write(&self, board: Bitboard, word: u64) {
        self.word.store(word, Relaxed);
        self.own.store(board.own ^ word, Relaxed);
        self.other.store(board.other ^ word, Relaxed);
    }
}

/// One line of the cache.
#[derive(Default)]
#[repr(align(64))]
pub(super) struct Bucket([Slot; 2]);

pub(super) struct Table {
    buckets: Vec<Bucket>,
    /// Counts searches, so that the entries of earlier ones are the first to go.
    age: u16,
    /// Entries from before this age are forgotten.
    oldest: u16,
}

impl Table {
    pub fn new(bytes: usize) -> Self {
        let buckets = std::iter::repeat_with(Bucket::default).take(bytes / size_of::<Bucket>());
        Self { buckets: buckets.collect(), age: 1, oldest: 1 }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.buckets[..])
    }

    pub fn start_search(&mut self) {
        if self.age == u16::MAX {
            self.forget();
        }
        self.age += 1;
    }

    /// Makes the table act as a new one. It seldom has to touch the memory.
    pub fn forget(&mut self) {
        if self.age > u16::MAX / 2 {
            self.buckets.fill_with(Bucket::default);
            self.age = 0;
        }
        self.age += 1;
        self.oldest = self.age;
    }

    #[inline(always)]
    pub fn bucket(&self, board: Bitboard) -> &Bucket {
        &self.buckets[((u64::from(hash(board)) * self.buckets.len() as u64) >> 32) as usize]
    }

    #[inline(always)]
    pub fn find(&self, board: Bitboard) -> Option<Entry> {
        for slot in &self.bucket(board).0 {
            let (word, held) = slot.read();
            if held == board && self.remembers(word) {
                return Some(Entry::unpack(word));
            }
        }
        None
    }

    #[inline(always)]
    pub fn store(&self, board: Bitboard, entry: Entry) {
        let slots = &self.bucket(board).0;
        let mut worth = [0; 2];
        for (slot, worth) in slots.iter().zip(&mut worth) {
            let (word, held) = slot.read();
            if self.remembers(word) {
                if held == board {
                    return slot.write(board, merge(Entry::unpack(word), entry).pack(self.age));
                }
                *worth = word;
            }
        }
        slots[usize::from(worth[1] < worth[0])].write(board, entry.pack(self.age));
    }

    #[inline(always)]
    fn remembers(&self, word: u64) -> bool {
        (word >> 48) as u16 >= self.oldest
    }
}

#[inline(always)]
fn merge(old: Entry, mut new: Entry) -> Entry {
    if (old.depth, old.selectivity) > (new.depth, new.selectivity) {
        return old;
    }
    if new.lower == -INFINITY {
        new.square = old.square;
    }
    let (lower, upper) = (old.lower.max(new.lower), old.upper.min(new.upper));
    if (old.depth, old.selectivity) == (new.depth, new.selectivity) && lower <= upper {
        (new.lower, new.upper) = (lower, upper);
    }
    new
}

#[inline(always)]
pub(super) fn hash(board: Bitboard) -> u32 {
    let own = board.own.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let other = board.other.rotate_left(32).wrapping_mul(0xD6E8_FEB8_6659_FD93);
    (own.wrapping_add(other) >> 32) as u32
}
