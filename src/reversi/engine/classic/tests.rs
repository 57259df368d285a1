use super::patterns::Features;
use super::vector::{Kernel, Scalar, Vector};
use super::*;
use crate::common::{Random, Rules};
use crate::reversi::engine::{BUILT_IN_WEIGHTS, DISC};
use crate::reversi::rules::Preset;

fn engine() -> Classic {
    Classic::new(Weights::read(BUILT_IN_WEIGHTS).unwrap(), 1 << 16, 1)
}

/// The boards of random games on which the side to move has a move.
fn played(games: usize) -> Vec<Bitboard> {
    let mut random = Random::new(1);
    let mut boards = Vec::new();
    for _ in 0..games {
        let mut board = Bitboard::START;
        while let Some(&square) = random.pick(&Squares(Scalar.moves(board)).collect::<Vec<_>>()) {
            boards.push(board);
            let next = Scalar.play(board, square);
            board = if Scalar.moves(next) == 0 { next.pass() } else { next };
        }
    }
    boards
}

/// Minimax with nothing left out, which asks `leaf` for the score at depth 0.
fn minimax(board: Bitboard, depth: u8, leaf: &impl Fn(Bitboard) -> i32) -> i32 {
    match (Scalar.moves(board), Scalar.moves(board.pass())) {
        (0, 0) => board.final_score() * DISC,
        (0, _) => -minimax(board.pass(), depth, leaf),
        _ if depth == 0 => leaf(board),
        (moves, _) => {
            let score = |square| -minimax(Scalar.play(board, square), depth - 1, leaf);
            Squares(moves).map(score).max().unwrap()
        }
    }
}

fn evaluate(weights: &Weights, board: Bitboard) -> i32 {
    weights.evaluate(
        Scalar,
        board,
        &Features::of(board),
        [board, board.pass()].map(|b| Scalar.moves(b)),
    )
}

#[test]
fn the_scalar_kernel_follows_the_rules() {
    let mut random = Random::new(2);
    for _ in 0..20 {
        let mut position = Preset::Classic.position();
        while let Some(colour) = position.turn() {
            let board = Bitboard::read(position.board(), colour);
            let moves = position.legal_moves();
            assert_eq!(Squares(Scalar.moves(board)).map(cell_of).collect::<Vec<_>>(), moves);
            for square in Squares(board.empty()) {
                let flips = position.flips(cell_of(square), colour);
                assert_eq!(
                    Scalar.flips(board, square),
                    flips.map(|at| 1 << square_of(at)).sum::<u64>()
                );
            }
            position.play(random.pick(&moves).unwrap()).unwrap();
        }
    }
}

#[test]
fn the_vector_kernel_agrees_with_the_scalar_one() {
    let Some(vector) = Vector::detect() else { return };
    let mut random = Random::new(3);
    // Few stones of one side and many of the other make the longest runs.
    let crowded = std::iter::repeat_with(|| {
        let [a, b, c, d] = [(); 4].map(|()| random.next_u64());
        Bitboard { own: a & b, other: !(a & b) & (c | d) }
    });
    for board in played(30).into_iter().chain(crowded.take(3000)) {
        assert_eq!(vector.moves(board), Scalar.moves(board), "{board:x?}");
        for square in Squares(board.empty()) {
            assert_eq!(vector.flips(board, square), Scalar.flips(board, square), "{board:x?}");
        }
    }
}

#[test]
fn features_after_a_move_are_those_of_the_new_board() {
    let entries = |features: Features| {
        let mut entries = Vec::new();
        features.each_entry(|entry| entries.push(entry));
        entries
    };
    for board in played(5) {
        for square in Squares(Scalar.moves(board)) {
            let updated = Features::of(board).after(square, Scalar.flips(board, square));
            assert_eq!(entries(updated), entries(Features::of(Scalar.play(board, square))));
        }
    }
}

#[test]
fn a_board_and_its_reflections_have_one_value() {
    let weights = Weights::read(BUILT_IN_WEIGHTS).unwrap();
    let transpose = |bits| Squares(bits).map(|square| 1 << (square % 8 * 8 + square / 8)).sum();
    for board in played(3) {
        for reflect in [u64::swap_bytes, u64::reverse_bits, transpose] {
            let image = Bitboard { own: reflect(board.own), other: reflect(board.other) };
            assert_eq!(evaluate(&weights, image), evaluate(&weights, board));
        }
    }
}

#[test]
fn the_midgame_search_finds_the_minimax_score() {
    let mut engine = engine();
    for board in played(3).into_iter().filter(|board| board.empties() > 4).step_by(3) {
        engine.forget();
        let best = engine.search(board, Scalar.moves(board), Wanted::Best, Effort::depth(4))[0];
        assert_eq!(best.score, minimax(board, 4, &|leaf| evaluate(&engine.weights, leaf)));
    }
}

#[test]
fn the_solver_finds_the_minimax_score_with_either_kernel() {
    let mut engine = engine();
    for board in played(40).into_iter().filter(|board| board.empties() <= 8) {
        let (moves, score) = (Scalar.moves(board), minimax(board, 64, &|_| 0));
        assert_eq!(engine.search(board, moves, Wanted::Best, Effort::EXACT)[0].score, score);
        engine.forget();
        assert_eq!(
            engine.search_with(Scalar, board, moves, Wanted::Each, Effort::EXACT)[0].score,
            score
        );
        assert!(score <= stability::ceiling(board) * DISC);
    }
}

#[test]
fn a_limit_that_is_not_reached_changes_neither_a_solve_nor_a_shallow_search() {
    let mut engine = engine();
    for board in played(2).into_iter().filter(|board| board.empties() == 18) {
        for effort in [Effort::depth(10), Effort::EXACT] {
            let [free, limited] = [effort, effort.at_most(1 << 40)].map(|effort| {
                engine.forget();
                let best = engine.search(board, Scalar.moves(board), Wanted::Best, effort)[0];
                (best.score, best.exact)
            });
            assert_eq!(limited, free);
        }
    }
}

#[test]
fn a_deep_search_with_a_limit_saves_nodes_and_swings_less_from_one_depth_to_the_next() {
    let [free, limited] = [u64::MAX, 1 << 40].map(|limit| {
        let (mut engine, mut swing) = (engine(), 0);
        for board in played(6).into_iter().filter(|board| board.empties() == 24) {
            let [odd, even] = [11, 12].map(|depth| {
                engine.forget();
                let effort = Effort::depth(depth).at_most(limit);
                engine.search(board, Scalar.moves(board), Wanted::Best, effort)[0].score
            });
            swing += (odd - even).abs();
        }
        (engine.nodes, swing)
    });
    assert!(limited.0 < free.0 && limited.1 < free.1, "{limited:?} against {free:?}");
}

#[test]
fn damaged_weights_are_refused() {
    let mut changed = BUILT_IN_WEIGHTS.to_vec();
    changed[100_000] ^= 1;
    for file in [&changed[..], &BUILT_IN_WEIGHTS[..100_000], b"<!doctype html>", b""] {
        assert!(Weights::read(file).is_none());
    }
}

#[test]
fn the_weights_are_under_a_megabyte_even_uncompressed() {
    assert!(BUILT_IN_WEIGHTS.len() <= 1_000_000);
}
