//! How threads share one solve: a simplified ABDADA.
//!
//! Every thread searches the whole tree with one table. After a position's first move, a thread
//! leaves until last any move that another is busy with, and by then the table has its answer.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};

use super::board::Bitboard;
use super::table::hash;

/// What the threads of a solve share besides the table.
pub(super) struct SharedState {
    done: AtomicBool,
    /// The hashes of positions that are being searched. A collision only changes the order.
    busy: [AtomicU32; 1024],
}

impl SharedState {
    pub fn new() -> Self {
        Self { done: AtomicBool::new(false), busy: [const { AtomicU32::new(0) }; 1024] }
    }

    pub fn finish(&self) {
        self.done.store(true, Relaxed);
    }

    pub fn is_done(&self) -> bool {
        self.done.load(Relaxed)
    }

    /// Marks a position as being searched, and tells whether it was free.
    pub fn claim(&self, board: Bitboard) -> bool {
        self.mark(board).swap(hash(board), Relaxed) != hash(board)
    }

    pub fn release(&self, board: Bitboard) {
        self.mark(board).store(0, Relaxed);
    }

    fn mark(&self, board: Bitboard) -> &AtomicU32 {
        &self.busy[(hash(board) >> 22) as usize]
    }
}
