//! What the coach says, as plain data that a view can show without arithmetic.

use serde::{Deserialize, Serialize};

use crate::common::{Cell, Grid};

/// The chance that a cell holds a mine. Rounding never turns a possibility into a certainty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Risk {
    Safe,
    /// From 1 to 99.
    Percent(u8),
    Mine,
}

impl Risk {
    pub fn of(probability: f64) -> Self {
        match probability {
            0.0 => Self::Safe,
            1.0 => Self::Mine,
            _ => Self::Percent(((probability * 100.0).round() as u8).clamp(1, 99)),
        }
    }

    /// 0 only if safe, and 100 only if a mine.
    pub fn percent(self) -> u8 {
        match self {
            Self::Safe => 0,
            Self::Percent(percent) => percent,
            Self::Mine => 100,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RiskMap {
    /// `None` where a cell is open.
    pub risks: Grid<Option<Risk>>,
    /// If not, the percentages are estimates. `Safe` and `Mine` are proven either way.
    pub exact: bool,
    /// A safe cell, or else the best guess.
    pub best: Option<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Hint {
    pub advice: Advice,
    pub flag: Option<BadFlag>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Advice {
    /// A proof, never empty. The last step finds the safe cells; those before it find the
    /// unflagged mines that it relies on.
    Safe(Vec<Step>),
    Guess(Guess),
    /// Every covered cell is a mine.
    Finished,
}

/// One sentence of a proof, with the cells that it speaks of.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Step {
    pub reason: Reason,
    /// The open cells that it reasons from.
    pub numbers: Vec<Cell>,
    /// Mines that it counts on, in reading order: found by an earlier step, or flagged and
    /// provable. For a step by the mine count, they are all the mines but those that are `left`.
    pub known: Vec<Cell>,
    /// Covered cells that take part and stay undecided: "in these cells".
    pub among: Vec<Cell>,
    /// What it proves.
    pub mines: Vec<Cell>,
    pub safe: Vec<Cell>,
    /// A plainer way to put a [`Reason::Together`], where the other numbers all overlap the first.
    pub shared_mines: Option<SharedMines>,
}

/// `number` is the digit of the first of a step's numbers. The others share `shared` mines with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum SharedMines {
    /// "The other numbers must put `shared` mines in these cells. That is all that this `number`
    /// needs, so its other neighbours are safe."
    SatisfyFirst { number: u8, shared: u8 },
    /// "This `number` needs `shared` mines in these cells. That is all that the other numbers
    /// allow, so their other neighbours are safe."
    SatisfyOthers { number: u8, shared: u8 },
}

/// `number`, `first` and `second` are the digits on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Reason {
    /// "This 3 touches only three covered cells, so they are all mines."
    Full { number: u8 },
    /// "Each of these numbers touches only as many covered cells as it has mines."
    AllFull,
    /// "This 2 already touches all its mines, so its other neighbours are safe."
    Satisfied { number: u8 },
    /// The 1-1 pattern. "This `first` has `shared` mines in these cells. That is all that the
    /// `second` needs, so its other neighbours are safe."
    Subset { first: u8, second: u8, shared: u8 },
    /// The 1-2 pattern. "This `first` allows only `shared` mines in these cells, so the `second`
    /// needs all its other neighbours." Any safe cells are the other neighbours of the `first`.
    Overlap { first: u8, second: u8, shared: u8 },
    /// Along a wall, the mines face the 1s. `reduced`: only once the known mines are taken off.
    OneTwoOne { reduced: bool },
    /// Along a wall, the mines face the 2s.
    OneTwoTwoOne { reduced: bool },
    /// "Every way to meet these numbers together gives this result." None of them can be spared.
    Together,
    /// "All the mines are found, so every other cell is safe."
    AllFound,
    /// "Only `left` mines are left, and these numbers need them all, so the other cells are safe."
    CountUsedUp { left: u16 },
    /// "`left` mines are left. Every way to place exactly that many gives this result."
    Count { left: u16 },
}

impl Reason {
    /// Whether it rests on the mine count.
    pub fn counts_mines(self) -> bool {
        matches!(self, Self::AllFound | Self::CountUsedUp { .. } | Self::Count { .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Guess {
    pub cell: Cell,
    pub risk: Risk,
    pub merit: Merit,
}

/// Why a guess is the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Merit {
    /// No cell has a lower risk.
    Safest,
    /// Another cell has the `lowest` risk, but this one's number is likelier to help.
    Revealing { lowest: Risk },
    /// No number will ever settle it, so waiting gains nothing.
    Unavoidable,
    /// A search of every remaining layout wins most often from here: in `percent` of them.
    Endgame { percent: u8 },
    /// The position is too hard to count: the risk is an estimate, and a safe cell may exist.
    Estimated,
}

/// A flag that misleads the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum BadFlag {
    /// The cell is safe, and the hint's proof shows why.
    Wrong { flag: Cell },
    /// The `number` has too many flags around it, and this is the likeliest to be wrong.
    Surplus { flag: Cell, number: Cell },
    /// The flag may be wrong, and it makes the other neighbours of `number` look safe.
    Unproven { flag: Cell, number: Cell, risk: Risk },
}

/// What the player could know about a click. A chord is judged by its riskiest cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Judgement {
    /// A first click that the game promised was safe.
    Free,
    Safe,
    /// No cell was safe, or nothing could ever have settled this one. `best` is the risk of the
    /// coach's own guess.
    Forced {
        risk: Risk,
        best: Risk,
    },
    /// A guess while `safe` could be proven safe.
    Needless {
        risk: Risk,
        safe: Cell,
    },
    /// The numbers proved a mine here.
    Mine,
    /// The position was too hard to count, so the risk is an estimate.
    Unclear {
        risk: Risk,
    },
}

/// Why a game was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Verdict {
    /// A forced guess, about as good as the coach's.
    BadLuck {
        risk: Risk,
    },
    /// A forced guess, but one with only the `best` risk was there to take.
    PoorGuess {
        risk: Risk,
        best: Risk,
    },
    /// An error: there was a safe cell.
    NeedlessGuess {
        risk: Risk,
    },
    /// An error: the mine could be proven.
    ProvableMine,
    Unclear,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Review {
    /// One for each move that opens cells, with that move's index.
    pub judgements: Vec<(u32, Judgement)>,
    /// `None` unless the last click hit a mine.
    pub verdict: Option<Verdict>,
}

/// No board without guesses was found for this size, count and first click.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Infeasible {
    /// A lower count to offer, at which a board was found at once. It is 0 if there is none.
    pub try_mines: u16,
}
