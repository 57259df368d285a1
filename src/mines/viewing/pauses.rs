//! Where the time went: a game's longest pauses, and the simplest move that each one had.

use std::cmp::Reverse;

use super::Viewing;
use crate::common::{Grid, Millis};
use crate::mines::coach::{Advice, PausesJob, Reason, Risk, Sight, Step};
use crate::mines::overlay::{Annotation, Overlay};
use crate::mines::rules::{Position, Tile};

const PAUSES_LISTED: usize = 5;
/// Anything shorter is only the way to the next cell.
const SHORTEST: Millis = 250;

/// The time from one change of the board to the next. A wasted click doesn't end it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::mines) struct Pause {
    /// The study's cursor while it lasted.
    pub cursor: usize,
    pub from: Millis,
    pub length: Millis,
}

/// What a player has to see to find a move, from the easiest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::mines) enum Pattern {
    OneNumber,
    /// A pattern such as `1-2-1`. `reduced`: only once the known mines are taken off.
    Named {
        name: &'static str,
        reduced: bool,
    },
    TwoNumbers,
    ManyNumbers,
    MineCount,
    /// Nothing was safe. It has the risk of the best guess.
    Guess(Risk),
}

impl Viewing {
    /// The longest first.
    pub fn pauses(&self) -> Vec<Pause> {
        let moves = self.playback.clicks.iter().filter(|click| !click.wasted);
        let mut pauses: Vec<_> = (moves.clone().zip(moves.skip(1)))
            .map(|(last, next)| Pause {
                cursor: last.cursor,
                from: last.time,
                length: next.time - last.time,
            })
            .filter(|pause| pause.length >= SHORTEST)
            .collect();
        pauses.sort_by_key(|pause| Reverse(pause.length));
        pauses.truncate(PAUSES_LISTED);
        pauses
    }

    pub fn pauses_job(&self, pauses: &[Pause]) -> PausesJob {
        let study = self.study();
        let sight = |pause: &Pause| self.sight(study.clone().at(pause.cursor).position());
        PausesJob(pauses.iter().map(sight).collect())
    }

    /// It leaves wrong flags out, since the coach would turn to those before the simplest move.
    pub fn sight(&self, position: &Position) -> Sight {
        let tiles = Grid::from_fn(self.size(), |cell| match position.tiles()[cell] {
            Tile::Covered(_) if self.board.is_safe(cell) => Tile::BLANK,
            tile => tile,
        });
        Sight { tiles, ..Sight::of(position) }
    }
}

impl Pattern {
    /// A proof goes by the name of its hardest step.
    pub fn of(advice: &Advice) -> Option<Self> {
        match advice {
            Advice::Safe(steps) => steps.iter().map(Self::of_step).max(),
            Advice::Guess(guess) if guess.risk == Risk::Safe => Some(Self::ManyNumbers),
            Advice::Guess(guess) => Some(Self::Guess(guess.risk)),
            Advice::Finished => None,
        }
    }

    pub fn of_step(step: &Step) -> Self {
        match step.reason {
            Reason::Full { .. } | Reason::AllFull | Reason::Satisfied { .. } => Self::OneNumber,
            Reason::Subset { first, second, shared: 1 } => {
                Self::Named { name: "1-1", reduced: (first, second) != (1, 1) }
            }
            Reason::Overlap { first, second, shared: 1 } if step.mines.len() == 1 => {
                Self::Named { name: "1-2", reduced: (first, second) != (1, 2) }
            }
            Reason::Subset { .. } | Reason::Overlap { .. } => Self::TwoNumbers,
            Reason::OneTwoOne { reduced } => Self::Named { name: "1-2-1", reduced },
            Reason::OneTwoTwoOne { reduced } => Self::Named { name: "1-2-2-1", reduced },
            Reason::Together => Self::ManyNumbers,
            Reason::AllFound | Reason::CountUsedUp { .. } | Reason::Count { .. } => Self::MineCount,
        }
    }
}

impl Overlay {
    /// The numbers of the hardest steps, the mines that the proof finds and the cells that it frees.
    pub fn of_simplest(advice: &Advice) -> Self {
        let mut overlay = Self::default();
        match advice {
            Advice::Safe(steps) => {
                for step in steps {
                    overlay.annotate(&step.mines, Annotation::Mine);
                    overlay.annotate(&step.safe, Annotation::Safe);
                }
                let name = Pattern::of(advice);
                for step in steps.iter().filter(|step| Some(Pattern::of_step(step)) == name) {
                    overlay.annotate(&step.numbers, Annotation::Clue);
                }
            }
            Advice::Guess(guess) => overlay.annotate(&[guess.cell], Annotation::Target),
            Advice::Finished => {}
        }
        overlay
    }
}
