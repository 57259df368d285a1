//! How a game starts.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Game, Setup, Turn};
use crate::common::challenge::Attempt;
use crate::common::{Date, Random, Size, Stopwatch, Timeline};
use crate::pairs::challenge::Score;
use crate::pairs::deck::{Deck, Row};
use crate::pairs::rules::{Face, Table};

/// Where the deal came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Origin {
    Shuffled,
    /// A link spelled it out.
    Given,
    Daily(Date),
    /// The daily deal, after some of it had been seen in another game.
    Retried(Date),
    /// The same for the deal of a challenge.
    Repeated,
}

impl Game {
    /// Shuffles a deck and lays it out. One seed always gives the same deal.
    pub fn deal(setup: Setup, seed: u64) -> Self {
        Self::deal_due(setup, &[], seed)
    }

    /// A deck that is larger than the table deals the pairs that are `due` first.
    pub(crate) fn deal_due(setup: Setup, due: &[Row<'_>], seed: u64) -> Self {
        let random = &mut Random::new(seed);
        let deal = if setup.face_up { Deck::deal_face_up } else { Deck::deal };
        let (table, texts) =
            deal(&setup.dealt_deck(), setup.table_size(), setup.seats.len(), due, random);
        Self { texts: texts.into(), ..Self::new(table, setup, Origin::Shuffled, random.next_u64()) }
    }

    /// Lays out these faces in reading order, if they pair up and fill the table. Such a game sets
    /// no record. `seed` is for the computers' choices.
    pub fn with_faces(setup: Setup, faces: Vec<Face>, seed: u64) -> Option<Self> {
        let setup = Setup { names: None, ..setup };
        let table = Table::new(setup.table_size(), faces, setup.seats.len())?;
        Some(Self::new(table, setup, Origin::Given, seed))
    }

    /// Lays out the very cards of another game, if they suit the options.
    pub(crate) fn with_cards(
        setup: Setup,
        faces: Vec<Face>,
        texts: Vec<String>,
        seed: u64,
    ) -> Option<Self> {
        let fits = setup.table_size() == setup.size && [0, faces.len()].contains(&texts.len());
        let table = Table::new(setup.size, faces, setup.seats.len()).filter(|_| fits)?;
        Some(Self { texts: texts.into(), ..Self::new(table, setup, Origin::Given, seed) })
    }

    /// This game as a challenge, with a result to beat.
    pub(crate) fn against(self, target: Attempt<Score>) -> Self {
        Self { target: Some(target), ..self }
    }

    /// The same deal for everyone on this date.
    pub fn daily(date: Date) -> Self {
        let setup = Setup { size: Size::new(6, 5), ..Setup::default() };
        Self { origin: Origin::Daily(date), ..Self::deal(setup, date.seed()) }
    }

    /// The game that Restart and Play again lead to: a new shuffle with the same options. An
    /// unfinished daily is laid out as it was, since the day has only one deal, and so is a
    /// challenge.
    pub fn restarted(&self, seed: u64) -> Self {
        let setup = self.setup.clone();
        match self.origin {
            _ if self.target.is_some() => Self {
                origin: self.origin_once_seen().filter(|_| self.has_begun()).unwrap_or(self.origin),
                deal_id: seed as u32,
                timeline: Timeline::new(self.timeline.start().clone()),
                turn: Turn::Idle,
                clock: Stopwatch::default(),
                ..self.clone()
            },
            Origin::Given => {
                let mut faces = self.table().faces().values().to_vec();
                let random = &mut Random::new(seed);
                random.shuffle(&mut faces);
                Self::with_faces(setup, faces, random.next_u64()).expect("a shuffle loses no card")
            }
            Origin::Daily(date) | Origin::Retried(date) if !self.is_over() => {
                let origin = if self.has_begun() { Origin::Retried(date) } else { self.origin };
                Self { origin, deal_id: seed as u32, ..Self::daily(date) }
            }
            _ => Self { list_name: self.list_name.clone(), ..Self::deal(setup, seed) },
        }
    }

    /// What a daily or a challenge becomes once the player has seen some of its cards.
    pub(super) fn origin_once_seen(&self) -> Option<Origin> {
        self.daily_date().map(Origin::Retried).or(self.target.is_some().then_some(Origin::Repeated))
    }

    /// The same cards in the same order, in another grid.
    pub(super) fn arranged(&self, size: Size) -> Option<Self> {
        let faces = self.table().faces().values().to_vec();
        let table = Table::new(size, faces, self.setup.seats.len())?;
        let is_free = self.origin == Origin::Shuffled && !self.has_begun();
        (is_free && size != self.table().size())
            .then(|| Self { timeline: Timeline::new(table), ..self.clone() })
    }

    fn new(table: Table, setup: Setup, origin: Origin, seed: u64) -> Self {
        Self {
            setup,
            list_name: None,
            origin,
            deal_id: seed as u32,
            timeline: Timeline::new(table),
            texts: Rc::default(),
            turn: Turn::Idle,
            clock: Stopwatch::default(),
            target: None,
        }
    }
}
