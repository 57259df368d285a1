//! The engine for the standard game: 8×8, with two colours.

mod board;
pub(crate) mod counts;
mod endgame;
mod last_squares;
mod midgame;
mod near_end;
mod ordering;
mod packing;
mod parallel;
pub(crate) mod patterns;
mod perft;
pub(crate) mod probcut;
mod root;
mod search;
mod stability;
mod table;
#[cfg(test)]
mod tests;
pub(crate) mod vector;
pub(crate) mod weights;

pub(crate) use board::{Bitboard, CORNERS, Squares, cell_of, square_of};
pub(crate) use perft::{leaves, perft};
pub(crate) use root::RootMove;
pub(crate) use stability::stable;
pub(crate) use weights::Weights;

use self::near_end::NearTable;
use self::parallel::SharedState;
use self::probcut::Selectivity;
use self::search::Search;
use self::table::Table;
use self::vector::{Kernel, Scalar, Vector};
use super::effort::{Effort, Wanted};

/// Below this many empty squares, a solve is over before more threads could help.
const PARALLEL_FROM: u8 = 18;

/// The weights, and the tables that one search leaves for the next.
pub(crate) struct Classic {
    weights: Weights,
    table: Table,
    near: NearTable,
    threads: usize,
    /// The positions visited by all searches so far.
    pub nodes: u64,
}

impl Classic {
    /// An engine with a table of that many bytes, and that many threads for a solve.
    pub fn new(weights: Weights, table_bytes: usize, threads: usize) -> Self {
        Self { weights, table: Table::new(table_bytes), near: NearTable::new(), threads, nodes: 0 }
    }

    /// Replaces the table with a larger one, unless it already has that many bytes.
    pub fn reserve(&mut self, table_bytes: usize) {
        if table_bytes > self.table.bytes() {
            self.table = Table::new(table_bytes);
        }
    }

    pub fn forget(&mut self) {
        self.table.forget();
        self.near.forget();
    }

    /// Scores some of a board's legal moves, of which there must be one. The best comes first.
    pub fn search(
        &mut self,
        board: Bitboard,
        moves: u64,
        wanted: Wanted,
        effort: Effort,
    ) -> Vec<RootMove> {
        self.table.start_search();
        match Vector::detect() {
            Some(kernel) => self.search_with(kernel, board, moves, wanted, effort),
            None => self.search_with(Scalar, board, moves, wanted, effort),
        }
    }

    /// The expected final score of the side to move, without looking ahead.
    pub fn evaluate(&mut self, board: Bitboard) -> i32 {
        match Vector::detect() {
            Some(kernel) => self.start(kernel, Effort::EXACT).horizon(board, 0, 0),
            None => self.start(Scalar, Effort::EXACT).horizon(board, 0, 0),
        }
    }

    /// The play that is expected from a move of the last search, that move included.
    pub fn line(&mut self, board: Bitboard, found: RootMove) -> Vec<usize> {
        match Vector::detect() {
            Some(kernel) => self.start(kernel, Effort::EXACT).line(board, found),
            None => self.start(Scalar, Effort::EXACT).line(board, found),
        }
    }

    fn search_with<K: Kernel>(
        &mut self,
        kernel: K,
        board: Bitboard,
        moves: u64,
        wanted: Wanted,
        effort: Effort,
    ) -> Vec<RootMove> {
        let is_long_solve = (PARALLEL_FROM..=effort.depth).contains(&board.empties());
        let helpers =
            if is_long_solve && !cfg!(target_arch = "wasm32") { self.threads - 1 } else { 0 };
        let mut search = self.start(kernel, effort);
        let (found, nodes) = if helpers == 0 {
            (search.deepen(board, moves, wanted), search.nodes)
        } else {
            in_parallel(search, helpers, |search| search.deepen(board, moves, wanted))
        };
        self.nodes += nodes;
        found
    }

    fn start<K>(&mut self, kernel: K, effort: Effort) -> Search<'_, K> {
        let Self { weights, table, near, .. } = self;
        let selectivity = Selectivity::EXACT;
        Search {
            kernel,
            weights,
            table,
            near,
            shared: None,
            effort,
            selectivity,
            nodes: 0,
            next_check: 0,
        }
    }
}

/// Runs `work` on this thread and on `helpers` more, with one table. It gives this thread's result
/// and the nodes of all.
fn in_parallel<K: Kernel, T>(
    search: Search<'_, K>,
    helpers: usize,
    work: impl Fn(&mut Search<'_, K>) -> T + Sync,
) -> (T, u64) {
    let shared = SharedState::new();
    let mut search = Search { shared: Some(&shared), ..search };
    let Search { kernel, weights, table, effort, selectivity, .. } = search;
    let help = || {
        let (near, shared) = (&mut NearTable::new(), Some(&shared));
        let mut search = Search {
            kernel,
            weights,
            table,
            near,
            shared,
            effort,
            selectivity,
            nodes: 0,
            next_check: 0,
        };
        work(&mut search);
        search.nodes
    };
    std::thread::scope(|scope| {
        // If the system refuses a thread, the others do its work.
        let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, help).ok();
        let helpers: Vec<_> = (0..helpers).filter_map(spawn).collect();
        let result = work(&mut search);
        shared.finish();
        let helped: u64 = helpers.into_iter().filter_map(|helper| helper.join().ok()).sum();
        (result, search.nodes + helped)
    })
}
