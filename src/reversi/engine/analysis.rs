//! Scores for the moves of any position.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};

use super::classic::{Bitboard, Classic, Weights, cell_of, square_of};
use super::effort::{Effort, Wanted};
use super::general;
use crate::common::{Cell, Size};
use crate::reversi::rules::{Position, Square};

/// The score of one disc: scores count hundredths.
pub(crate) const DISC: i32 = 100;

/// What a search found out about one move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ScoredMove {
    pub cell: Cell,
    /// For the colour that makes the move; more is better.
    pub score: i32,
    /// Whether `score` is the final difference in [`DISC`]s, with empty squares to the winner.
    /// If not, it only ranks the moves of one position.
    pub in_discs: bool,
    /// Whether `score` is what perfect play gives. It never is with more than two colours.
    pub exact: bool,
    /// How many moves ahead the search looked.
    pub depth: u8,
    /// The play that the search expects, from `cell` on. Passes are implied.
    pub line: Vec<Cell>,
}

/// Whether this is the standard game's board, with two colours and stones anywhere.
pub(crate) fn is_classic(position: &Position) -> bool {
    position.colours() == 2
        && position.board().size() == Size::new(8, 8)
        && position.count(Square::Hole) == 0
}

/// What a job that searches this position should give as its `Job::asset`.
pub(crate) fn weights_asset(position: &Position) -> Option<&'static str> {
    is_classic(position).then_some("reversi/weights.bin")
}

/// The weights, for the command line, which has no files beside it.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) const BUILT_IN_WEIGHTS: &[u8] = include_bytes!("../../../assets/reversi/weights.bin");

const TABLE_BYTES: usize = 32 << 20;

/// The searches, with what they have learnt so far.
///
/// The same calls after [`Engine::forget`] give the same answers on every machine.
pub(crate) struct Engine {
    /// Made when it is first needed, if there are no weights.
    classic: Option<Classic>,
    has_weights: bool,
}

impl Engine {
    /// An engine with the bytes of [`weights_asset`]. If they are missing or damaged, it plays
    /// the standard board as it does any other, but can still solve it.
    pub fn new(weights: Option<&[u8]>) -> Self {
        let classic =
            weights.and_then(Weights::read).map(|read| Classic::new(read, TABLE_BYTES, 1));
        Self { has_weights: classic.is_some(), classic }
    }

    /// An engine with the weights that are compiled into the program.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn built_in() -> Self {
        Self::new(Some(BUILT_IN_WEIGHTS))
    }

    /// Lends a job the thread's own engine, which keeps its weights and tables between jobs.
    pub fn shared<T>(weights: Option<&[u8]>, work: impl FnOnce(&mut Self) -> T) -> T {
        thread_local!(static ENGINE: RefCell<Engine> = RefCell::new(Engine::new(None)));
        ENGINE.with_borrow_mut(|engine| {
            if weights.is_some() && !engine.has_weights {
                // The old table goes first, because a worker never gives memory back.
                engine.classic = None;
                *engine = Self::new(weights);
            }
            work(engine)
        })
    }

    /// Whether the position would be searched better with weights that the engine doesn't have.
    pub fn lacks_weights(&self, position: &Position) -> bool {
        is_classic(position) && !self.has_weights
    }

    /// The standard board's own search, for work that stays in bitboards. It needs the weights.
    pub fn classic(&mut self) -> Option<&mut Classic> {
        self.classic.as_mut().filter(|_| self.has_weights)
    }

    /// Drops the results of earlier searches, which later ones otherwise build on.
    pub fn forget(&mut self) {
        if let Some(classic) = &mut self.classic {
            classic.forget();
        }
    }

    /// The best move, or `None` if the game is over. [`Effort::EXACT`] solves the position.
    pub fn best_move(&mut self, position: &Position, effort: Effort) -> Option<ScoredMove> {
        self.search(position, &position.legal_moves(), Wanted::Best, effort).into_iter().next()
    }

    /// One move's score, or `None` if it isn't legal.
    pub fn one_move(
        &mut self,
        position: &Position,
        cell: Cell,
        effort: Effort,
    ) -> Option<ScoredMove> {
        position.flips(cell, position.turn()?).next()?;
        self.search(position, &[cell], Wanted::Best, effort).pop()
    }

    /// Every legal move's score at one depth, the best first.
    pub fn every_move(&mut self, position: &Position, effort: Effort) -> Vec<ScoredMove> {
        self.search(position, &position.legal_moves(), Wanted::Each, effort)
    }

    fn search(
        &mut self,
        position: &Position,
        moves: &[Cell],
        wanted: Wanted,
        effort: Effort,
    ) -> Vec<ScoredMove> {
        let Some(colour) = position.turn() else { return Vec::new() };
        let needs_no_weights = effort.solves(position.count(Square::Empty));
        if !is_classic(position) || !(self.has_weights || needs_no_weights) {
            return general::search(position, colour, moves, wanted, effort);
        }
        let classic =
            self.classic.get_or_insert_with(|| Classic::new(Weights::blank(), TABLE_BYTES, 1));
        let board = Bitboard::read(position.board(), colour);
        let moves = moves.iter().fold(0, |set, &cell| set | 1 << square_of(cell));
        let scored_moves =
            classic.search(board, moves, wanted, effort).into_iter().map(|found| ScoredMove {
                cell: cell_of(found.square),
                score: found.score,
                in_discs: true,
                exact: found.exact,
                depth: found.depth,
                line: classic.line(board, found).into_iter().map(cell_of).collect(),
            });
        scored_moves.collect()
    }
}
