//! How hard a search may work.

/// The limits of a search. It deepens until it reaches one of them, or the end of the game.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    pub(super) depth: u8,
    nodes: u64,
    deadline: Option<(fn() -> f64, f64)>,
    /// Whether the count of nodes is looked at just when it runs out, and not only now and then.
    is_punctual: bool,
}

impl Effort {
    /// To the end of the game, however long that takes. On 8×8 that is about a tenth of a second
    /// with 20 squares empty, and three times as long for each square more.
    pub const EXACT: Self =
        Self { depth: u8::MAX, nodes: u64::MAX, deadline: None, is_punctual: false };

    /// Looks this many moves ahead, the first included. The result is exact if that ends the game.
    pub const fn depth(depth: u8) -> Self {
        Self { depth: if depth == 0 { 1 } else { depth }, ..Self::EXACT }
    }

    /// Visits about this many positions in all, which bounds the time on a board of any size.
    pub const fn nodes(nodes: u64) -> Self {
        Self::EXACT.at_most(nodes)
    }

    /// Like [`Effort::nodes`], but on the standard board it runs over by one small subtree at most.
    pub const fn punctual(nodes: u64) -> Self {
        Self { is_punctual: true, ..Self::nodes(nodes) }
    }

    /// The same effort, cut short after about this many positions.
    pub const fn at_most(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// The same effort, cut short this many milliseconds from `now`.
    pub fn within(self, millis: f64, now: fn() -> f64) -> Self {
        Self { deadline: Some((now, now() + millis)), ..self }
    }

    /// Whether a search is sure to reach the end of the game.
    pub(super) fn solves(&self, empties: usize) -> bool {
        usize::from(self.depth) >= empties && !self.is_limited()
    }

    /// Whether a search may be cut short.
    pub(super) fn is_limited(&self) -> bool {
        self.nodes != u64::MAX || self.deadline.is_some()
    }

    /// The count of nodes at which to look at the limits again, given the usual one.
    pub(super) fn next_check(&self, usual: u64) -> u64 {
        if self.is_punctual { usual.min(self.nodes) } else { usual }
    }

    pub(super) fn is_exhausted(&self, nodes: u64) -> bool {
        nodes >= self.nodes || self.deadline.is_some_and(|(now, deadline)| now() >= deadline)
    }
}

/// Milliseconds since the first call, for [`Effort::within`] outside a browser.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn native_clock() -> f64 {
    use std::sync::LazyLock;
    use std::time::Instant;

    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64() * 1000.0
}

/// A search reached a limit, or another thread finished first. Its unfinished round is discarded.
#[derive(Clone, Copy, Debug)]
pub(super) struct Aborted;

/// Whether a search wants a score for each of the moves that it is given, or only for the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    Best,
    Each,
}
