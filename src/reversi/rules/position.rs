//! A board and whose turn it is.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Board, Colour, Square, parse_board, write_board};
use crate::common::{Cell, Direction, Rules};

/// A board and whose turn it is. Passes are implied: [`Position::turn`] is always a colour that
/// can move.
///
/// ```
/// use parlour::common::{Cell, Rules};
/// use parlour::reversi::{Colour, Outcome, Position, parse_board};
///
/// let mut position = Position::new(parse_board("011.").unwrap(), 2, Colour::BLACK).unwrap();
/// assert_eq!(position.legal_moves(), [Cell::new(0, 3)]);
/// position.play(&Cell::new(0, 3)).unwrap();
/// assert_eq!(position.outcome(), Some(Outcome::Win(Colour::BLACK)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Spelled", into = "Spelled")]
pub struct Position {
    board: Board,
    colours: usize,
    /// The colour that is next in order, even if it must pass.
    due: Colour,
    turn: Option<Colour>,
}

/// Why a board and its colours make no position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum SetupError {
    /// There are more than eight colours, or fewer than the board needs.
    Colours {
        /// How many the board needs.
        least: usize,
    },
    /// The first turn belongs to a colour that isn't playing.
    Turn,
}

/// Why a move can't be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum IllegalMove {
    /// No colour can move any more.
    GameOver,
    /// The square is a hole, or lies beyond the edge.
    OffBoard,
    /// A stone is there already.
    Taken,
    /// It would enclose no stone.
    NoFlips,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This colour has the most stones.
    Win(Colour),
    /// These colours share the most stones.
    Draw(Vec<Colour>),
}

impl Position {
    /// A game of the first `colours` colours, in which `due` moves first if it can.
    pub fn new(board: Board, colours: usize, due: Colour) -> Result<Self, SetupError> {
        let least = Self::colours_needed(&board);
        if !(least..=Colour::COUNT).contains(&colours) {
            return Err(SetupError::Colours { least });
        }
        if due.index() >= colours {
            return Err(SetupError::Turn);
        }
        let mut position = Self { board, colours, due, turn: None };
        position.find_turn();
        Ok(position)
    }

    /// The fewest colours that a game on this board can have.
    pub fn colours_needed(board: &Board) -> usize {
        let stones = board.values().iter().filter_map(|square| square.colour());
        stones.fold(Colour::WHITE, Colour::max).index() + 1
    }

    /// What is on each square.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// How many colours are playing.
    pub fn colours(&self) -> usize {
        self.colours
    }

    /// The colour to move, or `None` once the game is over.
    pub fn turn(&self) -> Option<Colour> {
        self.turn
    }

    /// The colour that is next in order, even if it must pass.
    pub(crate) fn due(&self) -> Colour {
        self.due
    }

    /// The colours that have just had to pass, in order.
    pub fn passed(&self) -> impl Iterator<Item = Colour> {
        self.order().take_while(|&colour| self.turn.is_some_and(|turn| turn != colour))
    }

    /// How many squares hold this.
    pub fn count(&self, square: Square) -> usize {
        self.board.values().iter().filter(|&&other| other == square).count()
    }

    /// Where `colour` could move if it were its turn, in reading order.
    pub(crate) fn moves_of(&self, colour: Colour) -> impl Iterator<Item = Cell> {
        self.board.size().cells().filter(move |&cell| self.flips(cell, colour).next().is_some())
    }

    /// Where the colour to move can move, in reading order.
    pub fn legal_moves(&self) -> Vec<Cell> {
        self.turn.into_iter().flat_map(|colour| self.moves_of(colour)).collect()
    }

    /// The stones that `colour` would turn by moving at `cell`. There are none if it can't.
    pub fn flips(&self, cell: Cell, colour: Colour) -> impl Iterator<Item = Cell> {
        let is_empty = self.board.get(cell) == Some(&Square::Empty);
        let directions: &[Direction] = if is_empty { &Direction::ALL } else { &[] };
        directions.iter().flat_map(move |&direction| {
            self.board.size().ray(cell, direction).take(self.run(cell, direction, colour))
        })
    }

