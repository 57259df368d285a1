//! The search for every board: any size, with holes, and for up to eight colours.
//!
//! It is paranoid alpha-beta: the colour to move at the root treats all others as one opponent.

mod bits;
mod evaluation;
mod shape;

use std::cmp::Reverse;

use self::shape::{Shape, Stones, bits_needed};
use super::effort::{Aborted, Effort, Wanted};
use super::{DISC, ScoredMove};
use crate::common::Cell;
use crate::reversi::rules::{Colour, Position};

/// Added to the score of a game that is won, so that no evaluation outranks it.
const WIN: i32 = 10_000 * DISC;
const INFINITY: i32 = 2 * WIN;

/// Scores some of a position's legal moves, the best first.
pub(super) fn search(
    position: &Position,
    colour: Colour,
    moves: &[Cell],
    wanted: Wanted,
    effort: Effort,
) -> Vec<ScoredMove> {
    match bits_needed(position.board().size()).div_ceil(64) {
        ..=2 => deepen::<2>(position, colour, moves, wanted, effort),
        3 => deepen::<3>(position, colour, moves, wanted, effort),
        _ => deepen::<12>(position, colour, moves, wanted, effort),
    }
}

fn deepen<const N: usize>(
    position: &Position,
    colour: Colour,
    moves: &[Cell],
    wanted: Wanted,
    effort: Effort,
) -> Vec<ScoredMove> {
    let (shape, stones) = Shape::<N>::read(position.board());
    let mut search = Search {
        shape,
        colours: position.colours(),
        root_colour: colour.index(),
        effort: Effort::EXACT,
        nodes: 0,
        hit_horizon: false,
        history: vec![[0; Colour::COUNT]; N * 64],
    };
    let mut scored_moves: Vec<ScoredMove> = Vec::new();
    let mut order = moves.to_vec();
    for depth in 1..=effort.depth {
        let Ok(deeper) = search.root(&stones, &order, wanted, depth) else { break };
        scored_moves = deeper;
        order.sort_by_key(|&cell| {
            Reverse(scored_moves.iter().find(|found| found.cell == cell).map(|found| found.score))
        });
        if !search.hit_horizon {
            break;
        }
        // The first round is never cut short, so that there is always an answer.
        search.effort = effort;
    }
    scored_moves.sort_by_key(|scored| Reverse(scored.score));
    if wanted == Wanted::Best {
        scored_moves.truncate(1);
    }
    let in_discs = scored_moves.iter().all(|scored| scored.exact);
    for scored in scored_moves.iter_mut().filter(|_| in_discs) {
        scored.score -= WIN * scored.score.signum();
        scored.in_discs = true;
    }
    scored_moves
}

struct Search<const N: usize> {
    shape: Shape<N>,
    colours: usize,
    /// The colour that scores are for.
    root_colour: usize,
    effort: Effort,
    nodes: u64,
    /// Whether this round has stopped short of the game's end anywhere.
    hit_horizon: bool,
    /// The history heuristic: how often each square was a good move for each colour.
    history: Vec<[u32; Colour::COUNT]>,
}

impl<const N: usize> Search<N> {
    /// One round. For [`Wanted::Best`] it gives each move that was the best so far.
    fn root(
        &mut self,
        stones: &Stones<N>,
        moves: &[Cell],
        wanted: Wanted,
        depth: u8,
    ) -> Result<Vec<ScoredMove>, Aborted> {
        self.hit_horizon = false;
        let mut scored_moves = Vec::new();
        let mut alpha = -INFINITY;
        for &cell in moves {
            let next = self.shape.play(stones, self.root_colour, self.shape.square(cell));
            let mut line = Vec::new();
            let score =
                self.value(&next, self.root_colour, depth - 1, (alpha, INFINITY), &mut line)?;
            if score > alpha {
                line.push(cell);
                line.reverse();
                scored_moves.push(ScoredMove {
                    cell,
                    score,
                    in_discs: false,
                    exact: false,
                    depth,
                    line,
                });
                if wanted == Wanted::Best {
                    alpha = score;
                }
            }
        }
        for scored in &mut scored_moves {
            scored.exact = !self.hit_horizon && self.colours == 2;
        }
        Ok(scored_moves)
    }

    /// The score after `mover` has moved. `line` gets the best play, from its last move back.
    fn value(
        &mut self,
        stones: &Stones<N>,
        mover: usize,
        depth: u8,
        (mut alpha, mut beta): (i32, i32),
        line: &mut Vec<Cell>,
    ) -> Result<i32, Aborted> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(128) && self.effort.is_exhausted(self.nodes * N as u64) {
            return Err(Aborted);
        }
        line.clear();
        let mut turns = (1..=self.colours).map(|later| (mover + later) % self.colours);
        let Some((colour, moves)) = turns.find_map(|colour| {
            Some((colour, self.shape.moves(stones, colour))).filter(|(_, moves)| !moves.is_empty())
        }) else {
            return Ok(self.result(stones));
        };
        if depth == 0 {
            self.hit_horizon = true;
            return Ok(evaluation::evaluate(&self.shape, stones, self.colours, self.root_colour));
        }
        let mut squares: Vec<usize> = moves.squares().collect();
        squares.sort_by_key(|&square| {
            Reverse((self.shape.corners.contains(square), self.history[square][colour]))
        });
        let mut rest = Vec::new();
        for square in squares {
            let next = self.shape.play(stones, colour, square);
            let score = self.value(&next, colour, depth - 1, (alpha, beta), &mut rest)?;
            match colour == self.root_colour {
                true if score > alpha => alpha = score,
                false if score < beta => beta = score,
                _ => continue,
            }
            let history = &mut self.history[square][colour];
            *history = history.saturating_add(u32::from(depth).pow(2));
            if alpha >= beta {
                break;
            }
            std::mem::swap(line, &mut rest);
            line.push(self.shape.cell(square));
        }
        Ok(if colour == self.root_colour { alpha } else { beta })
    }

    /// The score of a finished game: the lead over the best of the others.
    fn result(&self, stones: &Stones<N>) -> i32 {
        let others = (0..self.colours).filter(|&other| other != self.root_colour);
        let rival = others.map(|other| stones.of[other].count()).max().unwrap_or(0);
        let lead = stones.of[self.root_colour].count() - rival;
        lead * DISC + lead.signum() * (WIN + self.shape.empty(stones).count() * DISC)
    }
}
