//! A search of any standard board, even one whose side must pass or whose game is over.

use crate::cli::io::Outcome;
use crate::reversi::engine::classic::vector::{Kernel, Scalar};
use crate::reversi::engine::classic::{Bitboard, Classic, RootMove, Weights, cell_of};
use crate::reversi::engine::{BUILT_IN_WEIGHTS, DISC, Effort, Wanted};
use crate::reversi::rules::cell_name;

#[derive(Clone, Copy)]
pub(super) enum Choice {
    Move(RootMove),
    /// With the best reply.
    Pass(RootMove),
    GameOver,
}

#[derive(Clone, Copy)]
pub(super) struct Found {
    pub choice: Choice,
    /// For the side to move, in [`DISC`]s.
    pub score: i32,
    pub depth: u8,
    pub exact: bool,
}

impl Found {
    pub fn name(&self) -> Option<String> {
        match self.choice {
            Choice::Move(found) => Some(cell_name(cell_of(found.square))),
            Choice::Pass(_) => Some("pass".to_owned()),
            Choice::GameOver => None,
        }
    }

    pub fn discs(&self) -> f64 {
        f64::from(self.score) / f64::from(DISC)
    }
}

pub(super) fn engine(table_bytes: usize, threads: usize) -> Outcome<Classic> {
    let weights = Weights::read(BUILT_IN_WEIGHTS).ok_or("the built-in weights are damaged")?;
    Ok(Classic::new(weights, table_bytes, threads))
}

/// At least one choice, and the best first.
pub(super) fn scores(
    engine: &mut Classic,
    board: Bitboard,
    wanted: Wanted,
    effort: Effort,
) -> Vec<Found> {
    let found =
        |choice, score, RootMove { depth, exact, .. }| Found { choice, score, depth, exact };
    match [board, board.pass()].map(|side| Scalar.moves(side)) {
        [0, 0] => {
            let score = board.final_score() * DISC;
            vec![Found { choice: Choice::GameOver, score, depth: 0, exact: true }]
        }
        [0, replies] => {
            let reply = engine.search(board.pass(), replies, Wanted::Best, effort)[0];
            vec![found(Choice::Pass(reply), -reply.score, reply)]
        }
        [moves, _] => {
            let all = engine.search(board, moves, wanted, effort).into_iter();
            all.map(|root| found(Choice::Move(root), root.score, root)).collect()
        }
    }
}
