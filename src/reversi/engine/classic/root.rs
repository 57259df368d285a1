//! Iterative deepening over the moves of one position, and the line that follows from each.

use std::cmp::Reverse;

use super::board::{Bitboard, Squares};
use super::probcut::Selectivity;
use super::search::Search;
use super::table::INFINITY;
use super::vector::{Kernel, Scalar};
use crate::reversi::engine::DISC;
use crate::reversi::engine::effort::{Aborted, Effort, Wanted};

/// Rounds up to this depth look at every move. They are quick anyway.
const FULL_WIDTH: u8 = 6;
const BOLD_FULL_WIDTH: u8 = 4;
/// A search that is to go no deeper than this is never bold, and its scores are never averaged.
const CAREFUL_DEPTH: u8 = 10;
/// With fewer empty squares than this, the solve comes too soon for bold rounds to be of use.
const BOLD_FROM: u8 = 18;

/// A move's score, in hundredths of a disc.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RootMove {
    pub square: usize,
    pub score: i32,
    pub depth: u8,
    pub exact: bool,
}

/// The depth and selectivity of each round. A depth of `empties` is a solve.
fn rounds(empties: u8, effort: Effort) -> Vec<(u8, Selectivity)> {
    let solves = effort.depth >= empties;
    // Depth is worth more than care to a search that goes on until it is cut short.
    let is_bold = effort.is_limited() && effort.depth > CAREFUL_DEPTH && empties >= BOLD_FROM;
    // Before a solve, deeper rounds cost more time than they save, but a bold search may never
    // finish its solve. A small solve that can't be cut short needs hardly any, since it needs no
    // answer to fall back on.
    let last = match empties.saturating_sub(13) {
        _ if !solves => effort.depth,
        _ if is_bold => empties - 7,
        few if effort.solves(empties.into()) && empties < 20 => few,
        few => few.max(empties / 2),
    };
    let (full_width, in_twos, pruning) = if is_bold {
        (BOLD_FULL_WIDTH, BOLD_FULL_WIDTH, Selectivity::BOLD)
    } else {
        (FULL_WIDTH, 12, Selectivity::LOOSE)
    };
    let depths = (1..=last).filter(|&depth| depth % 2 == last % 2 || depth > in_twos);
    let selectivity = |depth| if depth <= full_width { Selectivity::EXACT } else { pruning };
    let mut rounds: Vec<(u8, Selectivity)> =
        depths.map(|depth| (depth, selectivity(depth))).collect();
    if solves {
        // The fewest empty squares at which each selective solve saves more time than it takes.
        let steps = [
            (18, Selectivity::LOOSE),
            (24, Selectivity::MEDIUM),
            (27, Selectivity::STRICT),
            (0, Selectivity::EXACT),
        ];
        rounds.extend(steps.iter().filter(|step| empties >= step.0).map(|step| (empties, step.1)));
    }
    rounds
}

/// Averages each score with that of the round before, one move less deep. A search flatters the
/// side that moves last in it, so the two err in opposite ways.
fn average(found: &mut [RootMove], before: &[RootMove], wanted: Wanted) {
    for new in found.iter_mut() {
        // Only the best move has a score in each round, though it may not be the same move.
        let old = before.iter().find(|old| wanted == Wanted::Best || old.square == new.square);
        new.score = old.map_or(new.score, |old| old.score.midpoint(new.score));
    }
    found.sort_by_key(|found| Reverse(found.score));
}

