//! The ten levels.
//!
//! A weak level errs as people do. It sees only a move or two ahead, it overrates moves that
//! flip many stones or reach an edge, and it can't tell close moves apart.

use super::{DISC, Effort, Engine, ScoredMove};
use crate::common::{Cell, Direction, Random};
use crate::reversi::openings::book;
use crate::reversi::rules::{Position, Square};

#[derive(Clone, Copy)]
pub(crate) struct Level {
    depth: u8,
    /// It tries to play perfectly from this many empty squares.
    solves_from: usize,
    /// It knows the book as far as this move of the game.
    book_moves: usize,
    /// The limit on its search. Level 10 alone has the clock instead.
    budget: Budget,
    /// The weight that it gives to the search's score, in per cent.
    score_weight: i32,
    /// What it adds for each stone that a move flips, in hundredths of a disc.
    flip_bonus: i32,
    /// The most that it adds at random to a move's score, in hundredths of a disc.
    noise: i32,
}

#[derive(Clone, Copy)]
enum Budget {
    Nodes(u64),
    Millis(u32),
}

const fn level(
    depth: u8,
    solves_from: usize,
    book_moves: usize,
    budget: Budget,
    [score_weight, flip_bonus, noise]: [i32; 3],
) -> Level {
    Level { depth, solves_from, book_moves, budget, score_weight, flip_bonus, noise }
}

const LEVELS: [Level; 10] = [
    level(1, 0, 0, Budget::Nodes(1_000), [0, 100, 300]),
    level(1, 0, 0, Budget::Nodes(1_000), [12, 100, 300]),
    level(1, 2, 0, Budget::Nodes(1_000), [30, 100, 300]),
    level(2, 4, 0, Budget::Nodes(5_000), [48, 100, 400]),
    level(2, 6, 4, Budget::Nodes(10_000), [100, 70, 400]),
    level(3, 8, 6, Budget::Nodes(30_000), [100, 30, 200]),
    level(4, 10, 8, Budget::Nodes(100_000), [100, 0, 0]),
    level(6, 14, 12, Budget::Nodes(500_000), [100, 0, 0]),
    level(10, 17, 16, Budget::Nodes(2_000_000), [100, 0, 0]),
    level(u8::MAX, 0, 60, Budget::Millis(Level::MILLIS), [100, 0, 0]),
];

/// For this many moves from the start, a level plays any sound move of the book, and outside the
/// book it has this much noise. So its games differ.
const OPENING_MOVES: usize = 8;
const OPENING_NOISE: i32 = 4 * DISC;
/// Looking deeper than this wouldn't change which opening moves are nearly best.
const OPENING_DEPTH: u8 = 14;

impl Level {
    /// The time that level 10 takes for a move.
    pub const MILLIS: u32 = 2000;

    /// The level with this number, or the nearest to it.
    pub fn new(number: u8) -> Self {
        LEVELS[usize::from(number).clamp(1, LEVELS.len()) - 1]
    }

    /// The same level with another time for a move, if it goes by the clock.
    pub fn taking(self, millis: u32) -> Self {
        match self.budget {
            Budget::Millis(_) => Self { budget: Budget::Millis(millis), ..self },
            Budget::Nodes(_) => self,
        }
    }

    /// A move, unless the game is over. Below level 10 it depends only on the position and `random`.
    pub fn choose(
        &self,
        engine: &mut Engine,
        position: &Position,
        random: &mut Random,
        now: fn() -> f64,
    ) -> Option<Cell> {
        if let [only] = position.legal_moves()[..] {
            return Some(only);
        }
        let stones = position.board().values().iter().filter_map(|square| square.colour()).count();
        // A game of n colours starts from n × n stones.
        let played = stones.saturating_sub(position.colours().pow(2));
        let is_opening = played < OPENING_MOVES;
        let tolerance = if is_opening { book::SOUND } else { 0 };
        if played < self.book_moves
            && let Some(cell) = book::choose(position, tolerance, random)
        {
            return Some(cell);
        }
        let (depth, noise) = if position.count(Square::Empty) <= self.solves_from {
            (u8::MAX, self.noise)
        } else if is_opening {
            (self.depth.min(OPENING_DEPTH), self.noise.max(OPENING_NOISE))
        } else {
            (self.depth, self.noise)
        };
        let effort = match self.budget {
            Budget::Millis(millis) => Effort::depth(depth).within(millis.into(), now),
            Budget::Nodes(nodes) => {
                engine.forget();
                Effort::depth(depth).at_most(nodes)
            }
        };
        if noise == 0 {
            return engine.best_move(position, effort).map(|scored| scored.cell);
        }
        let judged = engine.every_move(position, effort).into_iter().map(|scored| {
            (
                self.biased_score(position, &scored) + random.below(noise as usize) as i32,
                scored.cell,
            )
        });
        judged.max().map(|(_, cell)| cell)
    }

    fn biased_score(&self, position: &Position, scored: &ScoredMove) -> i32 {
        let board = position.board();
        let turned = position.turn().map_or(0, |turn| position.flips(scored.cell, turn).count());
        let is_off_board = |&direction: &Direction| {
            board.size().step(scored.cell, direction).is_none_or(|next| board[next] == Square::Hole)
        };
        // An edge gets the same bonus as one more flip.
        let edge = usize::from(Direction::ALL.iter().filter(|way| is_off_board(way)).count() >= 3);
        scored.score * self.score_weight / 100 + self.flip_bonus * (turned + edge) as i32
    }
}
