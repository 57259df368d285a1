//! The state of a game, how one starts, and what a view may ask of it.

use std::mem::{Discriminant, discriminant};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::common::{Cell, Date, Random, Size, Stopwatch, Timeline};
use crate::pairs::coach;
use crate::pairs::deck::Deck;
use crate::pairs::rules::{Pair, Player, Seat, Shown, Table};

/// What a player chooses before a deal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Setup {
    /// A small deck is dealt on a smaller table than this.
    pub size: Size,
    pub seats: Vec<Seat>,
    pub deck: Deck,
}

/// Where the deal came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Origin {
    Shuffled,
    /// A link spelled it out.
    Given,
    Daily(Date),
    /// The daily deal, started again after some of it had been seen.
    Retried(Date),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Turn {
    #[default]
    Idle,
    One(Cell),
    /// The second card is on its way up. Clicks wait for it, in order.
    Turning {
        pair: Pair,
        waiting: Vec<Cell>,
    },
    /// A wrong pair is on show. Its turn has been counted.
    Missed(Pair),
}

/// Names one moment of one deal. An event or a timer from another moment does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ticket {
    deal: u32,
    turns: usize,
    stage: Discriminant<Turn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Back,
    Front,
    Matched(Player),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "super::save::Saved", into = "super::save::Saved")]
pub(crate) struct Game {
    pub(super) setup: Setup,
    pub(super) origin: Origin,
    /// Tells this deal from others, and seeds the computers. The cards don't follow from it.
    pub(super) id: u32,
    pub(super) timeline: Timeline<Table>,
    /// Each card's text in reading order, or nothing for a deck without text.
    pub(super) texts: Rc<[String]>,
    pub(super) turn: Turn,
    pub(super) clock: Stopwatch,
}

impl Default for Setup {
    fn default() -> Self {
        Self { size: Size::new(4, 5), seats: vec![Seat::Human], deck: Deck::default() }
    }
}

impl Game {
    pub fn deal(setup: Setup, seed: u64) -> Self {
        let random = &mut Random::new(seed);
        let (table, texts) = setup.deck.deal(setup.deck.fit(setup.size), setup.seats.len(), random);
        Self {
            origin: Origin::Shuffled,
            texts: texts.into(),
            ..Self::given(table, setup, random.next_u64())
        }
    }

    pub fn given(table: Table, setup: Setup, seed: u64) -> Self {
        Self {
            setup,
            origin: Origin::Given,
            id: seed as u32,
            timeline: Timeline::new(table),
            texts: Rc::default(),
            turn: Turn::Idle,
            clock: Stopwatch::default(),
        }
    }

    /// The same deal for everyone on this date.
    pub fn daily(date: Date) -> Self {
        let setup = Setup { size: Size::new(6, 5), ..Setup::default() };
        Self { origin: Origin::Daily(date), ..Self::deal(setup, date.seed()) }
    }

    /// The game that Restart and Play again lead to.
    pub(super) fn again(&self, seed: u64) -> Self {
        let setup = self.setup.clone();
        match self.origin {
            Origin::Given => {
                let mut faces = self.table().faces().values().to_vec();
                let random = &mut Random::new(seed);
                random.shuffle(&mut faces);
                let table = Table::new(self.table().size(), faces, setup.seats.len());
                Self::given(table.expect("a shuffle loses no card"), setup, random.next_u64())
            }
            // The day has only one deal, and it is still to be finished.
            Origin::Daily(date) | Origin::Retried(date) if !self.is_over() => {
                let origin =
                    if self.is_in_progress() { Origin::Retried(date) } else { self.origin };
                Self { origin, id: seed as u32, ..Self::daily(date) }
            }
            _ => Self::deal(setup, seed),
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    pub fn id(&self) -> u32 {
        self.id
    }

    pub fn timeline(&self) -> &Timeline<Table> {
        &self.timeline
    }

    pub fn table(&self) -> &Table {
        self.timeline.position()
    }

    pub fn turn(&self) -> &Turn {
        &self.turn
    }

    pub fn clock(&self) -> Stopwatch {
        self.clock
    }

    /// How many turns have been settled.
    pub fn turns(&self) -> usize {
        self.timeline.cursor()
    }

    pub fn text(&self, card: Cell) -> Option<&str> {
        self.texts.get(self.table().size().index(card)).map(String::as_str)
    }

    /// Who plays now, or `None` once the game is over.
    pub fn seat(&self) -> Option<Seat> {
        self.table().turn().map(|player| self.setup.seats[player.0])
    }

    pub fn is_over(&self) -> bool {
        self.table().turn().is_none()
    }

    pub fn is_in_progress(&self) -> bool {
        !self.is_over() && (self.turns() > 0 || self.turn != Turn::Idle)
    }

    pub fn is_solo(&self) -> bool {
        self.setup.seats == [Seat::Human]
    }

    /// Whether the result can be compared with others of its size, and so enters the history.
    pub fn counts(&self) -> bool {
        let unseen = matches!(self.origin, Origin::Shuffled | Origin::Daily(_));
        unseen && self.is_solo() && self.table().is_plain()
    }

    /// The cards of a turn that is not settled yet.
    pub fn unsettled(&self) -> &[Cell] {
        match &self.turn {
            Turn::Idle | Turn::Missed(_) => &[],
            Turn::One(card) => std::slice::from_ref(card),
            Turn::Turning { pair, .. } => pair,
        }
    }

    pub fn side(&self, card: Cell) -> Side {
        match (self.table().taker(card), &self.turn) {
            (Some(player), _) => Side::Matched(player),
            (None, Turn::Missed(pair)) if pair.contains(&card) => Side::Front,
            _ if self.unsettled().contains(&card) => Side::Front,
            _ => Side::Back,
        }
    }

    pub fn ticket(&self) -> Ticket {
        Ticket { deal: self.id, turns: self.turns(), stage: discriminant(&self.turn) }
    }

    /// The card that a computer turns next, if one is due to. It waits for a wrong pair to go.
    pub fn computers_card(&self) -> Option<Cell> {
        let (Seat::Computer(level), Turn::Idle | Turn::One(_)) = (self.seat()?, &self.turn) else {
            return None;
        };
        let shown = Shown::of(&self.timeline, self.unsettled().first().copied())?;
        Some(coach::choose(&shown, level, self.id))
    }
}
