//! Where else a stroke lands.

use crate::common::{Cell, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symmetry {
    None,
    LeftRight,
    TopBottom,
    BothMirrors,
    HalfTurn,
    QuarterTurn,
}

impl Symmetry {
    pub const ALL: [Self; 6] = [
        Self::None,
        Self::LeftRight,
        Self::TopBottom,
        Self::BothMirrors,
        Self::HalfTurn,
        Self::QuarterTurn,
    ];

    /// A cell and its images. Only a square board has a quarter turn; any other gets a half turn.
    pub fn images(self, size: Size, cell: Cell) -> Vec<Cell> {
        let Cell { row, column } = cell;
        let (down, across) = (size.height - 1 - row, size.width - 1 - column);
        let (beside, below) = (Cell::new(row, across), Cell::new(down, column));
        let opposite = Cell::new(down, across);
        match self {
            Self::None => vec![cell],
            Self::LeftRight => vec![cell, beside],
            Self::TopBottom => vec![cell, below],
            Self::BothMirrors => vec![cell, beside, below, opposite],
            Self::QuarterTurn if size.width == size.height => {
                vec![cell, Cell::new(column, down), opposite, Cell::new(across, row)]
            }
            Self::HalfTurn | Self::QuarterTurn => vec![cell, opposite],
        }
    }
}
