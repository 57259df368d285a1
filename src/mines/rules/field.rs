//! What a player knows of a board before the first click.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::common::{Cell, Size};

pub(crate) const MAX_SIDE: u8 = 100;

/// A size and a count of mines, with at least one mine and one safe cell.
/// It is stored as `[width, height, mines]`.
///
/// ```
/// use parlour::common::Size;
/// use parlour::mines::{Field, FieldError};
///
/// assert_eq!(Field::new(Size::new(9, 9), 10), Ok(Field::BEGINNER));
/// assert_eq!(Field::new(Size::new(3, 3), 9), Err(FieldError::Mines { most: 8 }));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "[u16; 3]", into = "[u16; 3]")]
pub struct Field {
    size: Size,
    mines: u16,
}

/// Why a size and a count make no [`Field`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum FieldError {
    /// A side is not from 1 to 100, or there is only one cell.
    Size,
    /// The count is not from 1 to `most`.
    Mines {
        /// One fewer than the cells.
        most: usize,
    },
}

impl Field {
    /// 15×15 with 22 mines.
    pub const DEFAULT: Self = Self { size: Size::new(15, 15), mines: 22 };
    /// 9×9 with 10 mines.
    pub const BEGINNER: Self = Self { size: Size::new(9, 9), mines: 10 };
    /// 16×16 with 40 mines.
    pub const INTERMEDIATE: Self = Self { size: Size::new(16, 16), mines: 40 };
    /// 30×16 with 99 mines.
    pub const EXPERT: Self = Self { size: Size::new(30, 16), mines: 99 };

    /// A field of any size up to 100×100.
    ///
    /// # Errors
    ///
    /// If the size is out of range, or the count leaves no mine or no safe cell.
    pub fn new(size: Size, mines: usize) -> Result<Self, FieldError> {
        if size.width.max(size.height) > MAX_SIDE || size.area() < 2 {
            return Err(FieldError::Size);
        }
        let most = size.area() - 1;
        if !(1..=most).contains(&mines) {
            return Err(FieldError::Mines { most });
        }
        Ok(Self { size, mines: mines as u16 })
    }

    /// The board's width and height.
    pub fn size(self) -> Size {
        self.size
    }

    /// How many mines the board holds.
    pub fn mines(self) -> usize {
        self.mines.into()
    }

    pub(crate) fn safe_cells(self) -> usize {
        self.size.area() - self.mines()
    }
}

impl From<Field> for [u16; 3] {
    fn from(field: Field) -> Self {
        [field.size.width.into(), field.size.height.into(), field.mines]
    }
}

impl TryFrom<[u16; 3]> for Field {
    type Error = FieldError;

    fn try_from([width, height, mines]: [u16; 3]) -> Result<Self, FieldError> {
        let side = |side| u8::try_from(side).map_err(|_| FieldError::Size);
        Self::new(Size::new(side(width)?, side(height)?), mines.into())
    }
}

impl fmt::Display for FieldError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size => write!(f, "the size must be from 2×1 to {MAX_SIDE}×{MAX_SIDE}"),
            Self::Mines { most } => write!(f, "the board must have from 1 to {most} mines"),
        }
    }
}

impl std::error::Error for FieldError {}

/// Reads `30x16`: a width, then a height.
pub(crate) fn parse_size(text: &str) -> Option<Size> {
    let (width, height) = text.split_once(['x', 'X', '×'])?;
    Some(Size::new(width.trim().parse().ok()?, height.trim().parse().ok()?))
}

/// Reads `3,14`: a row, then a column, from 0.
pub(crate) fn parse_cell(text: &str) -> Option<Cell> {
    let (row, column) = text.split_once(',')?;
    Some(Cell::new(row.trim().parse().ok()?, column.trim().parse().ok()?))
}
