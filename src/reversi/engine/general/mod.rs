//! The search for every board: any size, with holes, and for up to eight colours.
//!
//! It is alpha-beta in which the colour to move at the root takes all the others for one opponent.

mod bits;
mod evaluation;
mod shape;

use std::cmp::Reverse;

use self::shape::{Shape, Stones, bits_needed};
use super::effort::{Effort, Spent, Wanted};
use super::{DISC, Verdict};
use crate::common::Cell;
use crate::reversi::rules::{Colour, Position};

/// Added to the score of a game that is won, so that no guess outranks it.
const WIN: i32 = 10_000 * DISC;
const INFINITY: i32 = 2 * WIN;

/// Scores some of a position's legal moves, the best first.
pub(super) fn search(
    position: &Position,
    colour: Colour,
    moves: &[Cell],
    wanted: Wanted,
    effort: Effort,
) -> Vec<Verdict> {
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
) -> Vec<Verdict> {
    let (shape, stones) = Shape::<N>::read(position.board());
    let mut search = Search {
        shape,
        colours: position.colours(),
        hero: colour.index(),
        effort: Effort::EXACT,
        nodes: 0,
        guessed: false,
        history: vec![[0; Colour::COUNT]; N * 64],
    };
    let mut verdicts: Vec<Verdict> = Vec::new();
    let mut order = moves.to_vec();
    for depth in 1..=effort.depth {
        let Ok(deeper) = search.root(&stones, &order, wanted, depth) else { break };
        verdicts = deeper;
        order.sort_by_key(|&cell| {
            Reverse(verdicts.iter().find(|found| found.cell == cell).map(|found| found.score))
        });
        if !search.guessed {
            break;
        }
        // The first round is never cut short, so that there is always an answer.
        search.effort = effort;
    }
    verdicts.sort_by_key(|verdict| Reverse(verdict.score));
    if wanted == Wanted::Best {
        verdicts.truncate(1);
    }
    let in_discs = verdicts.iter().all(|verdict| verdict.exact);
    for verdict in verdicts.iter_mut().filter(|_| in_discs) {
        verdict.score -= WIN * verdict.score.signum();
        verdict.in_discs = true;
    }
    verdicts
}

struct Search<const N: usize> {
    shape: Shape<N>,
    colours: usize,
    /// The colour that scores are for.
    hero: usize,
    effort: Effort,
    nodes: u64,
    /// Whether this round has stopped short of the game's end anywhere.
    guessed: bool,
    /// How much each square has done for each colour, to try the best moves first.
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
    ) -> Result<Vec<Verdict>, Spent> {
        self.guessed = false;
        let mut verdicts = Vec::new();
        let mut alpha = -INFINITY;
        for &cell in moves {
            let next = self.shape.play(stones, self.hero, self.shape.square(cell));
            let mut line = Vec::new();
            let score = self.value(&next, self.hero, depth - 1, (alpha, INFINITY), &mut line)?;
            if score > alpha {
                line.push(cell);
                line.reverse();
                verdicts.push(Verdict { cell, score, in_discs: false, exact: false, depth, line });
                if wanted == Wanted::Best {
                    alpha = score;
                }
            }
        }
        for verdict in &mut verdicts {
            verdict.exact = !self.guessed && self.colours == 2;
        }
        Ok(verdicts)
    }

    /// The score after `mover` has moved. `line` gets the best play, from its last move back.
    fn value(
        &mut self,
        stones: &Stones<N>,
        mover: usize,
        depth: u8,
        (mut alpha, mut beta): (i32, i32),
        line: &mut Vec<Cell>,
    ) -> Result<i32, Spent> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(128) && self.effort.is_spent(self.nodes * N as u64) {
            return Err(Spent);
        }
        line.clear();
        let mut turns = (1..=self.colours).map(|later| (mover + later) % self.colours);
        let Some((colour, moves)) = turns.find_map(|colour| {
            Some((colour, self.shape.moves(stones, colour))).filter(|(_, moves)| !moves.is_empty())
        }) else {
            return Ok(self.result(stones));
        };
        if depth == 0 {
            self.guessed = true;
            return Ok(evaluation::evaluate(&self.shape, stones, self.colours, self.hero));
        }
        let mut squares: Vec<usize> = moves.squares().collect();
        squares.sort_by_key(|&square| {
            Reverse((self.shape.corners.contains(square), self.history[square][colour]))
        });
        let mut rest = Vec::new();
        for square in squares {
            let next = self.shape.play(stones, colour, square);
            let score = self.value(&next, colour, depth - 1, (alpha, beta), &mut rest)?;
            match colour == self.hero {
                true if score > alpha => alpha = score,
                false if score < beta => beta = score,
                _ => continue,
            }
            let merit = &mut self.history[square][colour];
            *merit = merit.saturating_add(u32::from(depth).pow(2));
            if alpha >= beta {
                break;
            }
            std::mem::swap(line, &mut rest);
            line.push(self.shape.cell(square));
        }
        Ok(if colour == self.hero { alpha } else { beta })
    }

    /// The score of a finished game: the lead over the best of the others.
    fn result(&self, stones: &Stones<N>) -> i32 {
        let others = (0..self.colours).filter(|&other| other != self.hero);
        let rival = others.map(|other| stones.of[other].count()).max().unwrap_or(0);
        let lead = stones.of[self.hero].count() - rival;
        lead * DISC + lead.signum() * (WIN + self.shape.empty(stones).count() * DISC)
    }
}
