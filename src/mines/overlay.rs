//! What a board draws over a position. It is a pure function of the game, of what the player has
//! asked for and of the coach's answer.

use super::coach::{Advice, BadFlag, Hint, Risk, Sight, Step};
use super::help::Stage;
use super::look::{Face, Turn};
use super::reducer::Game;
use super::rules::{Mark, Tile};
use crate::common::{Cell, Grid};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Overlay {
    /// The odds of each covered cell.
    pub risks: Option<Grid<Option<Risk>>>,
    /// Of two on one cell, the later shows.
    pub annotations: Vec<(Cell, Annotation)>,
    /// How far the hint that it draws has come.
    pub stage: Option<Stage>,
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
    /// A "?" on a cell that the hint has said to open.
    pub blocked: Option<Cell>,
    /// How the board lies, for the words that name a cell.
    pub turn: Turn,
    flags: Vec<Cell>,
    mines: u16,
}

/// The way from the mine counter, which trusts flags, to the mines that a proof has yet to place.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Reckoning {
    pub counter: i32,
    /// Proven mines without a flag, to take off.
    pub unflagged: Vec<Cell>,
    /// Flags that the proof doesn't count on, to add back.
    pub unproven: Vec<Cell>,
}

impl ShownHint {
    pub fn new(hint: &Hint, stage: Stage, sight: &Sight, turn: Turn) -> Self {
        let is_flag = |cell: &Cell| sight.tiles[*cell] == Tile::FLAG;
        let mut shown = Self {
            advice: hint.advice.clone(),
            stage,
            bad_flag: hint.flag.filter(|&bad| is_flag(&flag_cell(bad))),
            blocked: None,
            turn,
            flags: sight.tiles.size().cells().filter(is_flag).collect(),
            mines: sight.mines,
        };
        let wrong = hint.flag.filter(|bad| matches!(bad, BadFlag::Wrong { .. })).map(flag_cell);
        let is_question = |cell: &Cell| sight.tiles[*cell] == Tile::Covered(Some(Mark::Question));
        shown.blocked = wrong.iter().chain(shown.cells_to_open()).copied().find(is_question);
        shown
    }

    /// For a step by the mine count. It goes by the flags as they are now, as the counter does.
    pub fn reckoning(&self, step: &Step) -> Option<Reckoning> {
        let without = |cells: &[Cell], others: &[Cell]| {
            cells.iter().copied().filter(|cell| others.binary_search(cell).is_err()).collect()
        };
        step.reason.counts_mines().then(|| Reckoning {
            counter: i32::from(self.mines) - self.flags.len() as i32,
            unflagged: without(&step.known, &self.flags),
            unproven: without(&self.flags, &step.known),
        })
    }

    fn cells_to_open(&self) -> &[Cell] {
        match (&self.advice, self.step()) {
            (Advice::Guess(guess), _) => std::slice::from_ref(&guess.cell),
            (_, Some(step)) => &step.safe,
            _ => &[],
        }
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
        let stage = hint.map(|hint| hint.stage);
        let mut overlay = Self { risks: risks.cloned(), annotations: Vec::new(), stage };
        let Some(hint) = hint else { return overlay };
        overlay.annotate(hint.blocked.as_slice(), Annotation::BadFlag);
        if let Advice::Guess(guess) = hint.advice {
            overlay.annotate(&[guess.cell], Annotation::Target);
        } else if let Some(step) = hint.step() {
            // A count rests on every mine, so it draws only those that the counter has wrong.
            if let Some(Reckoning { unflagged, unproven, .. }) = hint.reckoning(step) {
                overlay.annotate(&unflagged, Annotation::Mine);
                overlay.annotate(&unproven, Annotation::Among);
            } else {
                overlay.annotate(&step.known, Annotation::Mine);
            }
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

    /// The cells to scroll into view, the one that matters most last. With none annotated, they
    /// are the mines that ended the game.
    pub fn cells_to_show(&self, faces: &Grid<Face>) -> Vec<Cell> {
        // A proof goes before a bad flag, which may lie far from it.
        let shows_proof = matches!(self.stage, Some(Stage::Why | Stage::Step(_)));
        let annotated = self.annotations.iter();
        let annotated =
            annotated.filter(|(_, kind)| !(shows_proof && *kind == Annotation::BadFlag));
        let exploded = faces.iter().filter(|&(_, &face)| face == Face::Exploded);
        let exploded = exploded.filter(|_| self.annotations.is_empty()).map(|(cell, _)| cell);
        annotated.map(|&(cell, _)| cell).chain(exploded).collect()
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

    fn shown(asked: &Sight, now: &Sight, stage: Stage) -> ShownHint {
        ShownHint::new(&coach::hint(asked).unwrap(), stage, now, Turn::None)
    }

    /// The cells with one annotation, for a hint that was asked on one board and shows on another.
    fn annotated(asked: &str, now: &str, stage: Stage, wanted: Annotation) -> Vec<Cell> {
        let sight = |rows: &str| Sight::parse(rows.split('/'), 2).unwrap();
        let hint = shown(&sight(asked), &sight(now), stage);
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

    #[test]
    fn a_question_mark_is_pointed_out_once_the_hint_has_named_its_cell() {
        let sight = |rows: &str| Sight::parse(rows.split('/'), 2).unwrap();
        let (mut now, safe) = (sight(".../121"), Cell::new(0, 1));
        now.tiles[safe] = Tile::Covered(Some(Mark::Question));
        assert_eq!(shown(&sight(".F./121"), &now, Stage::Whether).blocked, Some(safe));
        assert_eq!(shown(&now, &now, Stage::Where).blocked, None);
        assert_eq!(shown(&now, &now, Stage::Why).blocked, Some(safe));
    }

    #[test]
    fn a_count_is_reckoned_from_the_counter_whatever_is_flagged_since() {
        let sight = |row| Sight::parse([row], 2).unwrap();
        let reckoned = |now| {
            let hint = shown(&sight("1...1..."), &sight(now), Stage::Why);
            let sum = hint.reckoning(hint.step().unwrap()).unwrap();
            (sum.counter, sum.unflagged.len(), sum.unproven.len())
        };
        assert_eq!(reckoned("1...1..."), (2, 1, 0));
        assert_eq!(reckoned("1F..1..."), (1, 0, 0));
        assert_eq!(reckoned("1..F1F.F"), (-1, 1, 3));
    }
}
