//! The opening book, grown by drop-out expansion.
//!
//! The next position to be searched is the one that is cheapest to reach, where a line costs the
//! discs that its moves lose and a little for each move. Scores are carried back by negamax.

use std::collections::{HashMap, HashSet};

use rayon::prelude::*;

use crate::cli::io::{self, Outcome};
use crate::cli::progress;
use crate::reversi::coach::discs;
use crate::reversi::engine::classic::vector::{Kernel, Scalar};
use crate::reversi::engine::classic::{Bitboard, Classic, Squares, Weights, cell_of};
use crate::reversi::engine::{BUILT_IN_WEIGHTS, DISC, Effort, Wanted};
use crate::reversi::openings::Opening;
use crate::reversi::openings::book::{Key, SOUND, key};
use crate::reversi::rules::cell_name;

/// Each round searches the moves that the one before put within so many discs of the best.
const ROUNDS: [(Effort, i32); 3] =
    [(Effort::depth(6), 9), (Effort::nodes(150_000), 6), (Effort::nodes(1_500_000), 4)];
const MOVE_COST: i32 = DISC / 3;
/// The book has no move after this one.
const MOST_MOVES: u8 = 24;
/// How many positions are searched side by side, before the costs are worked out again.
const BATCH: usize = 32;

/// A move, the board after it, and its score in hundredths of a disc.
#[derive(Clone, Copy)]
struct Branch {
    next: Bitboard,
    key: Key,
    score: i32,
}

/// The likely moves of each position that has been searched.
#[derive(Default)]
struct Tree(HashMap<Key, Vec<Branch>>);

pub(in crate::lab::reversi) fn run(positions: usize) -> Outcome {
    let bar = progress::bar("positions", positions as u64);
    let mut tree = Tree::default();
    // People play the named openings, so the count of a line's cost starts again at each.
    let named = Opening::all().flat_map(|it| Vec::from_iter(it.timeline().positions()));
    let named = named.map(|it| key(Bitboard::read(it.board(), it.due())));
    let named: HashSet<Key> = named.collect();
    while tree.0.len() < positions {
        let next = tree.cheapest(&named).into_par_iter().with_max_len(1);
        tree.0.par_extend(next.map_init(new_engine, |engine, it| (key(it), search(engine, it))));
        tree.carry_back(key(Bitboard::START), &mut HashSet::new());
        bar.set_position(tree.0.len() as u64);
    }
    let mut lines = Vec::new();
    tree.write(Bitboard::START, &mut HashSet::new(), &mut lines);
    io::print_line(lines.join("\n"))
}

fn new_engine() -> Classic {
    Classic::new(Weights::read(BUILT_IN_WEIGHTS).expect("they are sound"), 16 << 20, 1)
}

fn search(engine: &mut Classic, board: Bitboard) -> Vec<Branch> {
    engine.forget();
    let (mut moves, mut found) = (Scalar.moves(board), Vec::new());
    for (effort, margin) in ROUNDS {
        found = engine.search(board, moves, Wanted::Each, effort);
        let least = found[0].score - margin * DISC;
        found.retain(|it| it.score >= least);
        moves = found.iter().fold(0, |moves, it| moves | 1 << it.square);
    }
    let branches = found.iter().map(|it| (Scalar.play(board, it.square), it.score));
    branches.map(|(next, score)| Branch { next, key: key(next), score }).collect()
}

impl Tree {
    /// Gives each move that leads to a searched position that position's score.
    fn carry_back(&mut self, from: Key, done: &mut HashSet<Key>) -> Option<i32> {
        let mut branches = self.0.get(&from)?.clone();
        if done.insert(from) {
            for branch in &mut branches {
                branch.score = self.carry_back(branch.key, done).map_or(branch.score, |it| -it);
            }
            self.0.insert(from, branches.clone());
        }
        branches.iter().map(|branch| branch.score).max()
    }

    /// A batch of the positions that are still to be searched.
    fn cheapest(&self, named: &HashSet<Key>) -> Vec<Bitboard> {
        let mut layer = vec![(0, key(Bitboard::START), Bitboard::START)];
        let mut open = Vec::new();
        for _ in 0..MOST_MOVES {
            let mut next = Vec::new();
            for (cost, key, board) in layer {
                let Some(branches) = self.0.get(&key) else {
                    open.extend((Scalar.moves(board) != 0).then_some((cost, key, board)));
                    continue;
                };
                let best = branches.iter().map(|it| it.score).max().unwrap_or_default();
                next.extend(branches.iter().map(|it| {
                    let loss = best - it.score;
                    let is_free = named.contains(&it.key) && discs(loss) <= SOUND;
                    (if is_free { 0 } else { cost + loss + MOVE_COST }, it.key, it.next)
                }));
            }
            next.sort_by_key(|&(cost, key, _)| (key, cost));
            next.dedup_by_key(|&mut (_, key, _)| key);
            layer = next;
        }
        open.sort_by_key(|&(cost, key, _)| (cost, key));
        open.into_iter().take(BATCH).map(|(.., board)| board).collect()
    }

    /// Adds a line for each sound move, each followed by the lines of the position after it.
    fn write(&self, board: Bitboard, written: &mut HashSet<Key>, lines: &mut Vec<String>) {
        let Some(branches) = self.0.get(&key(board)).filter(|_| written.insert(key(board))) else {
            return;
        };
        let best = branches.iter().map(|it| discs(it.score)).max().unwrap_or_default();
        let mut sound =
            Vec::from_iter(branches.iter().filter(|it| best - discs(it.score) <= SOUND));
        for square in Squares(Scalar.moves(board)) {
            let next = Scalar.play(board, square);
            if let Some(branch) = sound.iter().find(|it| it.key == key(next)).copied() {
                sound.retain(|it| it.key != branch.key);
                let (number, name) = (61 - board.empties(), cell_name(cell_of(square)));
                lines.push(format!("{number} {name} {}", discs(branch.score)));
                self.write(next, written, lines);
            }
        }
    }
}
