//! The cards on the table, who has taken which, and whose turn it is.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Face, MAX_CARDS};
use crate::common::{Cell, Grid, Rules, Size};

pub(crate) const MAX_PLAYERS: usize = 4;

/// The two cards of a turn, in the order that they were turned.
pub type Pair = [Cell; 2];

/// A place in the order of turns, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player(pub usize);

/// The cards, who has taken which, and whose turn it is. Every card has a partner, so every game
/// can be finished.
///
/// ```
/// use parlour::common::{Cell, Rules, Size};
/// use parlour::pairs::{Face, Player, Table};
///
/// let faces = [0, 1, 0, 1].map(Face::twin).to_vec();
/// let mut table = Table::new(Size::new(4, 1), faces, 2).unwrap();
/// let card = |column| Cell::new(0, column);
///
/// // A miss passes the turn on, and a match keeps it.
/// table.play(&[card(0), card(1)])?;
/// table.play(&[card(0), card(2)])?;
/// assert_eq!(table.turn(), Some(Player(1)));
/// assert_eq!(table.score(Player(1)), 1);
/// # Ok::<(), parlour::pairs::IllegalTurn>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredTable", into = "StoredTable")]
pub struct Table {
    faces: Grid<Face>,
    takers: Grid<Option<Player>>,
    players: usize,
    due: Player,
}

/// Why two cards make no turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalTurn {
    /// The two are one card.
    SameCard,
    /// One of them is taken, or off the table.
    NotInPlay,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This player has the most pairs.
    Win(Player),
    /// These players share the most pairs.
    Tie(Vec<Player>),
}

impl Table {
    /// A fresh table, if the faces fill it, all pair up, and there are at most 100 cards and
    /// one to four players.
    pub fn new(size: Size, faces: Vec<Face>, players: usize) -> Option<Self> {
        let possible = size.area() <= MAX_CARDS.into()
            && (1..=MAX_PLAYERS).contains(&players)
            && Face::singles(faces.iter().copied()).is_empty();
        let faces = Grid::from_values(size, faces).filter(|_| possible)?;
        Some(Self { faces, takers: Grid::filled(size, None), players, due: Player(0) })
    }

    /// Its columns and rows.
    pub fn size(&self) -> Size {
        self.faces.size()
    }

    /// Every card's face, whether or not it has been turned up.
    pub fn faces(&self) -> &Grid<Face> {
        &self.faces
    }

    /// The players, in the order of turns.
    pub fn players(&self) -> impl Iterator<Item = Player> + use<> {
        (0..self.players).map(Player)
    }

    /// Who plays next, or `None` once every pair is taken.
    pub fn turn(&self) -> Option<Player> {
        self.takers.values().contains(&None).then_some(self.due)
    }

    /// Who has taken this card, if there is one and anybody has.
    pub fn taker(&self, card: Cell) -> Option<Player> {
        *self.takers.get(card)?
    }

    /// Whether there is a card here that nobody has taken.
    pub fn in_play(&self, card: Cell) -> bool {
        self.takers.get(card) == Some(&None)
    }

    pub(crate) fn matches(&self, [first, second]: Pair) -> bool {
        self.faces[first].partner() == self.faces[second]
    }

    /// How many pairs the player has taken.
    pub fn score(&self, player: Player) -> usize {
        self.takers.values().iter().filter(|&&taker| taker == Some(player)).count() / 2
    }

    /// How many pairs nobody has taken.
    pub fn pairs_left(&self) -> usize {
        self.takers.values().iter().filter(|taker| taker.is_none()).count() / 2
    }

    /// Whether each card has just one partner. It has more where two cards read the same.
    pub(crate) fn is_plain(&self) -> bool {
        let faces = self.faces.values();
        faces.iter().all(|a| faces.iter().filter(|b| a.number == b.number).count() == 2)
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.turn().is_some() {
            return None;
        }
        let most = self.players().map(|player| self.score(player)).max()?;
        let leaders: Vec<_> = self.players().filter(|&player| self.score(player) == most).collect();
        Some(if let [winner] = leaders[..] { Outcome::Win(winner) } else { Outcome::Tie(leaders) })
    }
}

impl Rules for Table {
    type Move = Pair;
    type Error = IllegalTurn;

    fn play(&mut self, &pair: &Pair) -> Result<(), IllegalTurn> {
        if pair[0] == pair[1] {
            return Err(IllegalTurn::SameCard);
        }
        if !pair.iter().all(|&card| self.in_play(card)) {
            return Err(IllegalTurn::NotInPlay);
        }
        if self.matches(pair) {
            for card in pair {
                self.takers[card] = Some(self.due);
            }
        } else {
            self.due = Player((self.due.0 + 1) % self.players);
        }
        Ok(())
    }
}

impl fmt::Display for IllegalTurn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::SameCard => "it turns one card twice",
            Self::NotInPlay => "a card is taken or off the table",
        })
    }
}

impl std::error::Error for IllegalTurn {}

/// A fresh table as it is stored, with its faces in reading order.
#[derive(Serialize, Deserialize)]
struct StoredTable {
    faces: String,
    size: Size,
    players: usize,
}

impl From<Table> for StoredTable {
    fn from(table: Table) -> Self {
        let faces: Vec<String> = table.faces.values().iter().map(Face::to_string).collect();
        Self { faces: faces.join(","), size: table.size(), players: table.players }
    }
}

impl TryFrom<StoredTable> for Table {
    type Error = &'static str;

    fn try_from(StoredTable { faces, size, players }: StoredTable) -> Result<Self, Self::Error> {
        let faces: Option<Vec<Face>> = faces.split(',').map(Face::parse).collect();
        faces.and_then(|faces| Self::new(size, faces, players)).ok_or("the cards make no deal")
    }
}
