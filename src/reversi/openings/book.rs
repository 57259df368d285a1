//! The sound moves of the opening, as `lab reversi book` has computed them.
//!
//! `book.txt` is a tree, depth first. Each line is a move's number, its square and its score in
//! discs for the mover. A position that is reached twice has its moves only the first time.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::SIZE;
use crate::common::{Cell, Random};
use crate::reversi::coach::Mirror;
use crate::reversi::engine::classic::vector::{Kernel, Scalar};
use crate::reversi::engine::classic::{Bitboard, square_of};
use crate::reversi::engine::is_classic;
use crate::reversi::rules::{Position, parse_cell};

/// A move is sound if it loses no more discs than this.
pub(crate) const SOUND: i32 = 2;

/// The score of each move, by the positions before and after it.
static BOOK: LazyLock<HashMap<[Key; 2], i32>> =
    LazyLock::new(|| read(include_str!("book.txt")).expect("a test reads the book"));

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BookMove {
    pub cell: Cell,
    /// The mover's expected final lead, in discs.
    pub score: i32,
}

/// A position's book moves, in any mirror image and by any order of moves.
pub(crate) fn moves(position: &Position) -> Vec<BookMove> {
    let Some(colour) = position.turn().filter(|_| is_classic(position)) else { return Vec::new() };
    let board = Bitboard::read(position.board(), colour);
    let before = key(board);
    let listed = position.legal_moves().into_iter().filter_map(|cell| {
        let after = key(Scalar.play(board, square_of(cell)));
        Some(BookMove { cell, score: *BOOK.get(&[before, after])? })
    });
    listed.collect()
}

/// A book move that loses no more than `tolerance`. Each disc that it loses halves its chance.
pub(crate) fn choose(position: &Position, tolerance: i32, random: &mut Random) -> Option<Cell> {
    let moves = moves(position);
    let least = moves.iter().map(|it| it.score).max()? - tolerance;
    let candidates = moves.iter().filter(|it| it.score >= least);
    let lots = candidates.flat_map(|it| std::iter::repeat_n(it.cell, 1 << (it.score - least)));
    random.pick(&Vec::from_iter(lots)).copied()
}

/// What a board has in common with its mirror images, and with no other.
pub(crate) type Key = (u64, u64);

pub(crate) fn key(board: Bitboard) -> Key {
    let images = Mirror::all(SIZE).map(|mirror| mirror.bitboard(board));
    images.map(|image| (image.own, image.other)).min().expect("a board is its own image")
}

fn read(text: &str) -> Option<HashMap<[Key; 2], i32>> {
    let mut path = vec![(Bitboard::START, key(Bitboard::START))];
    let entry = |line: &str| {
        let [number, square, score] = Vec::from_iter(line.split(' '))[..] else { return None };
        path.truncate(number.parse().ok()?);
        let (board, before) = *path.last()?;
        let square = square_of(parse_cell(square)?.0);
        let next = (Scalar.moves(board) >> square & 1 == 1).then(|| Scalar.play(board, square))?;
        let after = key(next);
        path.push((next, after));
        Some(([before, after], score.parse().ok()?))
    };
    text.lines().map(entry).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::Params;
    use crate::reversi::link;
    use crate::reversi::rules::cell_name;

    fn after(line: &str) -> Position {
        link::read(&Params::parse(&format!("moves={line}"))).unwrap().position().clone()
    }

    fn names(line: &str) -> Vec<String> {
        moves(&after(line)).iter().map(|it| cell_name(it.cell)).collect()
    }

    #[test]
    fn the_book_is_small_and_has_only_sound_moves() {
        assert!(include_str!("book.txt").len() < 100_000);
        let mut scores: HashMap<Key, Vec<i32>> = HashMap::new();
        BOOK.iter()
            .for_each(|([before, _], &score)| scores.entry(*before).or_default().push(score));
        for scores in scores.values() {
            assert!(scores.iter().max().unwrap() - scores.iter().min().unwrap() <= SOUND);
        }
    }

    #[test]
    fn it_is_found_in_any_mirror_image_and_by_any_order_of_moves() {
        assert_eq!(names(""), ["d3", "c4", "f5", "e6"]);
        assert_eq!([names("f5"), names("e6")], [["d6", "f6"], ["f4", "f6"]]);
        assert!(names("f5d6c3d3c4").contains(&"f4".to_owned()));
        assert_eq!(names("f5d6c4d3c3"), names("f5d6c3d3c4"));
        assert!(names("f5f6e6f4g7").is_empty());
    }

    #[test]
    fn with_no_tolerance_only_a_best_move_is_chosen() {
        let position = after("f5d6c3d3c4f4");
        let all = moves(&position);
        let best = all.iter().map(|it| it.score).max().unwrap();
        for seed in 0..20 {
            let cell = choose(&position, 0, &mut Random::new(seed)).unwrap();
            assert!(all.contains(&BookMove { cell, score: best }));
        }
    }
}
