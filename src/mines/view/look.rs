//! What each cell shows. A hidden mine never gets this far.

use yew::prelude::*;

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

/// What the coach draws on the board, and says of it.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Overlay {
    /// An earlier position, in place of the game's.
    pub faces: Option<Grid<Face>>,
    pub risks: Option<Grid<Option<Risk>>>,
    /// Of two accents on one cell, the later shows.
    pub accents: Vec<(Cell, Accent)>,
    /// For a screen reader, in place of the last move.
    pub spoken: Option<String>,
    /// For a screen reader, after the last move.
    pub verdict: String,
}

/// Keeps `overlay` on the board for as long as the calling component is on the page.
#[hook]
pub(super) fn use_overlay(overlay: Overlay, on_overlay: &Callback<Overlay>) {
    let (show, clear) = (on_overlay.clone(), on_overlay.clone());
    use_effect_with(overlay, move |overlay| show.emit(overlay.clone()));
    use_effect_with((), move |()| move || clear.emit(Overlay::default()));
}

impl Overlay {
    pub fn accent(&mut self, cells: &[Cell], accent: Accent) {
        self.accents.extend(cells.iter().map(|&cell| (cell, accent)));
    }

    /// The cell to scroll to.
    pub fn spotlight(&self) -> Option<Cell> {
        self.accents.last().map(|&(cell, _)| cell)
    }

    /// An overlay arrives a render after its position, so it may be of another size for a moment.
    pub fn draw(&self, faces: &Grid<Face>) -> Grid<Look> {
        let faces = self.faces.as_ref().unwrap_or(faces);
        let mut looks = faces.map(|&face| Look { face, accent: None, risk: None });
        if let Some(risks) = self.risks.as_ref().filter(|risks| risks.size() == faces.size()) {
            risks.iter().for_each(|(cell, &risk)| looks[cell].risk = risk);
        }
        for &(cell, accent) in self.accents.iter().filter(|(cell, _)| faces.size().contains(*cell))
        {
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
