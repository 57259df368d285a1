//! A board being drawn, with its seats and its name.

pub(crate) mod drafts;
mod symmetry;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
pub(crate) use symmetry::Symmetry;

use super::reducer::Game;
use super::rules::{Board, Colour, MAX_SIDE, Position, Seat, Square};
use super::{link, route};
use crate::common::stored::{Content, Entry, Logged, Stored};
use crate::common::{Cell, Grid, Params, Reducer, Size, Timeline};

pub(crate) const LONGEST_NAME: usize = 40;
const UNDO_STEPS: usize = 100;

/// It is stored as its link.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Draft {
    /// A game with no moves.
    pub game: Game,
    pub name: String,
    past: Vec<Step>,
    /// A stroke is under way, so that more of it is the same step of undo.
    drawing: bool,
}

/// What Undo brings back.
#[derive(Clone, Debug, PartialEq)]
struct Step {
    game: Game,
    /// The name that opening another board replaced. Typing a name is no step.
    name: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pen {
    pub ink: Square,
    pub symmetry: Symmetry,
}

pub(crate) enum Action {
    /// Paints from one square to another.
    Paint(Pen, Cell, Cell),
    /// Ends a stroke.
    Lift,
    Resize(Size),
    SeatCount(usize),
    Seat(Colour, Seat),
    FirstTurn(Colour),
    Name(String),
    /// Takes another board, with its seats and its name.
    Open(Box<Draft>),
    Undo,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Warning {
    NoStones(Colour),
    NoMoves,
}

/// The link that opens the editor from a game. A board of the player's own making comes along.
/// From a preset or a puzzle, the editor opens on what was drawn last.
pub(crate) fn link_from(game: &Game) -> Params {
    let comes_along = game.challenge().is_none() && link::is_custom(game.timeline().start());
    let board = if comes_along { link::write(game).only(route::BOARD) } else { Params::default() };
    board.with("view", "editor")
}

impl Draft {
    /// Starts from the position that a game has reached.
    pub fn new(game: &Game, name: &str) -> Self {
        let game = Game::new(Timeline::new(game.position().clone()), game.seats().to_vec());
        Self { game, name: name.to_owned(), past: Vec::new(), drawing: false }
    }

    /// Another board, with these seats and no name.
    pub fn seated_at(&self, position: Position) -> Self {
        Self::new(&Game::new(Timeline::new(position), self.game.seats().to_vec()), "")
    }

    /// A new game on the board, with its name.
    pub fn named_game(&self) -> Game {
        self.game.clone().named(&self.name)
    }

    /// The link that plays the board.
    pub fn link(&self) -> Params {
        link::write(&self.named_game())
    }

    /// Whether playing the board should go on with `game`: one that began here, and isn't over.
    pub fn resumes(&self, game: &Game) -> bool {
        let is_open = !game.is_over() && game.challenge().is_none();
        is_open && link::write(&game.restarted()) == self.link()
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn warnings(&self) -> Vec<Warning> {
        let position = self.game.position();
        let colours = Colour::first(position.colours());
        let absent = colours.filter(|&colour| position.count(Square::Stone(colour)) == 0);
        absent
            .map(Warning::NoStones)
            .chain(position.turn().is_none().then_some(Warning::NoMoves))
            .collect()
    }
}

impl Reducer for Draft {
    type Action = Action;

