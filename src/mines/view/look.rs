//! What each cell shows. A hidden mine never gets this far.

use yew::Html;

use crate::common::{Cell, Grid};
use crate::mines::coach::Risk;
use crate::mines::rules::{Mark, Position, Status, Tile};

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Look {
    pub face: Face,
    pub accent: Option<Accent>,
    pub risk: Option<Risk>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Face {
    Covered,
    Flag,
    Question,
    Open(u8),
    /// A safe cell that only the end of the game uncovered.
    Revealed(u8),
    WrongFlag(u8),
    Mine,
    FlaggedMine,
    Exploded,
}

impl From<Tile> for Face {
    fn from(tile: Tile) -> Self {
        match tile {
            Tile::Covered(None) => Self::Covered,
            Tile::Covered(Some(Mark::Flag)) => Self::Flag,
            Tile::Covered(Some(Mark::Question)) => Self::Question,
            Tile::Open(count) => Self::Open(count),
            Tile::Exploded => Self::Exploded,
        }
    }
}

/// A ring or a sign over a cell.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Accent {
    Pressed,
    Start,
    /// Where to look, or a number that a proof reasons from.
    Clue,
    /// The covered cells that a proof speaks of and leaves undecided.
    Among,
    Mine,
    Safe,
    /// A guess, or the click under review.
    Target,
    BadFlag,
}

/// What the coach adds to the page.
#[derive(Default)]
pub(super) struct Remarks {
    /// Of two accents on one cell, the later shows.
    pub accents: Vec<(Cell, Accent)>,
    pub panel: Vec<Html>,
    /// For a screen reader, in place of the last move.
    pub spoken: Option<String>,
}

impl Remarks {
    pub fn accent(&mut self, cells: &[Cell], accent: Accent) {
        self.accents.extend(cells.iter().map(|&cell| (cell, accent)));
    }

    /// The cell to scroll to.
    pub fn spotlight(&self) -> Option<Cell> {
        self.accents.last().map(|&(cell, _)| cell)
    }

    pub fn draw(&self, faces: &Grid<Face>, risks: Option<&Grid<Option<Risk>>>) -> Grid<Look> {
        let mut looks = Grid::from_fn(faces.size(), |cell| Look {
            face: faces[cell],
            accent: None,
            risk: risks.and_then(|risks| risks[cell]),
        });
        for &(cell, accent) in &self.accents {
            looks[cell].accent = Some(accent);
        }
        looks
    }
}

/// A win flags the mines that are left, and a loss uncovers everything.
pub(super) fn faces(position: &Position) -> Grid<Face> {
    let status = position.status();
    let revealed = position.layout().filter(|_| status == Status::Lost);
    Grid::from_fn(position.field().size(), |cell| match (position.tiles()[cell], revealed) {
        (Tile::Covered(mark), Some(layout)) => {
            match (layout.is_mine(cell), mark == Some(Mark::Flag)) {
                (true, true) => Face::FlaggedMine,
                (true, false) => Face::Mine,
                (false, true) => Face::WrongFlag(layout.count(cell)),
                (false, false) => Face::Revealed(layout.count(cell)),
            }
        }
        (Tile::Covered(_), _) if status == Status::Won => Face::Flag,
        (tile, _) => tile.into(),
    })
}
