//! Where the games of some databases went from a position.

use std::cmp::Reverse;
use std::rc::Rc;

use super::Database;
use super::reach::Target;
use crate::common::Cell;
use crate::reversi::coach::Mirror;
use crate::reversi::rules::Position;

/// A database's place among those that were asked, and a game's place in it.
pub(crate) type Found = (usize, usize);

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Lookup {
    /// How many moves lead to the position.
    pub number: usize,
    /// Every game that reached the position, whether or not it went on.
    pub all: Branch,
    /// One for each legal move, the most played first. Moves that are mirror images of each other
    /// have the same games.
    pub moves: Vec<(Cell, Branch)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Branch {
    pub games: Vec<Found>,
    /// How many Black won, were drawn, and White won. A game may have no result.
    pub results: [usize; 3],
}

impl Branch {
    fn add(&mut self, game: Found, result: Option<usize>) {
        self.games.push(game);
        if let Some(result) = result {
            self.results[result] += 1;
        }
    }
}

impl Lookup {
    pub fn new(databases: &[Rc<Database>], position: &Position) -> Self {
        let Some(target) = Target::new(position) else { return Self::default() };
        let mut by_square = vec![Branch::default(); 64];
        let mut all = Branch::default();
        let first_twins = first_twins(position);
        let place = |cell| first_twins[position.board().size().index(cell)];
        for (source, database) in databases.iter().enumerate() {
            for index in 0..database.len() {
                let game = database.game(index);
                let Some(next) = target.reached_by(game) else { continue };
                all.add((source, index), game.result());
                if let Some(cell) = next {
                    by_square[place(cell)].add((source, index), game.result());
                }
            }
        }
        let legal = position.legal_moves().into_iter();
        let mut moves = Vec::from_iter(legal.map(|cell| (cell, by_square[place(cell)].clone())));
        moves.sort_by_key(|(_, branch)| Reverse(branch.games.len()));
        Self { number: target.moves, all, moves }
    }
}

/// For each square, the first of those that the position's own symmetries make of it.
fn first_twins(position: &Position) -> Vec<usize> {
    let (board, size) = (position.board(), position.board().size());
    let symmetries = Vec::from_iter(Mirror::symmetries_of(board));
    let twins = |cell| symmetries.iter().map(move |mirror| size.index(mirror.cell(cell)));
    (0..size.area()).map(|index| twins(size.cell(index)).fold(index, usize::min)).collect()
}