    fn reduce(&self, action: Action) -> Option<Self> {
        let mut next = Self { drawing: matches!(action, Action::Paint(..)), ..self.clone() };
        let position = self.game.position();
        let (mut board, mut turn) = (position.board().clone(), position.due());
        let mut seats = self.game.seats().to_vec();
        let mut colours = seats.len();
        match action {
            Action::Paint(pen, from, to) => paint(&mut board, pen, from, to),
            Action::Resize(size) => board = resized(&board, size),
            Action::SeatCount(count) => colours = count,
            Action::Seat(colour, seat) => *seats.get_mut(colour.index())? = seat,
            Action::FirstTurn(colour) => turn = colour,
            Action::Open(other) => {
                let position = other.game.position();
                (board, turn) = (position.board().clone(), position.due());
                (seats, colours) = (other.game.seats().to_vec(), position.colours());
                next.name = other.name;
            }
            Action::Name(name) => return Some(Self { name, ..next }),
            Action::Lift => return self.drawing.then_some(next),
            Action::Undo => {
                let Step { game, name } = next.past.pop()?;
                return Some(Self { game, name: name.unwrap_or(next.name), ..next });
            }
        }
        // A stone of a new colour brings its seat with it.
        let colours = colours.max(Position::colours_needed(&board));
        let turn = if turn.index() < colours { turn } else { Colour::BLACK };
        next.game = Game::new(Timeline::new(Position::new(board, colours, turn).ok()?), seats);
        let name = (next.name != self.name).then(|| self.name.clone());
        let has_changed = next.game != self.game || name.is_some();
        if !(self.drawing && next.drawing) {
            next.past.drain(..next.past.len().saturating_sub(UNDO_STEPS - 1));
            next.past.push(Step { game: self.game.clone(), name });
        }
        has_changed.then_some(next)
    }
}

/// A quick drag reports only some of the squares that it crosses, so this fills in the rest.
fn paint(board: &mut Board, pen: Pen, from: Cell, to: Cell) {
    let (size, steps) = (board.size(), usize::from(from.distance(to)).max(1));
    for step in (0..=steps).filter(|_| size.contains(from) && size.contains(to)) {
        let between = |from: u8, to: u8| {
            ((usize::from(from) * (steps - step) + usize::from(to) * step + steps / 2) / steps)
                as u8
        };
        let cell = Cell::new(between(from.row, to.row), between(from.column, to.column));
        for image in pen.symmetry.images(size, cell) {
            board[image] = pen.ink;
        }
    }
}

/// The drawing stays in the middle, and growing by one and shrinking again gives it back.
fn resized(board: &Board, size: Size) -> Board {
    let old = board.size();
    let size = Size::new(size.width.clamp(1, MAX_SIDE), size.height.clamp(1, MAX_SIDE));
    Grid::from_fn(size, |cell| {
        let row = (cell.row + old.height / 2).wrapping_sub(size.height / 2);
        let column = (cell.column + old.width / 2).wrapping_sub(size.width / 2);
        board.get(Cell::new(row, column)).copied().unwrap_or(Square::Empty)
    })
}

impl From<Draft> for String {
    fn from(draft: Draft) -> Self {
        draft.link().to_string()
    }
}

impl TryFrom<String> for Draft {
    type Error = &'static str;

    fn try_from(link: String) -> Result<Self, Self::Error> {
        let link = Params::parse(&link);
        let game = link::read(&link).map_err(|_| "it is not the link of a board")?;
        Ok(Self::new(&game, link.get("name").unwrap_or_default()))
    }
}

impl Stored for Draft {
    const KEY: &'static str = "reversi.draft";
}

/// A board that the player has named and kept.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Kept(pub Draft);

impl Kept {
    pub fn game(&self) -> Game {
        self.0.named_game()
    }

    /// Whether the very same board is kept already. Another of its name doesn't count.
    pub fn is_among(&self, kept: &[Entry<Self>]) -> bool {
        let subject = self.subject();
        kept.iter().any(|entry| entry.data.subject() == subject)
    }
}

impl Stored for Kept {
    const KEY: &'static str = "reversi.boards";
}

impl Logged for Kept {
    const CONTENT: Content = Content::Boards;

    fn subject(&self) -> Option<String> {
        Some(self.0.link().to_string())
    }

    fn keep(entries: &[Entry<Self>]) -> Vec<bool> {
        // Only the player deletes their own work.
        vec![true; entries.len()]
    }
}
