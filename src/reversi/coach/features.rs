//! What players see in a position: corners, edges, walls and regions, on a board of any shape.

use crate::common::{Cell, Direction};
use crate::reversi::rules::{Board, Colour, Square};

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

/// The two stones of one colour that flank a square along an edge, with that colour.
pub(super) fn flanks(board: &Board, cell: Cell) -> Option<(Colour, [Cell; 2])> {
    let mut axes = axes(board, cell);
    let [left, right] = axes.next().filter(|_| axes.next().is_none())?;
    let colour = board[left].colour().filter(|_| board[left] == board[right])?;
    Some((colour, [left, right]))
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
