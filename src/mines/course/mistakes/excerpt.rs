//! A moment of a game, and the small board that stands for it on a card.

use crate::common::{Cell, Size};
use crate::mines::coach::{Means, Odds, Risk, Sight, Step};
use crate::mines::course::Lesson;
use crate::mines::course::cut::{Window, diagram, exhaust, flag};
use crate::mines::course::diagram::{Diagram, LONGEST_SIDE};
use crate::mines::course::idea::proof;
use crate::mines::rules::{Position, Status, Tile};
use crate::mines::viewing::Viewing;

/// The sides of the cuts that are tried, in order of preference.
const SIDES: [u8; 4] = [7, 9, 5, LONGEST_SIDE];

pub(super) struct Moment {
    position: Position,
    /// The coach's proof of the simplest move. It is empty if nothing was safe.
    proof: Vec<Step>,
    pub lesson: Option<Lesson>,
    odds: Odds,
    /// The cell that was wrongly opened.
    clicked: Option<Cell>,
}

/// How true a cut is to the moment. The fields are in order of importance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    /// Its simplest move was safe on the whole board too. Where nothing was safe, it has none.
    has_a_true_move: bool,
    has_the_lesson: bool,
    has_the_click: bool,
    /// Its rim proves nothing that the whole board didn't.
    adds_nothing: bool,
}

impl Likeness {
    const PERFECT: Self = Self {
        has_a_true_move: true,
        has_the_lesson: true,
        has_the_click: true,
        adds_nothing: true,
    };
}

impl Moment {
    /// It is `None` while nothing is open, since there is nothing to reason from.
    pub fn at(viewing: &Viewing, cursor: usize) -> Option<Self> {
        let mut timeline = viewing.playback.timeline.clone();
        timeline.seek(cursor);
        let position = Some(timeline.position().clone()).filter(|it| it.opened() > 0)?;
        let sight = viewing.sight(&position);
        let (proof, lesson) = simplest_move(&sight);
        Some(Self { position, proof, lesson, odds: Odds::of(&sight).ok()?, clicked: None })
    }

    /// The moment before a wrong click. Of a chord's cells, the riskiest counts.
    pub fn of_click(viewing: &Viewing, cursor: usize) -> Option<Self> {
        let moment = Self::at(viewing, cursor)?;
        let targets = moment.position.targets(viewing.playback.timeline.moves().get(cursor)?);
        let clicked = targets.into_iter().max_by_key(|&cell| moment.odds.risk(cell));
        Some(Self { clicked, ..moment })
    }

    /// Whether the same deduction was waiting at both.
    pub fn has_the_move_of(&self, other: &Self) -> bool {
        let last_steps = self.proof.last().zip(other.proof.last());
        last_steps.is_some_and(|(ours, theirs)| ours.safe.iter().any(|it| theirs.safe.contains(it)))
    }

    pub fn excerpt(&self) -> Option<Diagram> {
        diagram(&self.truest()?.1)
    }

    /// The truest cut, of those around the click and those around the simplest move.
    fn truest(&self) -> Option<(Likeness, Position)> {
        let last = self.proof.last();
        let numbers = last.map(|step| step.numbers.clone());
        let safe = last.and_then(|step| step.safe.first().copied());
        let places = [self.clicked.map(|it| vec![it]), numbers, safe.map(|it| vec![it])];
        let places = places.iter().flatten().filter(|cells| !cells.is_empty());
        let board = self.position.field().size();
        let windows = SIDES.into_iter().flat_map(|side| {
            let around =
                move |cells: &Vec<_>| Window::all_around(cells, Size::new(side, side), board);
            places.clone().flat_map(around)
        });
        let mut best: Option<(Likeness, Position)> = None;
        for (likeness, cut) in windows.filter_map(|window| self.cut(window)) {
            if best.as_ref().is_none_or(|(most, _)| likeness > *most) {
                best = Some((likeness, cut));
            }
            if likeness == Likeness::PERFECT {
                break;
            }
        }
        best
    }

    /// It is `None` if the cut would make the wrong click a right one.
    fn cut(&self, window: Window) -> Option<(Likeness, Position)> {
        let mut cut = window.cut(&self.position)?;
        if self.lesson != Some(Lesson::OneNumber) {
            exhaust(&mut cut, Means::OneNumber);
        }
        let odds = Odds::of(&Sight::of(&cut)).ok()?;
        let cells = cut.field().size().cells();
        let was_flagged = |cell| self.position.tiles()[window.on_board(cell)] == Tile::FLAG;
        flag(&mut cut, cells.filter(|&it| was_flagged(it) && odds.risk(it) == Risk::Mine));

        let clicked = self.clicked.and_then(|cell| window.find(cell));
        let safe: Vec<Cell> = odds.safe_cells().collect();
        let is_excused = clicked.is_some_and(|cell| odds.risk(cell) == Risk::Safe);
        if is_excused || cut.status() != Status::Playing || safe.is_empty() != self.proof.is_empty()
        {
            return None;
        }
        let (proof, lesson) = simplest_move(&Sight::of(&cut));
        let was_safe = |&cell: &Cell| self.odds.risk(window.on_board(cell)) == Risk::Safe;
        let is_as_wrong = |cell| {
            (odds.risk(cell) == Risk::Mine) == (self.odds.risk(window.on_board(cell)) == Risk::Mine)
        };
        let likeness = Likeness {
            has_a_true_move: proof.last().is_none_or(|step| step.safe.iter().all(was_safe)),
            has_the_lesson: lesson == self.lesson,
            has_the_click: self.clicked.is_none() || clicked.is_some(),
            adds_nothing: safe.iter().all(was_safe) && clicked.is_none_or(is_as_wrong),
        };
        Some((likeness, cut))
    }
}

/// The proof of the simplest move, and the lesson that teaches it.
fn simplest_move(sight: &Sight) -> (Vec<Step>, Option<Lesson>) {
    if Means::MineCount.safe_cells(sight).is_empty() {
        return (Vec::new(), Some(Lesson::Guessing));
    }
    let proof = proof(sight);
    let lesson = Lesson::of_proof(&proof);
    (proof, lesson)
}
