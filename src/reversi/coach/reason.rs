//! Why one move is worse than another.

use serde::{Deserialize, Serialize};

use crate::common::Cell;
use crate::reversi::rules::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Side {
    Mover,
    /// Every other colour. Its moves are those of the next one.
    Opponent,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Mover, Self::Opponent];

    pub fn other(self) -> Self {
        if self == Self::Mover { Self::Opponent } else { Self::Mover }
    }
}

/// Something of one side's that is counted in both lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Count {
    pub side: Side,
    /// How many moves after the first it is counted.
    pub later: usize,
    pub worse: usize,
    pub better: usize,
}

/// A corner, and how many moves after the first it is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Taken {
    pub corner: Cell,
    pub later: usize,
}

/// A fact about the worse of two moves that isn't true of the better one. A review blames the
/// worse move with it, and a hint praises the better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Reason {
    /// No reason holds, so only the line is shown.
    #[default]
    Line,
    OnlyMove,
    /// No other move is a whole disc worse.
    AllAlike,

    /// It is diagonally beside an empty corner, which may be lost sooner for it.
    XSquare {
        corner: Cell,
        lost: Option<usize>,
    },
    /// The same, along the edge.
    CSquare {
        corner: Cell,
        lost: Option<usize>,
    },
    GivesCorner(Taken),
    MissesCorner(Taken),
    /// The mover's hold on a long diagonal breaks, and its corner falls.
    LosesDiagonal(Cell),
    /// The opponent holds a long diagonal, which keeps the mover from this corner.
    LeavesDiagonal(Cell),

    /// The opponent lands between two of the mover's stones on an edge, and then takes its corner.
    OpensWedge {
        gap: Cell,
        corner: Cell,
    },
    /// The better move does that to the opponent.
    MissesWedge {
        gap: Cell,
        corner: Cell,
    },
    /// It leaves the mover all of an edge but the corners and one C-square, and this corner falls.
    UnbalancedEdge(Cell),

    /// It turns many more stones, early in the game.
    Greed(Count),
    /// It turns this many stones that touch empty squares, and the better move none.
    Loud(usize),
    /// It turns part of the opponent's wall. The count is of the moves that this opens.
    BreaksWall(Count),
    /// It opens this many moves to the opponent, and the better move none.
    LosesTempo(usize),
    /// It opens this square to the opponent, who plays there at once.
    GivesAccess(Cell),
    /// The mover can't follow it with this square, which follows the better move.
    LosesAccess(Cell),
    Frontier(Count),
    Mobility(Count),
    /// The mover has only moves beside empty corners, or the opponent is spared that.
    NoSafeMove {
        side: Side,
        later: usize,
    },
    /// The mover must pass, or the opponent is spared that.
    Pass {
        side: Side,
        later: usize,
    },

    Stable(Count),
    /// The opponent gets the last move in a region of this many squares.
    Parity(usize),
    /// The opponent gets the last move of the game.
    LastMove,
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
    /// Its name on the command line, and its theme. Having no reason has neither.
    fn kind(self) -> Option<(&'static str, Theme)> {
        Some(match self {
            Self::Line | Self::OnlyMove | Self::AllAlike => return None,
            Self::XSquare { .. } => ("x-square", Theme::Corners),
            Self::CSquare { .. } => ("c-square", Theme::Corners),
            Self::GivesCorner(_) | Self::MissesCorner(_) => ("corner", Theme::Corners),
            Self::LosesDiagonal(_) | Self::LeavesDiagonal(_) => ("diagonal", Theme::Corners),
            Self::OpensWedge { .. } | Self::MissesWedge { .. } => ("wedge", Theme::Edges),
            Self::UnbalancedEdge(_) => ("unbalanced-edge", Theme::Edges),
            Self::Greed(_) => ("greed", Theme::Mobility),
            Self::Loud(_) => ("quiet", Theme::Mobility),
            Self::BreaksWall(_) => ("wall", Theme::Mobility),
            Self::LosesTempo(_) | Self::NoSafeMove { .. } => ("tempo", Theme::Mobility),
            Self::GivesAccess(_) | Self::LosesAccess(_) => ("access", Theme::Mobility),
            Self::Frontier(_) => ("frontier", Theme::Mobility),
            Self::Mobility(_) => ("mobility", Theme::Mobility),
            Self::Pass { .. } => ("pass", Theme::Mobility),
            Self::Stable(_) => ("stable", Theme::Ending),
            Self::Parity(_) | Self::LastMove => ("parity", Theme::Ending),
        })
    }

    pub fn name(self) -> &'static str {
        self.kind().map_or("line", |(name, _)| name)
    }

    pub fn theme(self) -> Option<Theme> {
        self.kind().map(|(_, theme)| theme)
    }

    /// The empty corner that it blames a move for being beside.
    pub fn corner_beside(self) -> Option<Cell> {
        match self {
            Self::XSquare { corner, .. } | Self::CSquare { corner, .. } => Some(corner),
            _ => None,
        }
    }
}

/// A reason, and how to draw it on the board as it was before the move.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Explanation {
    pub reason: Reason,
    /// That the move is on a corner or beside one, where something else matters more.
    pub also: Option<Reason>,
    /// As much of the engine's line as shows the reason, from the move itself on.
    pub line: Vec<Cell>,
    /// The squares that the reason is about.
    pub marks: Vec<Cell>,
    /// The move that it is compared with.
    pub rival: Option<Cell>,
    /// The colour of each [`Side`]. The opponent has none in a game of three or more.
    pub colours: [Option<Colour>; 2],
}
