//! What a board draws over a position. It is a pure function of the game, of what the player has
//! asked for and of the coach's answer.

use super::coach::{Advice, BadFlag, Hint, Risk, Sight, Step};
use super::help::Stage;
use super::reducer::Game;
use super::rules::Tile;
use crate::common::{Cell, Grid};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Overlay {
    /// The odds of each covered cell.
    pub risks: Option<Grid<Option<Risk>>>,
    /// Of two on one cell, the later shows.
    pub annotations: Vec<(Cell, Annotation)>,
}

/// A ring or a sign on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Annotation {
    /// The safe cell to begin on.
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

/// A hint, as much of it as has been asked for, on the board as it is now.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct ShownHint {
    pub advice: Advice,
    pub stage: Stage,
    /// A misleading flag, for as long as the player leaves it there.
    pub bad_flag: Option<BadFlag>,
}

impl ShownHint {
    pub fn new(hint: &Hint, stage: Stage, sight: &Sight) -> Self {
        let bad_flag = hint.flag.filter(|&bad| sight.tiles[flag_cell(bad)] == Tile::FLAG);
        Self { advice: hint.advice.clone(), stage, bad_flag }
    }

    /// The step of the proof that is drawn, once the proof shows.
    pub fn step(&self) -> Option<&Step> {
        let Advice::Safe(steps) = &self.advice else { return None };
        self.stage.step(steps.len()).map(|step| &steps[step])
    }

    /// The numbers that a proof's conclusion rests on. There are none if the mine count settles it.
    pub fn clues(&self) -> &[Cell] {
        match &self.advice {
            Advice::Safe(steps) => steps.last().map_or(&[], |last| &last.numbers),
            Advice::Guess(_) | Advice::Finished => &[],
        }
    }
}

impl Overlay {
    /// The coach's answers, on any position.
    pub fn of_help(hint: Option<&ShownHint>, risks: Option<&Grid<Option<Risk>>>) -> Self {
        let mut overlay = Self { risks: risks.cloned(), annotations: Vec::new() };
        let Some(hint) = hint else { return overlay };
        if let Advice::Guess(guess) = hint.advice {
            overlay.annotate(&[guess.cell], Annotation::Target);
        } else if let Some(step) = hint.step() {
            overlay.annotate(&step.known, Annotation::Mine);
            overlay.annotate(&step.among, Annotation::Among);
            overlay.annotate(&step.mines, Annotation::Mine);
            overlay.annotate(&step.safe, Annotation::Safe);
            overlay.annotate(&step.numbers, Annotation::Clue);
        } else if hint.stage == Stage::Where {
            overlay.annotate(hint.clues(), Annotation::Clue);
        }
        overlay.annotate(hint.bad_flag.map(flag_cell).as_slice(), Annotation::BadFlag);
        overlay
    }

    /// Adds the game's safe start, until something is open.
    pub fn with_start(mut self, game: &Game) -> Self {
        self.annotate(game.start_cell().as_slice(), Annotation::Start);
        self
    }

    pub fn annotate(&mut self, cells: &[Cell], annotation: Annotation) {
        self.annotations.extend(cells.iter().map(|&cell| (cell, annotation)));
    }

    /// The cell to scroll into view.
    pub fn last_annotated(&self) -> Option<Cell> {
        self.annotations.last().map(|&(cell, _)| cell)
    }
}

fn flag_cell(bad: BadFlag) -> Cell {
    let (BadFlag::Wrong { flag } | BadFlag::Surplus { flag, .. } | BadFlag::Unproven { flag, .. }) =
        bad;
    flag
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mines::coach;

    /// The cells with one annotation, for a hint that was asked on one board and shows on another.
    fn annotated(asked: &str, now: &str, stage: Stage, wanted: Annotation) -> Vec<Cell> {
        let sight = |rows: &str| Sight::parse(rows.split('/'), 2).unwrap();
        let hint = ShownHint::new(&coach::hint(&sight(asked)).unwrap(), stage, &sight(now));
        let annotations = Overlay::of_help(Some(&hint), None).annotations.into_iter();
        annotations.filter(|&(_, annotation)| annotation == wanted).map(|(cell, _)| cell).collect()
    }

    #[test]
    fn a_hint_gives_away_no_more_than_its_stage() {
        let drawn = |stage, annotation| annotated(".../121/000", ".../121/000", stage, annotation);
        assert_eq!(drawn(Stage::Whether, Annotation::Clue), []);
        assert!(drawn(Stage::Where, Annotation::Clue).contains(&Cell::new(1, 1)));
        assert_eq!(drawn(Stage::Where, Annotation::Safe), []);
        assert_eq!(drawn(Stage::Why, Annotation::Safe), [Cell::new(0, 1)]);
    }

    #[test]
    fn a_wrong_flag_is_pointed_out_until_it_is_removed() {
        let bad = |now| annotated(".F./121/000", now, Stage::Whether, Annotation::BadFlag);
        assert_eq!(bad(".F./121/000"), [Cell::new(0, 1)]);
        assert_eq!(bad(".../121/000"), []);
    }
}
