//! The boards that a game can start from.

use std::rc::Rc;

use crate::common::{Cell, Date};
use crate::mines::rules::{Field, FieldError, Layout};

/// Where a game's board comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setup {
    /// The mines are laid at the first open, which is safe.
    Random(Category),
    /// The mines are given, so the player may have seen them and the game sets no record.
    Known(KnownBoard),
    /// That date's no-guess Intermediate board, which is the same for everyone.
    Daily(Date),
}

/// A kind of random game. Records compare the games of one category.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Category {
    /// The size and the count of mines.
    pub field: Field,
    /// Whether logic alone finishes the board from the first open.
    pub no_guess: bool,
}

/// A layout that can be played, and perhaps a safe cell to begin on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KnownBoard {
    field: Field,
    layout: Rc<Layout>,
    start: Option<Cell>,
}

impl KnownBoard {
    /// A board from a layout. A `start` that isn't a safe cell is left out.
    ///
    /// # Errors
    ///
    /// If the layout has no mine or no safe cell, or is larger than 100×100.
    pub fn new(layout: Rc<Layout>, start: Option<Cell>) -> Result<Self, FieldError> {
        Ok(Self { field: layout.field()?, layout, start: None }.starting_at(start))
    }

    pub(crate) fn starting_at(self, start: Option<Cell>) -> Self {
        Self { start: start.filter(|&cell| self.is_safe(cell)), ..self }
    }

    pub(crate) fn field(&self) -> Field {
        self.field
    }

    pub(crate) fn layout(&self) -> &Rc<Layout> {
        &self.layout
    }

    pub(crate) fn start(&self) -> Option<Cell> {
        self.start
    }

    pub(crate) fn is_safe(&self, cell: Cell) -> bool {
        self.layout.mines().get(cell) == Some(&false)
    }
}
