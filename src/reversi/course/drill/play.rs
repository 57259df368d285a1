//! Games as casual players play them, quickly enough to look through hundreds.

use crate::common::{Cell, Random};
use crate::reversi::engine::classic::vector::{Kernel, Scalar};
use crate::reversi::engine::classic::{Bitboard, Classic, Squares, square_of};
use crate::reversi::rules::{Board, Colour, Position, Preset, Square};

/// How many of its moves a side thinks of. The one that is ahead grows careless, which keeps a game
/// close.
const SEEN_BEHIND: usize = 6;
const SEEN_AHEAD: usize = 3;

/// With this many squares empty both sides think of very few moves, so that the games differ.
const OPENING_EMPTIES: u8 = 53;
const SEEN_IN_THE_OPENING: usize = 2;

/// A position, and whose stones are its `own`.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub board: Bitboard,
    colour: Colour,
}

impl Turn {
    /// The start or its mirror image. With the four first moves, a game can lie any way up.
    pub fn first(random: &mut Random) -> Self {
        let board = [Bitboard::START, Bitboard::START.pass()][random.below(2)];
        Self { board, colour: Colour::BLACK }
    }

    /// The turn after each move that doesn't end the game, in a random order.
    pub fn successors(self, random: &mut Random) -> Vec<Self> {
        let after = |square| {
            let board = Scalar.play(self.board, square);
            let reply = Self { board, colour: self.colour.next(2) };
            let after_a_pass = Self { board: board.pass(), ..self };
            [reply, after_a_pass].into_iter().find(|turn| Scalar.moves(turn.board) != 0)
        };
        let mut turns: Vec<Self> = Squares(Scalar.moves(self.board)).filter_map(after).collect();
        random.shuffle(&mut turns);
        turns
    }

    /// Of the first few successors, the one that looks best at a glance.
    pub fn choose(self, successors: &[Self], engine: &mut Classic) -> Option<Self> {
        let seen = match self.board.empties() {
            OPENING_EMPTIES.. => SEEN_IN_THE_OPENING,
            _ if engine.evaluate(self.board) > 0 => SEEN_AHEAD,
            _ => SEEN_BEHIND,
        };
        successors.iter().copied().take(seen).max_by_key(|next| {
            let score = engine.evaluate(next.board);
            if next.colour == self.colour { score } else { -score }
        })
    }

    pub fn position(self) -> Position {
        let square = |cell: Cell| match [self.board.own, self.board.other]
            .map(|stones| stones >> square_of(cell) & 1)
        {
            [1, _] => Square::Stone(self.colour),
            [_, 1] => Square::Stone(self.colour.next(2)),
            _ => Square::Empty,
        };
        let board = Board::from_fn(Preset::Classic.position().board().size(), square);
        Position::new(board, 2, self.colour).expect("it has two colours")
    }
}