impl<K: Kernel> Search<'_, K> {
    /// Scores some of a board's legal moves, the best first.
    pub fn deepen(&mut self, board: Bitboard, moves: u64, wanted: Wanted) -> Vec<RootMove> {
        // The evaluation alone gives an answer, however little effort is allowed.
        let mut found: Vec<RootMove> = Squares(moves)
            .map(|square| {
                let score = self.midgame(Scalar.play(board, square), 0, -INFINITY, INFINITY);
                RootMove { square, score: -score.unwrap_or_default(), depth: 1, exact: false }
            })
            .collect();
        found.sort_by_key(|found| Reverse(found.score));
        // What was known before the round that gave the scores, if they are to be averaged.
        let mut before = None;
        for (depth, selectivity) in rounds(board.empties(), self.effort) {
            self.selectivity = selectivity;
            let last = found.clone();
            let round = match wanted {
                Wanted::Best => self.find_best(board, &mut found, depth),
                Wanted::Each => self.score_each(board, &mut found, depth),
            };
            if found[0].depth == depth {
                before =
                    (selectivity == Selectivity::BOLD && depth > CAREFUL_DEPTH).then_some(last);
            }
            if round.is_err() {
                break;
            }
        }
        if wanted == Wanted::Best {
            found.truncate(1);
        }
        if let Some(before) = before {
            average(&mut found, &before, wanted);
        }
        found
    }

    /// Brings the best move to the front. If the round is cut short, that is the best so far.
    fn find_best(
        &mut self,
        board: Bitboard,
        found: &mut [RootMove],
        depth: u8,
    ) -> Result<(), Aborted> {
        for index in 0..found.len() {
            let floor = (index > 0).then(|| found[0].score);
            if let Some(better) = self.score(board, found[index], depth, floor)? {
                found[index] = better;
                found[..=index].rotate_right(1);
            }
        }
        found[0].exact = self.is_exact(board, depth);
        Ok(())
    }

    /// Scores every move anew. If the round is cut short, they all keep their last scores.
    fn score_each(
        &mut self,
        board: Bitboard,
        found: &mut Vec<RootMove>,
        depth: u8,
    ) -> Result<(), Aborted> {
        let exact = self.is_exact(board, depth);
        let mut deeper = Vec::new();
        for &last in found.iter() {
            deeper
                .extend(self.score(board, last, depth, None)?.map(|new| RootMove { exact, ..new }));
        }
        deeper.sort_by_key(|found| Reverse(found.score));
        *found = deeper;
        Ok(())
    }

    fn is_exact(&self, board: Bitboard, depth: u8) -> bool {
        depth == board.empties() && self.selectivity == Selectivity::EXACT
    }

    /// A move's score in this round, unless it fails to beat `floor`.
    fn score(
        &mut self,
        board: Bitboard,
        last: RootMove,
        depth: u8,
        floor: Option<i32>,
    ) -> Result<Option<RootMove>, Aborted> {
        let next = Scalar.play(board, last.square);
        let score = match (depth == board.empties(), floor) {
            (true, None) => {
                let guess = (DISC - last.score).div_euclid(2 * DISC) * 2;
                -self.solve(next, guess, 64)? * DISC
            }
            (true, Some(floor)) => match self.endgame(next, -floor / DISC - 1)? {
                ceiling if -ceiling * DISC > floor => -self.solve(next, ceiling, ceiling)? * DISC,
                _ => floor,
            },
            (false, None) => -self.aspiration_search(next, depth - 1, -last.score)?,
            (false, Some(floor)) => match -self.midgame(next, depth - 1, -floor - 1, -floor)? {
                bound if bound > floor => -self.midgame(next, depth - 1, -INFINITY, -floor)?,
                _ => floor,
            },
        };
        let is_better = floor.is_none_or(|floor| score > floor);
        Ok(is_better.then_some(RootMove { square: last.square, score, depth, exact: false }))
    }

    /// The score, looked for first in a narrow window about `guess`.
    fn aspiration_search(
        &mut self,
        board: Bitboard,
        depth: u8,
        guess: i32,
    ) -> Result<i32, Aborted> {
        let (alpha, beta) = (guess - 3 * DISC, guess + 3 * DISC);
        match self.midgame(board, depth, alpha, beta)? {
            score if alpha < score && score < beta => Ok(score),
            _ => self.midgame(board, depth, -INFINITY, INFINITY),
        }
    }

    /// The play that the search expects, from a move that it has just scored.
    pub fn line(&mut self, mut board: Bitboard, found: RootMove) -> Vec<usize> {
        self.effort = Effort::EXACT;
        self.selectivity = Selectivity::EXACT;
        let (mut square, mut score) = (found.square, found.score / DISC);
        let mut line = vec![square];
        for left in (1..found.depth).rev() {
            (board, score) = (Scalar.play(board, square), -score);
            if Scalar.moves(board) == 0 {
                (board, score) = (board.pass(), -score);
            }
            let next = if found.exact {
                self.perfect_move(board, score)
            } else {
                self.likely_move(board, left)
            };
            let Some(next) = next else { break };
            square = next;
            line.push(square);
        }
        line
    }

    /// A move that keeps a board's exact score.
    fn perfect_move(&mut self, board: Bitboard, score: i32) -> Option<usize> {
        let hint = self.table.find(board).map(|known| known.square);
        hint.into_iter().chain(Squares(Scalar.moves(board))).find(|&square| {
            let reply = self.endgame(Scalar.play(board, square), 1 - score);
            reply.is_ok_and(|bound| -bound >= score)
        })
    }

    /// The table's move, or that of a short search if the table has lost it.
    fn likely_move(&mut self, board: Bitboard, depth: u8) -> Option<usize> {
        if let Some(known) = self.table.find(board).filter(|known| known.depth >= depth) {
            return Some(known.square);
        }
        let moves = Some(Scalar.moves(board)).filter(|&moves| moves != 0)?;
        let is_quick = depth == board.empties() && depth <= 12;
        self.effort = Effort::depth(if is_quick { depth } else { depth.min(4) });
        Some(self.deepen(board, moves, Wanted::Best)[0].square)
    }
}
