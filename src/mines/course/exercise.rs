//! A board and a task: what is left to do, and when it is done.

use serde::{Deserialize, Serialize};

use super::clues::{Claim, Clues};
use super::diagram::Diagram;
use crate::common::{Cell, Random, Rules};
use crate::learn::{self, Mark};
use crate::mines::coach::{self, Advice, Step};
use crate::mines::rules::{self, FirstClick, Layout, Move, Position, Status, Tile};

/// A move is judged by what the player could prove, and never by where the mines happen to lie.
/// Those only decide the numbers that a right move uncovers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Exercise {
    pub(in crate::mines) board: Diagram,
    pub(in crate::mines) task: Task,
    /// Whether the mine counter shows. If not, no proof may use it.
    #[serde(default)]
    pub(in crate::mines) counter: bool,
    /// The cells that a lesson speaks of. An open one is outlined, and a covered one is dashed.
    #[serde(default)]
    pub(in crate::mines) ring: Vec<Cell>,
    /// The coach's proof of a safe cell, for an exercise that has no words of its own.
    #[serde(default)]
    pub(in crate::mines) proof: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Task {
    /// Make the first click, around which the mines are laid afresh.
    Begin,
    /// Open any cell that is proven safe.
    Open,
    /// Open all that are proven safe at the start.
    OpenAll,
    /// Flag any cell that is proven to be a mine.
    Flag,
    /// Open or flag each of these cells. A right move elsewhere is welcome, but isn't asked for.
    Settle(Vec<Cell>),
    /// Flag what a chord needs, and chord.
    Chord,
    /// Win.
    Clear,
    /// Point out one of these cells, which no number will ever settle.
    FiftyFifty(Vec<Cell>),
    /// Point out the cell that is least likely to be a mine.
    Guess,
}

impl Exercise {
    /// A drill or a card. It has the counter only where that matters to the answer.
    pub fn made(board: Diagram, task: Task) -> Self {
        let is_stuck = Clues::of(board.position(), false).proven(false).is_empty();
        let proof = match coach::hint(&board.sight()).map(|hint| hint.advice) {
            Ok(Advice::Safe(steps)) => steps,
            _ => Vec::new(),
        };
        let counts = proof.iter().any(|step| step.reason.counts_mines());
        let counter = is_stuck || counts || task.is_pointing();
        Self { board, task, counter, ring: Vec::new(), proof }
    }

    /// A safe cell to find, or else the best guess. There is none on a board that is won.
    pub(super) fn card(board: Diagram) -> Option<Self> {
        let position = board.position();
        let is_stuck = Clues::of(position, true).proven(false).is_empty();
        let task = if is_stuck { Task::Guess } else { Task::Open };
        (position.status() == Status::Playing).then(|| Self::made(board, task))
    }

    /// The board after these right moves.
    pub(in crate::mines) fn position(&self, found: &[Move]) -> Position {
        let mut position = self.board.position().clone();
        if let (Task::Begin, &[Move::Open(start), ..]) = (&self.task, found) {
            let field = position.field();
            let layout = Layout::random(field, start, FirstClick::Opening, &mut Random::new(1));
            position = Position::new(field);
            position.play(&Move::Lay(layout.into())).expect("it was made for this field");
        }
        for step in found.iter().filter(|step| !self.task.points_with(step)) {
            position.play(step).expect("a right move is legal");
        }
        position
    }

    pub(super) fn clues(&self, position: &Position) -> Clues {
        Clues::of(position, self.counter)
    }

    /// The cells still to be opened or flagged, in a task that asks for several.
    pub(in crate::mines) fn to_go(&self, position: &Position) -> Option<Vec<Cell>> {
        let mut cells = match &self.task {
            Task::OpenAll => self.clues(self.board.position()).proven(false),
            Task::Settle(cells) => cells.clone(),
            _ => return None,
        };
        cells.retain(|&cell| position.tiles()[cell] == Tile::BLANK);
        Some(cells)
    }

