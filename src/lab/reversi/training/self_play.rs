//! Games of the engine against itself, as labelled positions.

use serde::{Deserialize, Serialize};

use crate::common::Random;
use crate::reversi::engine::classic::vector::{Kernel, Scalar};
use crate::reversi::engine::classic::{Bitboard, Classic, Squares};
use crate::reversi::engine::{Effort, Wanted};

/// A game opens with up to this many random moves.
const RANDOM_OPENING: usize = 14;
/// The chance of a random move after that. A search spends most of its time after bad moves.
const BLUNDERS: f64 = 0.03;
/// The same once the game is solved, where a blunder spoils no label.
const SOLVED_BLUNDERS: f64 = 0.25;

/// A position in which the side to move has a move, and its score in hundredths of a disc.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub board: Bitboard,
    pub score: i16,
}

/// A position of a game, with the score that the search gave it.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Turn {
    own: u64,
    other: u64,
    score: i16,
    /// What turns the next turn's score into this side's: -1, or 1 after a pass. It is 0 if later
    /// turns have nothing to add, because this one is solved or its move was random.
    next_sign: i8,
}

/// Plays one game, searching to `depth` and solving from `exact` empty squares.
pub(super) fn play(engine: &mut Classic, depth: u8, exact: u8, random: &mut Random) -> Vec<Turn> {
    let opening = 3 + random.below(RANDOM_OPENING - 2);
    let mut board = Bitboard::START;
    let mut turns = Vec::new();
    while let moves @ 1.. = Scalar.moves(board) {
        let is_solved = board.empties() <= exact;
        let effort = if is_solved { Effort::EXACT } else { Effort::depth(depth) };
        let best = engine.search(board, moves, Wanted::Best, effort)[0];
        let blunders = if is_solved { SOLVED_BLUNDERS } else { BLUNDERS };
        let mut square = best.square;
        if turns.len() < opening || random.unit() < blunders {
            let index = random.below(moves.count_ones() as usize);
            square = Squares(moves).nth(index).unwrap_or(square);
        }
        let next = Scalar.play(board, square);
        let passes = Scalar.moves(next) == 0;
        let next_sign = if is_solved || square != best.square {
            0
        } else if passes {
            1
        } else {
            -1
        };
        turns.push(Turn {
            own: board.own,
            other: board.other,
            score: best.score as i16,
            next_sign,
        });
        board = if passes { next.pass() } else { next };
    }
    if let Some(last) = turns.last_mut() {
        last.next_sign = 0;
    }
    turns
}

/// Labels the turns of games. A solved position gets its exact score, which is then carried back:
/// each label is `lambda` parts the next one, and the rest what the search thought at the time.
pub(super) fn label(turns: Vec<Turn>, lambda: f32) -> impl Iterator<Item = Sample> {
    let mut label = 0.0;
    turns.into_iter().rev().map(move |Turn { own, other, score, next_sign }| {
        let share = if next_sign == 0 { 0.0 } else { lambda };
        label = share * label * f32::from(next_sign) + (1.0 - share) * f32::from(score);
        Sample { board: Bitboard { own, other }, score: label.round() as i16 }
    })
}
