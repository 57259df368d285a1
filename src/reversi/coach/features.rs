//! What players see in a position: corners, edges, walls and regions, on a board of any shape.

use crate::common::{Cell, Direction};
use crate::reversi::rules::{Board, Square};

/// A shorter edge has no room for a wedge.
const SHORTEST_SPAN: usize = 4;

/// The pairs of opposite neighbours between which a stone on this square could be enclosed.
fn axes(board: &Board, cell: Cell) -> impl Iterator<Item = [Cell; 2]> {
    let beside = move |direction| {
        board.size().step(cell, direction).filter(|&next| board[next] != Square::Hole)
    };
    (0..4).filter_map(move |axis| {
        Some([beside(Direction::ALL[axis])?, beside(Direction::ALL[7 - axis])?])
    })
}

/// Whether a stone here can never be turned, whatever is around it.
pub(super) fn is_corner(board: &Board, cell: Cell) -> bool {
    axes(board, cell).next().is_none()
}

/// Whether a stone here can be turned along one line only. Beside a corner, that is a C-square.
pub(super) fn is_on_edge(board: &Board, cell: Cell) -> bool {
    axes(board, cell).count() == 1
}

/// The empty corner from which a stone on this square could be turned.
pub(crate) fn corner_beside(board: &Board, cell: Cell) -> Option<Cell> {
    axes(board, cell).flatten().find(|&end| board[end] == Square::Empty && is_corner(board, end))
}

/// The straight runs of squares from one corner to another: the edges and the long diagonals.
pub(super) fn spans(board: &Board) -> Vec<Vec<Cell>> {
    let is_square = |&cell: &Cell| board[cell] != Square::Hole;
    let corners = board.size().cells().filter(is_square).filter(|&cell| is_corner(board, cell));
    // Half of the directions, so that each run is found from one end.
    let runs = corners.flat_map(|corner| {
        Direction::ALL[4..].iter().map(move |&direction| {
            let rest = board.size().ray(corner, direction).take_while(is_square);
            std::iter::once(corner).chain(rest).collect::<Vec<Cell>>()
        })
    });
    runs.filter(|run| run.len() >= SHORTEST_SPAN && is_corner(board, run[run.len() - 1])).collect()
}

/// The stones that can never be turned: on each axis, the line is full or such a stone of their
/// own colour is beside them.
pub(super) fn stable(board: &Board) -> Vec<Cell> {
    let stones = || board.iter().filter(|(_, square)| square.colour().is_some());
    if !stones().any(|(cell, _)| is_corner(board, cell)) {
        return Vec::new();
    }
    let is_full = |from: Cell, towards: Cell| {
        let step = |to: u8, from: u8| to as i8 - from as i8;
        let direction =
            Direction::new(step(towards.row, from.row), step(towards.column, from.column));
        let squares = board.size().ray(from, direction).map(|cell| board[cell]);
        squares.take_while(|&square| square != Square::Hole).all(|square| square != Square::Empty)
    };
    let mut is_stable = board.map(|_| false);
    loop {
        let mut grew = false;
        for (cell, &stone) in stones() {
            let holds = |ends: [Cell; 2]| {
                ends.iter().any(|&end| is_stable[end] && board[end] == stone)
                    || ends.iter().all(|&end| is_full(cell, end))
            };
            if !is_stable[cell] && axes(board, cell).all(holds) {
                (is_stable[cell], grew) = (true, true);
            }
        }
        if !grew {
            return board.size().cells().filter(|&cell| is_stable[cell]).collect();
        }
    }
}

pub(super) fn touches_empty(board: &Board, cell: Cell) -> bool {
    board.size().neighbours(cell).any(|next| board[next] == Square::Empty)
}

/// The empty squares that are joined to an empty square, diagonals included.
pub(super) fn region(board: &Board, from: Cell) -> Vec<Cell> {
    spread(board, from, |_, next| board[next] == Square::Empty)
}

/// The stones of one colour that stand side by side with this one and face empty squares.
pub(super) fn wall(board: &Board, from: Cell) -> Vec<Cell> {
    if !touches_empty(board, from) {
        return Vec::new();
    }
    spread(board, from, |cell, next| {
        let side_by_side = cell.row == next.row || cell.column == next.column;
        side_by_side && board[next] == board[from] && touches_empty(board, next)
    })
}

fn spread(board: &Board, from: Cell, joins: impl Fn(Cell, Cell) -> bool) -> Vec<Cell> {
    let mut found = vec![from];
    let mut visited = 0;
    while let Some(&cell) = found.get(visited) {
        for next in board.size().neighbours(cell) {
            if joins(cell, next) && !found.contains(&next) {
                found.push(next);
            }
        }
        visited += 1;
    }
    found
}
