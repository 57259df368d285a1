//! Whether a move is right, and what is wrong with one that isn't.

use super::clues::{Claim, Clues, Grounds};
use super::exercise::{Exercise, Task, flag};
use crate::common::{Cell, Grid};
use crate::mines::coach::Risk;
use crate::mines::gesture::Press;
use crate::mines::reducer::Intent;
use crate::mines::rules::{Move, Position, Tile};

/// A guess is wrong if it is this many points riskier than the safest. Nobody can see less.
pub(super) const GUESS_MARGIN: u8 = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::mines) enum Miss {
    /// The move went against something that is proven.
    Proven(Claim, Grounds),
    /// It went against something that is true of this layout, which fits every clue.
    Possible(Claim, Vec<Cell>),
    /// A guess with this risk, where the `safest` cell has only the `lowest`.
    Riskier { risk: Risk, safest: Cell, lowest: Risk },
    /// A cell with this risk is in no 50/50 that has to be guessed.
    NoFiftyFifty(Risk),
    /// A safe cell was opened by itself, where the task is to chord.
    NoChord,
    /// A chord on a number that lacks flags.
    TooFewFlags { number: u8 },
}

impl Exercise {
    /// It is `None` for a move that is no try.
    pub(in crate::mines) fn judge(
        &self,
        position: &Position,
        tried: &Move,
    ) -> Option<Result<(), Miss>> {
        let cell = tried.cell()?;
        match (tried, *position.tiles().get(cell)?) {
            (Move::Chord(_), Tile::Open(number)) => self.judge_chord(position, cell, number),
            (Move::Open(_), Tile::BLANK) => Some(self.judge_open(&self.clues(position), cell)),
            (Move::Mark(_, Some(_)), Tile::BLANK) => match self.task {
                Task::Begin => None,
                _ if self.task.points_with(tried) => Some(Ok(())),
                _ => Some(prove(&self.clues(position), Claim { cell, is_mine: true })),
            },
            _ => None,
        }
    }

    /// Every flag is proven, so a chord that opens anything is safe.
    fn judge_chord(&self, position: &Position, cell: Cell, number: u8) -> Option<Result<(), Miss>> {
        if !position.targets(&Move::Chord(cell)).is_empty() {
            return (!self.task.is_pointing()).then_some(Ok(()));
        }
        let mut around = position.field().size().neighbours(cell);
        let is_meant = self.task == Task::Chord
            && around.any(|neighbour| position.tiles()[neighbour] == Tile::BLANK);
        is_meant.then_some(Err(Miss::TooFewFlags { number }))
    }

    fn judge_open(&self, clues: &Clues, cell: Cell) -> Result<(), Miss> {
        let safe = Claim { cell, is_mine: false };
        let risk_in = |risks: &Grid<Option<Risk>>| risks[cell].expect("the cell is covered");
        match &self.task {
            Task::Begin => Ok(()),
            Task::Chord => prove(clues, safe).and(Err(Miss::NoChord)),
            Task::FiftyFifty(cells) if cells.contains(&cell) => Ok(()),
            Task::FiftyFifty(_) => {
                refute(clues, safe).and(refute(clues, safe.opposite()))?;
                Err(Miss::NoFiftyFifty(risk_in(&clues.risks())))
            }
            Task::Guess => {
                refute(clues, safe)?;
                let risks = clues.risks();
                let (safest, lowest) = safest(&risks).expect("the cell is covered");
                let risk = risk_in(&risks);
                let is_near = risk.percent() < lowest.percent() + GUESS_MARGIN;
                if is_near { Ok(()) } else { Err(Miss::Riskier { risk, safest, lowest }) }
            }
            _ => prove(clues, safe),
        }
    }
}

impl Press {
    /// What it tries in an exercise, where a flag stays and there is no "?".
    pub(in crate::mines) fn tried_on(self, position: &Position) -> Option<Move> {
        let is_open = matches!(position.tiles().get(self.cell)?, Tile::Open(_));
        match (self.intent, is_open) {
            (Intent::Mark, true) | (Intent::Chord, false) => None,
            (_, true) => Some(Move::Chord(self.cell)),
            (Intent::Open, false) => Some(Move::Open(self.cell)),
            (Intent::Mark | Intent::MarkOrChord, false) => Some(flag(self.cell)),
        }
    }
}

/// It fails unless the claim is proven.
fn prove(clues: &Clues, claim: Claim) -> Result<(), Miss> {
    refute(clues, claim)?;
    let opposite = claim.opposite();
    clues.layout_with(opposite).map_or(Ok(()), |mines| Err(Miss::Possible(opposite, mines)))
}

/// It fails if the claim is proven false.
fn refute(clues: &Clues, claim: Claim) -> Result<(), Miss> {
    let opposite = claim.opposite();
    if clues.proves(opposite) {
        Err(Miss::Proven(opposite, clues.grounds(opposite)))
    } else {
        Ok(())
    }
}

pub(super) fn safest(risks: &Grid<Option<Risk>>) -> Option<(Cell, Risk)> {
    risks.iter().filter_map(|(cell, &risk)| Some((cell, risk?))).min_by_key(|&(_, risk)| risk)
}
