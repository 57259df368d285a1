//! A board in play: what is open, what is marked and how the game stands.

use std::fmt;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::layout::visit_block;
use super::{Field, Layout, Move};
use crate::common::{Cell, Grid, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Mark {
    Flag,
    Question,
}

/// A cell as the player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Tile {
    Covered(Option<Mark>),
    /// A safe cell, with the number of mines that touch it.
    Open(u8),
    /// A mine that was opened. One chord can open several.
    Exploded,
}

impl Tile {
    pub const BLANK: Self = Self::Covered(None);
    pub const FLAG: Self = Self::Covered(Some(Mark::Flag));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Playing,
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum IllegalMove {
    GameOver,
    OffBoard,
    /// The mines are already laid, or these don't fit the field.
    Layout,
    NoMinesYet,
    NoEffect,
}

/// Only a game's start is ever stored, so a position is stored as its [`Field`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Field", into = "Field")]
pub(crate) struct Position {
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

    pub fn field(&self) -> Field {
        self.field
    }

    pub fn layout(&self) -> Option<&Rc<Layout>> {
        self.layout.as_ref()
    }

    pub fn tiles(&self) -> &Grid<Tile> {
        &self.tiles
    }

    /// How many safe cells are open.
    pub fn opened(&self) -> usize {
        self.opened
    }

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
    pub fn targets(&self, step: &Move) -> Vec<Cell> {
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