    pub(in crate::mines) fn wants_only_flags(&self) -> bool {
        match &self.task {
            Task::Settle(cells) => {
                let mines = self.clues(self.board.position()).proven(true);
                cells.iter().all(|cell| mines.contains(cell))
            }
            task => *task == Task::Flag,
        }
    }

    /// Whether `last`, a right move that led to `position`, finishes the task.
    fn is_done(&self, position: &Position, last: &Move) -> bool {
        position.status() == Status::Won
            || match self.task {
                Task::Begin | Task::Open => last.opens(),
                Task::Flag => !last.opens(),
                Task::OpenAll | Task::Settle(_) => self.to_go(position) == Some(Vec::new()),
                Task::Chord => matches!(last, Move::Chord(_)),
                Task::Clear => false,
                Task::FiftyFifty(_) | Task::Guess => self.task.points_with(last),
            }
    }

    /// A chord, or else a flag that one needs.
    fn towards_chord(&self, position: &Position) -> Option<Move> {
        let (size, clues) = (position.field().size(), self.clues(position));
        let (mines, safe) = (clues.proven(true), clues.proven(false));
        let numbers = size.cells().filter(|&cell| matches!(position.tiles()[cell], Tile::Open(_)));
        let flags_wanted = numbers.filter_map(|number| {
            let blank = size.neighbours(number).filter(|&it| position.tiles()[it] == Tile::BLANK);
            let (flags, rest): (Vec<_>, Vec<_>) = blank.partition(|cell| mines.contains(cell));
            let frees = !rest.is_empty() && rest.iter().all(|cell| safe.contains(cell));
            frees.then_some((number, flags))
        });
        let (number, flags) = flags_wanted.min_by_key(|(_, flags)| flags.len())?;
        Some(flags.first().map_or(Move::Chord(number), |&cell| flag(cell)))
    }
}

impl learn::Exercise for Exercise {
    type Move = Move;

    fn mark(&self, found: &[Move], tried: &Move) -> Option<Mark> {
        if self.judge(&self.position(found), tried)?.is_err() {
            return Some(Mark::Wrong);
        }
        let after = self.position(&[found, std::slice::from_ref(tried)].concat());
        Some(if self.is_done(&after, tried) { Mark::Solved } else { Mark::Right })
    }

    fn answer(&self, found: &[Move]) -> Option<Move> {
        let position = self.position(found);
        let (size, clues) = (position.field().size(), self.clues(&position));
        let first = |cells: &[Cell]| cells.first().copied();
        match &self.task {
            Task::Begin => Some(Move::Open(Cell::new(size.height / 2, size.width / 2))),
            Task::Open | Task::Clear => {
                let explained = self.proof.last().and_then(|step| first(&step.safe));
                let safe = clues.proven(false);
                explained.filter(|cell| safe.contains(cell)).or(first(&safe)).map(Move::Open)
            }
            Task::OpenAll | Task::Settle(_) => {
                let cell = first(&self.to_go(&position)?)?;
                let is_mine = clues.proves(Claim { cell, is_mine: true });
                Some(if is_mine { flag(cell) } else { Move::Open(cell) })
            }
            Task::Flag => first(&clues.proven(true)).map(flag),
            Task::Chord => self.towards_chord(&position),
            Task::FiftyFifty(cells) => first(cells).map(Move::Open),
            Task::Guess => super::judge::safest(&clues.risks()).map(|(cell, _)| Move::Open(cell)),
        }
    }
}

impl Task {
    /// Whether the answer is only pointed out. To open it would let luck have the last word.
    pub fn is_pointing(&self) -> bool {
        matches!(self, Self::FiftyFifty(_) | Self::Guess)
    }

    pub(super) fn points_with(&self, step: &Move) -> bool {
        match self {
            Self::FiftyFifty(cells) => step.cell().is_some_and(|cell| cells.contains(&cell)),
            Self::Guess => step.opens(),
            _ => false,
        }
    }
}

pub(super) fn flag(cell: Cell) -> Move {
    Move::Mark(cell, Some(rules::Mark::Flag))
}
