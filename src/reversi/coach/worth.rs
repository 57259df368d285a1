//! What the things that a player can count are worth, in discs, at each stage of a game.

use super::features::{corner_beside, is_on_edge, touches_empty};
use super::line::{HORIZON, Holding, Line};
use super::reason::Side;
use crate::reversi::rules::Square;

/// Something to count in a line, as the mover's lead over the opponent.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Factor {
    XSquare,
    CSquare,
    Corners,
    Moves,
    SafeMoves,
    Frontier,
    Flips,
    Stable,
    LastMoves,
}

pub(crate) const STAGES: usize = 4;

/// A row for each [`Factor`], and a column for each stage. `lab reversi coach fit` prints it.
const WORTH: [[f64; STAGES]; Factor::ALL.len()] = [
    [11.76, 6.57, 1.91, 0.94],
    [8.62, 5.67, 2.19, 0.96],
    [6.06, 5.52, 2.53, 1.20],
    [4.77, 4.73, 4.01, 5.57],
    [2.04, 1.19, 1.49, 1.90],
    [1.02, 0.65, 0.32, 0.22],
    [0.41, 0.31, 0.09, 0.00],
    [0.23, 0.29, 0.33, 0.43],
    [0.00, 0.29, 0.63, 1.18],
];

/// A corner counts this much less for each move that passes before it is taken.
const CORNER_DISCOUNT: f64 = 0.88;

/// Stable discs are counted only while this many squares are empty. After that they are just the
/// final score, which explains nothing.
pub(super) const FEWEST_EMPTIES: usize = 3;

/// Who moves last in each region is counted from this many empty squares.
const PARITY_EMPTIES: usize = 24;

/// The opening, the middle game, and the ending in two halves.
pub(crate) fn stage(line: &Line) -> usize {
    let squares = line.board(0).size().area() - line.start().count(Square::Hole);
    match line.empties() {
        ..=10 => 3,
        11..=20 => 2,
        empties => usize::from(8 * empties <= 5 * squares),
    }
}

impl Factor {
    pub const ALL: [Self; 9] = [
        Self::XSquare,
        Self::CSquare,
        Self::Corners,
        Self::Moves,
        Self::SafeMoves,
        Self::Frontier,
        Self::Flips,
        Self::Stable,
        Self::LastMoves,
    ];

    /// How much more of it the better line has, as far as both lines reach.
    pub fn gap(self, worse: &Line, better: &Line) -> f64 {
        let reach = worse.reach().min(better.reach());
        self.value(better, reach) - self.value(worse, reach)
    }

    /// The same in discs.
    pub(super) fn worth(self, worse: &Line, better: &Line) -> f64 {
        WORTH[self as usize][stage(worse)] * self.gap(worse, better)
    }

    fn value(self, line: &Line, reach: usize) -> f64 {
        let (board, first) = (line.board(0), line.first());
        let risk = |on_edge: bool| {
            -f64::from(corner_beside(board, first).is_some() && is_on_edge(board, first) == on_edge)
        };
        let horizon = reach.min(HORIZON);
        let mean = |count: fn(&Holding) -> f64| {
            let leads = (1..=horizon).map(|length| lead(|side| count(line.holding(side, length))));
            leads.sum::<f64>() / horizon as f64
        };
        match self {
            Self::XSquare => risk(false),
            Self::CSquare => risk(true),
            Self::Corners => lead(|side| {
                let places = line.corners(side).map(|(place, _)| place);
                let seen = places.filter(|&place| place < reach);
                seen.map(|place| CORNER_DISCOUNT.powi(place as i32)).sum()
            }),
            // The first few moves count for most.
            Self::Moves => mean(|has| (has.moves.len() as f64).sqrt()),
            Self::SafeMoves => mean(|has| (has.safe_moves.len() as f64).sqrt()),
            Self::Frontier => -mean(|has| has.frontier.len() as f64),
            Self::Flips => -(line.flips().len() as f64),
            Self::Stable => {
                let length = line.empties().saturating_sub(FEWEST_EMPTIES).clamp(1, horizon);
                lead(|side| line.holding(side, length).stable.len() as f64)
            }
            Self::LastMoves if line.empties() > PARITY_EMPTIES || reach < line.empties() => 0.0,
            Self::LastMoves => lead(|side| {
                let closes = |&(place, cell): &_| !touches_empty(line.board(place), cell);
                line.moves_by(side).filter(closes).count() as f64
            }),
        }
    }
}

fn lead(count: impl Fn(Side) -> f64) -> f64 {
    count(Side::Mover) - count(Side::Opponent)
}
