//! What follows from a board's shape: its lines, corners and edges, and the moves on it.

use super::bits::Bits;
use crate::common::{Cell, Size};
use crate::reversi::rules::{Board, Colour, Square};

/// How many bits a board takes. Each row ends in a spare one, which stops a line as a hole does.
pub(super) fn bits_needed(size: Size) -> usize {
    (usize::from(size.width) + 2) * usize::from(size.height)
}

pub(super) struct Shape<const N: usize> {
    stride: usize,
    pub squares: Bits<N>,
    /// The distance between neighbours along each of the four axes.
    pub steps: [usize; 4],
    /// For each axis, the squares at the end of a line, where no stone is turned along it.
    pub ends: [Bits<N>; 4],
    /// The squares where a stone is never turned.
    pub corners: Bits<N>,
    /// The squares where a stone is turned along one axis only.
    pub edges: Bits<N>,
}

/// The stones on a shape.
#[derive(Clone, Copy)]
pub(super) struct Stones<const N: usize> {
    pub of: [Bits<N>; Colour::COUNT],
    pub all: Bits<N>,
}

impl<const N: usize> Shape<N> {
    pub fn read(board: &Board) -> (Self, Stones<N>) {
        // Two spare bits, so that even a board of one column has four different steps.
        let stride = usize::from(board.size().width) + 2;
        let mut squares = Bits::NONE;
        let mut stones = Stones { of: [Bits::NONE; Colour::COUNT], all: Bits::NONE };
        for cell in board.size().cells().filter(|&cell| board[cell] != Square::Hole) {
            let square = usize::from(cell.row) * stride + usize::from(cell.column);
            squares.insert(square);
            if let Some(colour) = board[cell].colour() {
                stones.of[colour.index()].insert(square);
                stones.all.insert(square);
            }
        }
        let steps = [1, stride - 1, stride, stride + 1];
        let ends = steps.map(|step| squares & !(squares.forward(step) & squares.back(step)));
        let [a, b, c, d] = ends;
        let corners = a & b & c & d;
        let edges = (a & b & (c | d) | c & d & (a | b)) & !corners;
        (Self { stride, squares, steps, ends, corners, edges }, stones)
    }

    pub fn square(&self, cell: Cell) -> usize {
        usize::from(cell.row) * self.stride + usize::from(cell.column)
    }

    pub fn cell(&self, square: usize) -> Cell {
        Cell::new((square / self.stride) as u8, (square % self.stride) as u8)
    }

    pub fn empty(&self, stones: &Stones<N>) -> Bits<N> {
        self.squares & !stones.all
    }

    /// The squares that touch one of these.
    pub fn around(&self, squares: Bits<N>) -> Bits<N> {
        self.steps.iter().fold(Bits::NONE, |all, &step| all | squares.beside(step))
    }

    pub fn moves(&self, stones: &Stones<N>, colour: usize) -> Bits<N> {
        let own = stones.of[colour];
        let others = stones.all & !own;
        let mut beyond = Bits::NONE;
        for step in self.steps {
            let mut ahead = own.forward(step) & others;
            let mut behind = own.back(step) & others;
            while !(ahead | behind).is_empty() {
                (ahead, behind) = (ahead.forward(step), behind.back(step));
                beyond |= ahead | behind;
                (ahead, behind) = (ahead & others, behind & others);
            }
        }
        beyond & self.empty(stones)
    }

    pub fn play(&self, stones: &Stones<N>, colour: usize, square: usize) -> Stones<N> {
        let own = stones.of[colour];
        let others = stones.all & !own;
        let mut gained = Bits::of(square);
        for step in self.steps.into_iter().flat_map(|step| [step, step.wrapping_neg()]) {
            let mut end = square.wrapping_add(step);
            let mut run = gained;
            while others.contains(end) {
                run.insert(end);
                end = end.wrapping_add(step);
            }
            if own.contains(end) {
                gained = run;
            }
        }
        let mut of = stones.of.map(|bits| bits & !gained);
        of[colour] |= gained;
        Stones { of, all: stones.all | gained }
    }
}