    /// Who has won, once the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.turn.is_some() {
            return None;
        }
        let stones = |colour| self.count(Square::Stone(colour));
        let most = Colour::first(self.colours).map(stones).max()?;
        let leaders: Vec<Colour> =
            Colour::first(self.colours).filter(|&colour| stones(colour) == most).collect();
        Some(if let [winner] = leaders[..] { Outcome::Win(winner) } else { Outcome::Draw(leaders) })
    }

    /// Plays moves for as long as `next` gives a legal one for the colour that is due, and says
    /// how many. Most of a move's cost is finding who can move next, and this does that only once.
    pub(crate) fn play_in_order(&mut self, mut next: impl FnMut(Colour) -> Option<Cell>) -> usize {
        let mut played = 0;
        while next(self.due).is_some_and(|cell| self.place(cell, self.due)) {
            played += 1;
        }
        self.find_turn();
        played
    }

    /// Makes a move if it turns any stone, and leaves `turn` for the caller to find.
    fn place(&mut self, cell: Cell, colour: Colour) -> bool {
        if self.board.get(cell) != Some(&Square::Empty) {
            return false;
        }
        let mut turned = false;
        for direction in Direction::ALL {
            let run = self.run(cell, direction, colour);
            for stone in self.board.size().ray(cell, direction).take(run) {
                self.board[stone] = Square::Stone(colour);
                turned = true;
            }
        }
        if turned {
            self.board[cell] = Square::Stone(colour);
            self.due = colour.next(self.colours);
        }
        turned
    }

    /// How many stones of other colours lie between `from` and the next one of `colour`.
    fn run(&self, from: Cell, direction: Direction, colour: Colour) -> usize {
        let ray = self.board.size().ray(from, direction);
        let mut stones = ray.map_while(|cell| self.board[cell].colour());
        stones.position(|stone| stone == colour).unwrap_or(0)
    }

    /// Every colour once, from the one that is due.
    fn order(&self) -> impl Iterator<Item = Colour> {
        std::iter::successors(Some(self.due), |colour| Some(colour.next(self.colours)))
            .take(self.colours)
    }

    fn find_turn(&mut self) {
        let turn = self.order().find(|&colour| self.moves_of(colour).next().is_some());
        self.turn = turn;
    }
}

impl Rules for Position {
    type Move = Cell;
    type Error = IllegalMove;

    fn play(&mut self, &cell: &Cell) -> Result<(), IllegalMove> {
        let colour = self.turn.ok_or(IllegalMove::GameOver)?;
        match self.board.get(cell) {
            None | Some(Square::Hole) => return Err(IllegalMove::OffBoard),
            Some(Square::Stone(_)) => return Err(IllegalMove::Taken),
            Some(Square::Empty) => {}
        }
        if !self.place(cell, colour) {
            return Err(IllegalMove::NoFlips);
        }
        self.find_turn();
        Ok(())
    }
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::GameOver => "the game is over",
            Self::OffBoard => "the square is not on the board",
            Self::Taken => "the square is taken",
            Self::NoFlips => "it turns no stone",
        })
    }
}

impl std::error::Error for IllegalMove {}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Colours { least } => write!(f, "the board needs from {least} to 8 colours"),
            Self::Turn => f.write_str("the first turn belongs to a colour that isn't playing"),
        }
    }
}

impl std::error::Error for SetupError {}

/// A position as it is stored, in the spelling of links.
#[derive(Serialize, Deserialize)]
struct Spelled {
    board: String,
    colours: usize,
    turn: Colour,
}

impl From<Position> for Spelled {
    fn from(position: Position) -> Self {
        Self { board: write_board(&position.board), colours: position.colours, turn: position.due }
    }
}

impl TryFrom<Spelled> for Position {
    type Error = String;

    fn try_from(spelled: Spelled) -> Result<Self, String> {
        let board = parse_board(&spelled.board).map_err(|error| error.to_string())?;
        Self::new(board, spelled.colours, spelled.turn).map_err(|error| error.to_string())
    }
}
