//! A board in play: what is open, what is marked and how the game stands.

use std::fmt;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::layout::visit_block;
use super::{Field, Layout, Move};
use crate::common::{Cell, Grid, Rules};

/// What a player can put on a covered cell. Nothing opens a marked cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    /// "A mine is here." The mine counter and chords count it.
    Flag,
    /// "A mine may be here."
    Question,
}

/// A cell as the player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tile {
    /// Not opened yet, and perhaps marked.
    Covered(Option<Mark>),
    /// A safe cell, with the number of mines that touch it.
    Open(u8),
    /// A mine that was opened. One chord can open several.
    Exploded,
}

impl Tile {
    /// Covered, with no mark.
    pub const BLANK: Self = Self::Covered(None);
    /// Covered, with a flag.
    pub const FLAG: Self = Self::Covered(Some(Mark::Flag));
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// A safe cell is still covered, and no mine has been opened.
    Playing,
    /// Every safe cell is open.
    Won,
    /// A mine has been opened.
    Lost,
}

/// Why a [`Move`] can't be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game is won or lost.
    GameOver,
    /// The cell is not on the board.
    OffBoard,
    /// The mines are already laid, or these don't fit the field.
    Layout,
    /// Nothing opens before [`Move::Lay`].
    NoMinesYet,
    /// It would change no cell.
    NoEffect,
}

/// A board in play, which takes moves through [`Rules::play`].
///
/// ```
/// use parlour::common::{Cell, Rules};
/// use parlour::mines::{Layout, Move, Position, Status, Tile};
///
/// let layout = Layout::parse("...*").unwrap();
/// let mut position = Position::new(layout.field()?);
/// position.play(&Move::Lay(layout.into()))?;
///
/// // A zero opens its neighbours too.
/// position.play(&Move::Open(Cell::new(0, 0)))?;
/// assert_eq!(position.tiles()[Cell::new(0, 2)], Tile::Open(1));
/// assert_eq!(position.status(), Status::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Only a game's start is ever stored, so a position is stored as its [`Field`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Field", into = "Field")]
pub struct Position {
    field: Field,
    layout: Option<Rc<Layout>>,
    tiles: Grid<Tile>,
    opened: usize,
    exploded: bool,
}

impl Position {
    /// A covered board that waits for [`Move::Lay`].
    pub fn new(field: Field) -> Self {
        let tiles = Grid::filled(field.size(), Tile::BLANK);
        Self { field, layout: None, tiles, opened: 0, exploded: false }
    }

    /// The size and the count of mines.
    pub fn field(&self) -> Field {
        self.field
    }

    /// The mines, once they are laid.
    pub fn layout(&self) -> Option<&Rc<Layout>> {
        self.layout.as_ref()
    }

    /// The board as the player sees it.
    pub fn tiles(&self) -> &Grid<Tile> {
        &self.tiles
    }

    /// How many safe cells are open.
    pub(crate) fn opened(&self) -> usize {
        self.opened
    }

    /// How the game stands.
    pub fn status(&self) -> Status {
        if self.exploded {
            Status::Lost
        } else if self.opened == self.field.safe_cells() {
            Status::Won
        } else {
            Status::Playing
        }
    }

    /// The mine counter: mines less flags, and 0 after a win.
    pub fn mines_left(&self) -> i32 {
        if self.status() == Status::Won {
            return 0;
        }
        let flags = self.tiles.values().iter().filter(|&&tile| tile == Tile::FLAG).count();
        self.field.mines() as i32 - flags as i32
    }

    /// The cells that `step` would open by itself, before any flood.
    pub(crate) fn targets(&self, step: &Move) -> Vec<Cell> {
        let around = |cell, tile| {
            self.field.size().neighbours(cell).filter(move |&other| self.tiles[other] == tile)
        };
        match (step, step.cell().and_then(|cell| self.tiles.get(cell))) {
            (&Move::Open(cell), Some(&Tile::BLANK)) => vec![cell],
            (&Move::Chord(cell), Some(&Tile::Open(count)))
                if around(cell, Tile::FLAG).count() == usize::from(count) =>
            {
                around(cell, Tile::BLANK).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Opens these cells and floods from their zeros, sparing every mark.
    fn open(&mut self, mut pending: Vec<Cell>) -> Result<(), IllegalMove> {
        if pending.is_empty() {
            return Err(IllegalMove::NoEffect);
        }
        let layout = self.layout.as_ref().ok_or(IllegalMove::NoMinesYet)?;
        let size = self.field.size();
        let mut uncover = |tiles: &mut Grid<Tile>, cell| {
            let is_mine = layout.is_mine(cell);
            tiles[cell] = if is_mine { Tile::Exploded } else { Tile::Open(layout.count(cell)) };
            self.exploded |= is_mine;
            self.opened += usize::from(!is_mine);
        };
        pending.iter().for_each(|&cell| uncover(&mut self.tiles, cell));
        while let Some(cell) = pending.pop() {
            if self.tiles[cell] != Tile::Open(0) {
                continue;
            }
            visit_block(size, cell, |index| {
                if matches!(self.tiles.values()[index], Tile::BLANK) {
                    uncover(&mut self.tiles, size.cell(index));
                    pending.push(size.cell(index));
                }
            });
        }
        Ok(())
    }
}

impl Rules for Position {
    type Move = Move;
    type Error = IllegalMove;

    fn play(&mut self, step: &Move) -> Result<(), IllegalMove> {
        if self.status() != Status::Playing {
            return Err(IllegalMove::GameOver);
        }
        if step.cell().is_some_and(|cell| !self.field.size().contains(cell)) {
            return Err(IllegalMove::OffBoard);
        }
        match *step {
            Move::Lay(ref layout) => {
                if self.layout.is_some() || layout.field() != Ok(self.field) {
                    return Err(IllegalMove::Layout);
                }
                self.layout = Some(layout.clone());
            }
            Move::Open(_) | Move::Chord(_) => self.open(self.targets(step))?,
            Move::Mark(cell, mark) => match &mut self.tiles[cell] {
                Tile::Covered(old) if *old != mark => *old = mark,
                _ => return Err(IllegalMove::NoEffect),
            },
        }
        Ok(())
    }
}

impl From<Field> for Position {
    fn from(field: Field) -> Self {
        Self::new(field)
    }
}

impl From<Position> for Field {
    fn from(position: Position) -> Self {
        position.field
    }
}

impl std::error::Error for IllegalMove {}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::GameOver => "the game is over",
            Self::OffBoard => "the cell is not on the board",
            Self::Layout => "the mines don't fit the board",
            Self::NoMinesYet => "the mines are not laid yet",
            Self::NoEffect => "it changes nothing",
        })
    }
}
