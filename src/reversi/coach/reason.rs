//! Why a move is good or bad.

use serde::{Deserialize, Serialize};

use crate::common::Cell;

/// "The opponent" is every other colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Reason {
    /// No simple reason holds, so only the line is shown.
    #[default]
    Line,

    OnlyMove,
    TakesCorner,
    /// The opponent has no reply.
    ForcesPass,
    /// It lands on an edge between two of the opponent's stones.
    Wedges,
    /// It leads to this corner.
    WinsCorner(Cell),
    /// It gets the last move in a region of this many squares.
    KeepsParity(usize),
    /// It leaves the opponent this many moves. No other move leaves fewer, and most leave more.
    Restricts(usize),
    /// After the reply the mover has `after` moves, against `instead` in the next best line.
    KeepsMoves {
        after: usize,
        instead: usize,
    },
    /// It leaves the mover this many stones that touch empty squares, as few as any move does.
    Compact(usize),
    /// It turns no stone that touches an empty square.
    Quiet,
    /// The next best move would give up this corner.
    GuardsCorner(Cell),

    GivesCorner(Cell),
    /// The best move takes this corner, and the played line never does.
    MissesCorner(Cell),
    /// The opponent then lands here, on an edge between two of the mover's stones.
    OpensWedge(Cell),
    /// The opponent gets the last move in a region of this many squares.
    LosesParity(usize),
    /// It flips through the opponent's wall, which gives them this move.
    BreaksWall(Cell),
    /// The opponent has `after` moves, against `instead` after the best move.
    GivesMoves {
        after: usize,
        instead: usize,
    },
    /// After the reply the mover has `after` moves, against `instead` in the best line.
    LosesMoves {
        after: usize,
        instead: usize,
    },
}

/// A family of reasons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Theme {
    Corners,
    Edges,
    Mobility,
    Ending,
}

impl Theme {
    pub const ALL: [Self; 4] = [Self::Corners, Self::Edges, Self::Mobility, Self::Ending];
}

impl Reason {
    pub fn theme(self) -> Option<Theme> {
        match self {
            Self::GivesCorner(_) | Self::MissesCorner(_) => Some(Theme::Corners),
            Self::OpensWedge(_) => Some(Theme::Edges),
            Self::BreaksWall(_) | Self::GivesMoves { .. } | Self::LosesMoves { .. } => {
                Some(Theme::Mobility)
            }
            Self::LosesParity(_) => Some(Theme::Ending),
            _ => None,
        }
    }

    pub fn corner_at_risk(self) -> Option<Cell> {
        if let Self::GivesCorner(corner) = self { Some(corner) } else { None }
    }
}

/// A reason, and how to draw it on the board as it was before the move.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Explanation {
    pub reason: Reason,
    /// As much of the engine's line as shows the reason, from the move itself on.
    pub line: Vec<Cell>,
    /// The squares that the reason is about.
    pub marks: Vec<Cell>,
    /// The move that it is compared with.
    pub rival: Option<Cell>,
}
