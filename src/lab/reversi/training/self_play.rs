//! Games of the engine against itself, as labelled positions.

use crate::common::Random;
use crate::reversi::engine::classic::vector::{Kernel, Scalar};
use crate::reversi::engine::classic::{Bitboard, Classic, Squares};
use crate::reversi::engine::{Effort, Wanted};

/// How much of a label comes from later in the game, and not from the position's own search.
const HINDSIGHT: f32 = 0.7;
/// A game opens with up to this many random moves.
const RANDOM_OPENING: usize = 14;
/// The chance of a random move after that. A search spends most of its time after bad moves.
const BLUNDERS: f64 = 0.04;
/// The same once the game is solved, where a blunder spoils no label.
const SOLVED_BLUNDERS: f64 = 0.25;

/// A position in which the side to move has a move, and its score in hundredths of a disc.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub board: Bitboard,
    pub score: i16,
}

/// Plays one game, searching to `depth` and solving from `exact` empty squares.
///
/// A solved position is labelled with its exact score. That score is then carried back through the
/// game, blended at each move with what the search thought there, as far as the last random move.
pub(super) fn play(engine: &mut Classic, depth: u8, exact: u8, random: &mut Random) -> Vec<Sample> {
    let opening = 3 + random.below(RANDOM_OPENING - 2);
    let (mut board, mut sign) = (Bitboard::START, 1.0);
    let mut turns = Vec::new();
    loop {
        if Scalar.moves(board) == 0 {
            (board, sign) = (board.pass(), -sign);
        }
        let moves = Scalar.moves(board);
        if moves == 0 {
            break;
        }
        let is_solved = board.empties() <= exact;
        let effort = if is_solved { Effort::EXACT } else { Effort::depth(depth) };
        let best = engine.search(board, moves, Wanted::Best, effort)[0];
        let blunders = if is_solved { SOLVED_BLUNDERS } else { BLUNDERS };
        let mut square = best.square;
        if turns.len() < opening || random.unit() < blunders {
            let index = random.below(moves.count_ones() as usize);
            square = Squares(moves).nth(index).unwrap_or(square);
        }
        turns.push((board, sign, best.score as f32, square == best.square && !is_solved));
        (board, sign) = (Scalar.play(board, square), -sign);
    }
    // `later` is the label of the next position, for black.
    let mut later = None;
    let labelled = turns.into_iter().rev().map(|(board, sign, searched, looks_back)| {
        let hindsight = later.filter(|_| looks_back).map_or(searched, |later: f32| later * sign);
        let score = searched + HINDSIGHT * (hindsight - searched);
        later = Some(score * sign);
        Sample { board, score: score.round() as i16 }
    });
    labelled.collect()
}
