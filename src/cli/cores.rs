//! Work that is spread over the machine's cores.

use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use super::io::Outcome;

pub(crate) fn count() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Does `work` for each index below `total`, in any order. A thread stops at its first failure.
pub(crate) fn share(total: u64, threads: usize, work: impl Fn(u64) -> Outcome + Sync) -> Outcome {
    let begun = AtomicU64::new(0);
    let take_turns = || {
        let indices = std::iter::repeat_with(|| begun.fetch_add(1, Ordering::Relaxed));
        indices.take_while(|&index| index < total).try_for_each(&work)
    };
    thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(take_turns)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().expect("a thread panicked"))
    })
}
