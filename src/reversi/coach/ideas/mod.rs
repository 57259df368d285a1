//! What a teacher looks for in the lines of two moves. No idea sees the engine's scores.

mod corners;
mod edges;
mod endings;
mod mobility;
mod stones;

use super::line::{HORIZON, Holding, Line};
use super::reason::{Count, Reason, Side};
use super::worth::Factor::{self, *};
use crate::common::Cell;

pub(super) struct Idea {
    pub find: fn(Pair<'_>) -> Option<Finding>,
    /// What it accounts for when it holds: the thing itself, and what follows from it.
    pub factors: &'static [Factor],
}

/// Of two ideas that account for as much, the earlier is given. So a cause comes before its effect.
pub(super) const IDEAS: &[Idea] = &[
    Idea { find: corners::x_square, factors: &[XSquare, Corners, Stable] },
    Idea { find: corners::c_square, factors: &[CSquare, Corners, Stable] },
    Idea { find: corners::gives_now, factors: &[Corners, Stable, Moves, SafeMoves, LastMoves] },
    Idea { find: corners::misses_now, factors: &[Corners, Stable, Moves, SafeMoves, LastMoves] },
    Idea { find: edges::opens_wedge, factors: &[Corners, Stable] },
    Idea { find: edges::misses_wedge, factors: &[Corners, Stable] },
    Idea { find: edges::unbalanced, factors: &[Corners, Stable] },
    Idea { find: corners::loses_diagonal, factors: &[Corners, Stable] },
    Idea { find: corners::leaves_diagonal, factors: &[Corners, Stable] },
    Idea { find: corners::gives, factors: &[Corners, Stable] },
    Idea { find: corners::misses, factors: &[Corners, Stable] },
    Idea { find: endings::stable, factors: &[Stable] },
    Idea { find: endings::parity, factors: &[LastMoves] },
    Idea { find: endings::last_move, factors: &[LastMoves] },
    Idea { find: mobility::pass, factors: &[Moves, SafeMoves, LastMoves] },
    Idea { find: stones::greed, factors: &[Flips, Frontier, Moves, SafeMoves] },
    Idea { find: stones::loud, factors: &[Flips, Frontier, Moves, SafeMoves] },
    Idea { find: stones::breaks_wall, factors: &[Frontier, Moves, SafeMoves] },
    Idea { find: stones::frontier_now, factors: &[Flips, Frontier] },
    Idea { find: mobility::tempo, factors: &[Moves, SafeMoves] },
    Idea { find: mobility::gives_access, factors: &[Moves, SafeMoves] },
    Idea { find: mobility::loses_access, factors: &[Moves, SafeMoves] },
    Idea { find: mobility::moves_now, factors: &[Moves, SafeMoves] },
    Idea { find: mobility::no_safe_move, factors: &[Moves, SafeMoves] },
    Idea { find: mobility::moves_later, factors: &[Moves, SafeMoves] },
    Idea { find: stones::frontier_later, factors: &[Frontier] },
];

/// The lines of two moves from one position.
#[derive(Clone, Copy)]
pub(super) struct Pair<'a> {
    pub worse: &'a Line,
    pub better: &'a Line,
}

pub(super) struct Finding {
    pub reason: Reason,
    pub on_worse: Drawing,
    pub on_better: Drawing,
}

/// How one of the lines shows a reason.
#[derive(Clone)]
pub(super) struct Drawing {
    /// How many of its moves.
    pub length: usize,
    pub marks: Vec<Cell>,
}

impl Finding {
    /// The same squares are marked on both lines, of which so many moves are shown.
    fn marking(reason: Reason, marks: Vec<Cell>, [worse, better]: [usize; 2]) -> Self {
        let on_worse = Drawing { length: worse, marks: marks.clone() };
        Self { reason, on_worse, on_better: Drawing { length: better, marks } }
    }

    /// The reason is the number of some squares, after `length` moves of each line.
    fn counting(
        reason: fn(Count) -> Reason,
        side: Side,
        length: usize,
        [worse, better]: [Vec<Cell>; 2],
    ) -> Self {
        let count = Count { side, later: length - 1, worse: worse.len(), better: better.len() };
        let [on_worse, on_better] = [worse, better].map(|marks| Drawing { length, marks });
        Self { reason: reason(count), on_worse, on_better }
    }
}

/// One of the things in a [`Holding`].
type Part = fn(&Holding) -> &[Cell];

impl<'a> Pair<'a> {
    /// The worse line's, and the better line's.
    fn both<T>(self, look: impl Fn(&'a Line) -> T) -> [T; 2] {
        [self.worse, self.better].map(look)
    }

    /// The numbers of moves after which both lines can be looked at.
    fn lengths(self) -> std::ops::RangeInclusive<usize> {
        1..=HORIZON.min(self.worse.moves.len()).min(self.better.moves.len())
    }

    /// Who is to move after `length` moves, if that is the same in both lines.
    fn turn(self, length: usize) -> Option<Side> {
        self.worse.turn(length).filter(|&side| self.better.turn(length) == Some(side))
    }

    fn squares(self, part: Part, side: Side, length: usize) -> [Vec<Cell>; 2] {
        self.both(|line| part(line.holding(side, length)).to_vec())
    }

    /// How much the better line favours the mover in one side's count of something worth having.
    fn gain(self, part: Part, side: Side, length: usize) -> i32 {
        let [worse, better] = self.both(|line| part(line.holding(side, length)).len() as i32);
        if side == Side::Mover { better - worse } else { worse - better }
    }

    /// The same over both sides.
    fn net_gain(self, part: Part, length: usize) -> i32 {
        Side::BOTH.into_iter().map(|side| self.gain(part, side, length)).sum()
    }

    /// The line in which something good happens to `side`, and the other one.
    fn favouring(self, side: Side) -> (&'a Line, &'a Line) {
        if side == Side::Mover { (self.better, self.worse) } else { (self.worse, self.better) }
    }

    /// When `side` takes a corner in the line that favours it, if it never does in the other.
    fn takes_only_there(self, side: Side, corner: Cell) -> Option<usize> {
        let (line, other) = self.favouring(side);
        let place = line.takes(side, corner)?;
        (place < other.reach() && other.takes(side, corner).is_none()).then_some(place)
    }
}

/// For [`Finding::marking`]: the line that favours `side` up to a move, and the other's first move.
fn up_to(place: usize, side: Side) -> [usize; 2] {
    if side == Side::Mover { [1, place + 1] } else { [place + 1, 1] }
}

/// The corners at the two ends of an edge or a diagonal.
fn ends(span: &[Cell]) -> [Cell; 2] {
    [span[0], span[span.len() - 1]]
}
