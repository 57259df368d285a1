//! What each cell shows. A board is given only this, so a hidden mine never reaches the page.

mod turn;

pub(super) use self::turn::{Turn, is_large};
use super::coach::Risk;
use super::gesture::{Pending, Press};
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

/// The faces under an overlay of the same board, with what a `pending` press would do: the cells
/// that it would open are pushed down, and a long press shows its mark. `questions`: a flag turns
/// into "?".
pub(super) fn looks(
    faces: &Grid<Face>,
    overlay: &Overlay,
    pending: Option<Pending>,
    questions: bool,
) -> Grid<Look> {
    let mut looks = faces.map(|&face| Look::from(face));
    for (cell, &risk) in overlay.risks.iter().flat_map(Grid::iter) {
        looks[cell].risk = risk;
    }
    for &(cell, annotation) in &overlay.annotations {
        looks[cell].annotation = Some(annotation);
    }
    match pending {
        Some(Pending { press: Press { intent: Intent::Mark, cell }, is_long }) => {
            if let Some(&face) = faces.get(cell).filter(|_| is_long) {
                looks[cell].face = marked(face, questions);
            }
        }
        Some(Pending { press, .. }) => {
            pushed_down(faces, press).for_each(|cell| looks[cell] = Face::Pressed.into());
        }
        None => {}
    }
    looks
}

fn marked(face: Face, questions: bool) -> Face {
    match face {
        Face::Covered => Face::Flag,
        Face::Flag if questions => Face::Question,
        Face::Flag | Face::Question => Face::Pressed,
        _ => face,
    }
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

    fn held(intent: Intent, column: u8, is_long: bool) -> Vec<Face> {
        let pending = Pending { press: Press { intent, cell: Cell::new(0, column) }, is_long };
        let looks = looks(&played("*..*", "o0,1 f0,0"), &Overlay::default(), Some(pending), true);
        looks.values().iter().map(|look| look.face).collect()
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
        assert_eq!(held(Intent::Open, 1, false), [Flag, Open(1), Pressed, Covered]);
        assert_eq!(held(Intent::Mark, 1, false), [Flag, Open(1), Covered, Covered]);
    }

    #[test]
    fn a_long_press_shows_the_mark_that_it_will_leave() {
        use Face::*;
        assert_eq!(held(Intent::Mark, 3, true), [Flag, Open(1), Covered, Flag]);
        assert_eq!(held(Intent::Mark, 0, true), [Question, Open(1), Covered, Covered]);
    }
}
