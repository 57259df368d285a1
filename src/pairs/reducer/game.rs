//! The state of a game, and what a view may ask of it.

use std::mem::{Discriminant, discriminant};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Origin, Setup};
use crate::common::challenge::Attempt;
use crate::common::{Cell, Date, Grid, Stopwatch, Timeline};
use crate::pairs::challenge::Score;
use crate::pairs::coach::{self, Review};
use crate::pairs::rules::{Outcome, Pair, Player, Seat, Shown, Table};

/// A game in play. A click turns a card up, but only [`Action::Turned`] settles a turn, so that the
/// page can wait for the second card's flip.
///
/// ```
/// use parlour::common::{Cell, Reducer, Size};
/// use parlour::pairs::{Action, Deck, Face, Game, Player, Seat, Setup, Side};
///
/// let setup = Setup::new(Size::new(4, 1), vec![Seat::Human], Deck::default()).unwrap();
/// let game = Game::with_faces(setup, [0, 1, 0, 1].map(Face::twin).to_vec(), 0).unwrap();
/// let (first, second) = (Cell::new(0, 0), Cell::new(0, 2));
///
/// let game = game.reduce(Action::Click(first, 0)).unwrap();
/// let game = game.reduce(Action::Click(second, 400)).unwrap();
/// assert_eq!(game.side(second), Side::Front);
///
/// let flip_ended = Action::Turned(game.ticket(), 900);
/// let game = game.reduce(flip_ended.clone()).unwrap();
/// assert_eq!(game.side(second), Side::Matched(Player(0)));
///
/// // The same event again is late, and changes nothing.
/// assert_eq!(game.reduce(flip_ended), None);
/// ```
///
/// [`Action::Turned`]: super::Action::Turned
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "super::save::StoredGame", into = "super::save::StoredGame")]
pub struct Game {
    pub(super) setup: Setup,
    /// The attachment that holds the whole word list, if `setup` has only the dealt part of it.
    pub(super) list_name: Option<Rc<str>>,
    pub(super) origin: Origin,
    /// Tells this deal from others, and seeds the computers. The cards don't follow from it.
    pub(super) deal_id: u32,
    pub(super) timeline: Timeline<Table>,
    /// Each card's text in reading order, or nothing for a deck without text.
    pub(super) texts: Rc<[String]>,
    pub(super) turn: Turn,
    pub(super) clock: Stopwatch,
    /// The friend's result, if this is a challenge.
    pub(super) target: Option<Attempt<Score>>,
}

/// How far the current turn has come.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Turn {
    /// No card is up.
    #[default]
    Idle,
    /// The first card is up.
    One(Cell),
    /// The second card is on its way up.
    Turning {
        /// The turn's two cards.
        pair: Pair,
        /// The cards that were clicked meanwhile, in order.
        waiting: Vec<Cell>,
    },
    /// A wrong pair is on show. Its turn has been counted.
    Missed(Pair),
}

/// Names one moment of one deal. An event or a timer from another moment does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket {
    deal_id: u32,
    turns: usize,
    stage: Discriminant<Turn>,
}

/// Which side of a card shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// It is face down.
    Back,
    /// It has been turned up or, in a game that is played face up, picked. It is still in play.
    Front,
    /// It is face up, and this player has taken it.
    Matched(Player),
}

impl Game {
    /// The table, as the last settled turn left it.
    pub fn table(&self) -> &Table {
        self.timeline.position()
    }

    /// The deal, and every settled turn.
    pub fn timeline(&self) -> &Timeline<Table> {
        &self.timeline
    }

    /// How far the current turn has come.
    pub fn turn(&self) -> &Turn {
        &self.turn
    }

    /// How many turns have been settled.
    pub fn turns(&self) -> usize {
        self.timeline.cursor()
    }

    /// The playing time, from the first card to the last.
    pub fn clock(&self) -> Stopwatch {
        self.clock
    }

    /// What is written on a card, if the deck has text.
    pub fn text(&self, card: Cell) -> Option<&str> {
        let size = self.table().size();
        self.texts.get(size.index(card)).filter(|_| size.contains(card)).map(String::as_str)
    }

