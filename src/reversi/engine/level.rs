//! The ten levels.
//!
//! A weak level errs as people do. It sees only a move or two ahead, it is drawn to moves that
//! turn many stones or reach the rim, and it can't tell close moves apart.

use super::{DISC, Effort, Engine, Verdict};
use crate::common::{Cell, Direction, Random};
use crate::reversi::rules::{Position, Square};

#[derive(Clone, Copy)]
pub(crate) struct Level {
    depth: u8,
    /// It tries to play perfectly from this many empty squares.
    solves_from: usize,
    /// The limit on its search. Level 10 alone has the clock instead.
    budget: Budget,
    /// How much of the search's score it heeds, in hundredths.
    insight: i32,
    /// What it thinks a turned stone is worth, in hundredths of a disc.
    greed: i32,
    /// The most by which it may misjudge a move, in hundredths of a disc.
    doubt: i32,
}

#[derive(Clone, Copy)]
enum Budget {
    Nodes(u64),
    Millis(u32),
}

const fn level(
    depth: u8,
    solves_from: usize,
    budget: Budget,
    [insight, greed, doubt]: [i32; 3],
) -> Level {
    Level { depth, solves_from, budget, insight, greed, doubt }
}

const LEVELS: [Level; 10] = [
    level(1, 0, Budget::Nodes(1_000), [0, 100, 300]),
    level(1, 0, Budget::Nodes(1_000), [12, 100, 300]),
    level(1, 2, Budget::Nodes(1_000), [30, 100, 300]),
    level(2, 4, Budget::Nodes(5_000), [48, 100, 400]),
    level(2, 6, Budget::Nodes(10_000), [100, 70, 400]),
    level(3, 8, Budget::Nodes(30_000), [100, 30, 200]),
    level(4, 10, Budget::Nodes(100_000), [100, 0, 0]),
    level(6, 14, Budget::Nodes(500_000), [100, 0, 0]),
    level(10, 17, Budget::Nodes(2_000_000), [100, 0, 0]),
    level(u8::MAX, 0, Budget::Millis(Level::MILLIS), [100, 0, 0]),
];

/// For this many moves from the start, every level has this much doubt, so that its games differ.
const OPENING_MOVES: usize = 8;
const OPENING_DOUBT: i32 = 4 * DISC;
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
        let is_opening = stones < position.colours().pow(2) + OPENING_MOVES;
        let (depth, doubt) = if position.count(Square::Empty) <= self.solves_from {
            (u8::MAX, self.doubt)
        } else if is_opening {
            (self.depth.min(OPENING_DEPTH), self.doubt.max(OPENING_DOUBT))
        } else {
            (self.depth, self.doubt)
        };
        let effort = match self.budget {
            Budget::Millis(millis) => Effort::depth(depth).within(millis.into(), now),
            Budget::Nodes(nodes) => {
                engine.forget();
                Effort::depth(depth).at_most(nodes)
            }
        };
        if doubt == 0 {
            return engine.best_move(position, effort).map(|verdict| verdict.cell);
        }
        let felt = engine.every_move(position, effort).into_iter().map(|verdict| {
            (self.appeal(position, &verdict) + random.below(doubt as usize) as i32, verdict.cell)
        });
        felt.max().map(|(_, cell)| cell)
    }

    fn appeal(&self, position: &Position, verdict: &Verdict) -> i32 {
        let board = position.board();
        let turned = position.turn().map_or(0, |turn| position.flips(verdict.cell, turn).count());
        let is_wall = |&direction: &Direction| {
            board
                .size()
                .step(verdict.cell, direction)
                .is_none_or(|next| board[next] == Square::Hole)
        };
        // An edge tempts as much as one more stone.
        let rim = usize::from(Direction::ALL.iter().filter(|way| is_wall(way)).count() >= 3);
        verdict.score * self.insight / 100 + self.greed * (turned + rim) as i32
    }
}
