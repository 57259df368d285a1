//! The ten lessons, and which of them teaches each of the coach's reasons.

use crate::learn;
use crate::reversi::coach::Reason;

/// They compare in the order in which they are taught.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Lesson {
    Rules,
    Corners,
    XSquares,
    FewerDiscs,
    Mobility,
    Frontier,
    Edges,
    Tempo,
    Parity,
    Counting,
}

impl learn::Lesson for Lesson {
    const ALL: &'static [Self] = &[
        Self::Rules,
        Self::Corners,
        Self::XSquares,
        Self::FewerDiscs,
        Self::Mobility,
        Self::Frontier,
        Self::Edges,
        Self::Tempo,
        Self::Parity,
        Self::Counting,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Rules => "rules",
            Self::Corners => "corners",
            Self::XSquares => "x-squares",
            Self::FewerDiscs => "fewer-discs",
            Self::Mobility => "mobility",
            Self::Frontier => "frontier",
            Self::Edges => "edges",
            Self::Tempo => "tempo",
            Self::Parity => "parity",
            Self::Counting => "counting",
        }
    }
}

impl Lesson {
    /// The lesson that explains a reason.
    pub fn teaching(reason: Reason) -> Option<Self> {
        use Reason::*;
        Some(match reason {
            Line | OnlyMove | AllAlike => return None,
            GivesCorner(_) | MissesCorner(_) | Stable(_) => Self::Corners,
            XSquare { .. } | CSquare { .. } | LosesDiagonal(_) | LeavesDiagonal(_) => {
                Self::XSquares
            }
            Greed(_) => Self::FewerDiscs,
            Mobility(_) | GivesAccess(_) | LosesAccess(_) | Pass { .. } => Self::Mobility,
            Frontier(_) | Loud(_) | BreaksWall(_) => Self::Frontier,
            OpensWedge { .. } | MissesWedge { .. } | UnbalancedEdge(_) => Self::Edges,
            LosesTempo(_) | NoSafeMove { .. } => Self::Tempo,
            Parity(_) | LastMove => Self::Parity,
        })
    }
}
