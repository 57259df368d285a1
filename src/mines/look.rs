//! What each cell shows. A board is given only this, so a hidden mine never reaches the page.

use super::coach::Risk;
use super::gesture::Press;
use super::overlay::{Annotation, Overlay};
use super::reducer::Intent;
use super::rules::{Mark, Position, Status, Tile};
use crate::common::{Cell, Grid};

/// A cell's face, with all that is drawn over it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Look {
    pub face: Face,
    pub annotation: Option<Annotation>,
    pub risk: Option<Risk>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Face {
    Covered,
    /// Covered, under a button or a finger that is still down.
    Pressed,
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

impl From<Face> for Look {
    fn from(face: Face) -> Self {
        Self { face, annotation: None, risk: None }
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

/// The faces under an overlay of the same board, with the cells that `held` would open pushed down.
pub(super) fn looks(faces: &Grid<Face>, overlay: &Overlay, held: Option<Press>) -> Grid<Look> {
    let mut looks = faces.map(|&face| Look::from(face));
    for (cell, &risk) in overlay.risks.iter().flat_map(Grid::iter) {
        looks[cell].risk = risk;
    }
    for &(cell, annotation) in &overlay.annotations {
        looks[cell].annotation = Some(annotation);
    }
    for cell in held.into_iter().flat_map(|press| pushed_down(faces, press)) {
        looks[cell] = Face::Pressed.into();
    }
    looks
}

fn pushed_down(faces: &Grid<Face>, Press { intent, cell }: Press) -> impl Iterator<Item = Cell> {
    let is_chord = intent == Intent::Chord || matches!(faces.get(cell), Some(Face::Open(_)));
    let around = faces.size().neighbours(cell).filter(move |_| is_chord);
    around.chain([cell]).filter(|&cell| faces.get(cell) == Some(&Face::Covered))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::Timeline;
    use crate::mines::rules::{Layout, Move};

    fn played(layout: &str, moves: &str) -> Grid<Face> {
        let start = Position::new(Layout::parse(layout).unwrap().field().unwrap());
        let moves = format!("l{layout} {moves}");
        let moves = moves.split(' ').map(|text| Move::try_from(text.to_owned()).unwrap());
        faces(Timeline::replay(start, moves).unwrap().position())
    }

    #[test]
    fn only_a_loss_shows_the_mines() {
        use Face::*;
        let playing = played(".**.*.", "o0,0 f0,2 f0,3");
        assert_eq!(playing.values(), [Open(1), Covered, Flag, Flag, Covered, Covered]);
        let lost = played(".**.*.", "o0,0 f0,2 f0,3 o0,1");
        assert_eq!(
            lost.values(),
            [Open(1), Exploded, FlaggedMine, WrongFlag(2), Mine, Revealed(1)]
        );
    }

    #[test]
    fn a_press_on_a_number_pushes_down_its_unmarked_neighbours() {
        use Face::*;
        let held = Press { intent: Intent::Open, cell: Cell::new(0, 1) };
        let looks = looks(&played("*..*", "o0,1 f0,0"), &Overlay::default(), Some(held));
        assert_eq!(looks.map(|look| look.face).values(), [Flag, Open(1), Pressed, Covered]);
    }
}