    /// Which side of a card shows.
    pub fn side(&self, card: Cell) -> Side {
        match (self.table().taker(card), &self.turn) {
            (Some(player), _) => Side::Matched(player),
            (None, Turn::Missed(pair)) if pair.contains(&card) => Side::Front,
            _ if self.unsettled().contains(&card) => Side::Front,
            _ => Side::Back,
        }
    }

    /// Who plays now, or `None` once the game is over.
    pub fn seat(&self) -> Option<Seat> {
        self.table().turn().map(|player| self.setup.seats[player.0])
    }

    /// Whether every pair is taken.
    pub fn is_over(&self) -> bool {
        self.table().turn().is_none()
    }

    /// Whether the result can be compared with others of its size, and so enters the history: one
    /// human plays a deal that is new to them, in which each card has just one partner. A challenge
    /// never does.
    pub fn counts(&self) -> bool {
        let unseen =
            matches!(self.origin, Origin::Shuffled | Origin::Daily(_)) && self.target.is_none();
        unseen && self.is_solo() && !self.setup.face_up && self.table().is_plain()
    }

    /// The ticket that an event or a timer must carry to act on this moment.
    pub fn ticket(&self) -> Ticket {
        Ticket { deal_id: self.deal_id, turns: self.turns(), stage: discriminant(&self.turn) }
    }

    /// The card that a computer turns next, if one is due to. It waits for a wrong pair to go.
    pub fn computers_card(&self) -> Option<Cell> {
        let (Seat::Computer(level), Turn::Idle | Turn::One(_)) = (self.seat()?, &self.turn) else {
            return None;
        };
        let shown = Shown::of(&self.timeline, self.unsettled().first().copied())?;
        Some(coach::choose(&shown, level, self.deal_id))
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Each card's text in reading order, or nothing for a deck without text.
    pub(crate) fn texts(&self) -> &Rc<[String]> {
        &self.texts
    }

    pub(crate) fn deal_id(&self) -> u32 {
        self.deal_id
    }

    pub(crate) fn daily_date(&self) -> Option<Date> {
        match self.origin {
            Origin::Daily(date) | Origin::Retried(date) => Some(date),
            Origin::Shuffled | Origin::Given | Origin::Repeated => None,
        }
    }

    pub(crate) fn is_retry(&self) -> bool {
        matches!(self.origin, Origin::Retried(_) | Origin::Repeated)
    }

    pub(crate) fn target(&self) -> Option<&Attempt<Score>> {
        self.target.as_ref()
    }

    /// How many pairs were dealt.
    pub(crate) fn pairs(&self) -> usize {
        self.table().size().area() / 2
    }

    pub(crate) fn pairs_found(&self) -> usize {
        self.pairs() - self.table().pairs_left()
    }

    /// Only a solo game of memory has a review.
    pub(crate) fn review(&self) -> Option<Review> {
        (self.is_solo() && !self.setup.face_up).then(|| Review::of(&self.timeline))
    }

    pub(crate) fn sides(&self) -> Grid<Side> {
        Grid::from_fn(self.table().size(), |card| self.side(card))
    }

    pub(crate) fn has_begun(&self) -> bool {
        let is_timed = self.setup.face_up && self.clock != Stopwatch::default();
        self.turns() > 0 || self.turn != Turn::Idle || is_timed
    }

    pub(crate) fn is_solo(&self) -> bool {
        self.setup.seats == [Seat::Human]
    }

    pub(crate) fn is_humans_turn(&self) -> bool {
        self.seat().is_some_and(Seat::is_human)
    }

    pub(crate) fn is_won_by_human(&self) -> bool {
        let outcome = self.table().outcome();
        matches!(outcome, Some(Outcome::Win(player)) if self.setup.seats[player.0].is_human())
    }

    /// The cards of a turn that is not settled yet.
    pub(crate) fn unsettled(&self) -> &[Cell] {
        match &self.turn {
            Turn::Idle | Turn::Missed(_) => &[],
            Turn::One(card) => std::slice::from_ref(card),
            Turn::Turning { pair, .. } => pair,
        }
    }

    /// The card whose flip will settle the turn, with the ticket that its event must carry.
    pub(crate) fn awaited(&self) -> Option<(Cell, Ticket)> {
        let Turn::Turning { pair: [_, second], .. } = self.turn else { return None };
        Some((second, self.ticket()))
    }
}
