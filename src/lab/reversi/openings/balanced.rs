//! Openings of eight random moves that leave the game even.

use std::collections::HashSet;
use std::iter;

use indicatif::ProgressIterator;

use crate::cli::io::{self, Outcome};
use crate::cli::progress;
use crate::common::{Cell, Random, Timeline};
use crate::reversi::engine::classic::Bitboard;
use crate::reversi::engine::{DISC, Effort, Engine};
use crate::reversi::openings::book;
use crate::reversi::rules::{Position, Preset, cell_name};

const MOVES: usize = 8;
/// The other first moves are mirror images of f5.
const FIRST: Cell = Cell::new(4, 5);

/// Each search with the lead in discs that it allows. The short searches only save time.
const TESTS: [(Effort, i32); 3] =
    [(Effort::depth(2), 6), (Effort::depth(8), 3), (Effort::nodes(400_000), 2)];

pub(in crate::lab::reversi) fn run(count: usize) -> Outcome {
    let (mut engine, mut random) = (Engine::built_in(), Random::new(1));
    let mut seen = HashSet::new();
    let lines = iter::repeat_with(|| random_line(&mut random)).flatten().filter(|line| {
        let position = line.position();
        let is_within = |(effort, discs)| {
            let best = engine.best_move(position, effort);
            best.is_some_and(|best| best.score.abs() <= discs * DISC)
        };
        seen.insert(book::key(Bitboard::read(position.board(), position.due())))
            && TESTS.into_iter().all(is_within)
    });
    let spelled = lines.map(|line| line.played().iter().copied().map(cell_name).collect());
    let bar = progress::bar("openings", count as u64);
    let mut spelled: Vec<String> = spelled.take(count).progress_with(bar).collect();
    spelled.sort();
    io::print_line(spelled.join("\n"))
}

fn random_line(random: &mut Random) -> Option<Timeline<Position>> {
    let mut line = Timeline::replay(Preset::Classic.position(), [FIRST]).ok()?;
    while line.cursor() < MOVES {
        line.play(*random.pick(&line.position().legal_moves())?).ok()?;
    }
    Some(line)
}
