//! A game as it is stored.

use serde::{Deserialize, Serialize};

use super::{Game, Origin, Setup, Turn};
use crate::common::stored::Stored;
use crate::common::{Cell, Stopwatch, Timeline};
use crate::pairs::rules::{Table, layout};

#[derive(Serialize, Deserialize)]
pub(super) struct Saved {
    setup: Setup,
    origin: Origin,
    id: u32,
    timeline: Timeline<Table>,
    texts: Vec<String>,
    /// The cards of the unsettled turn, so that a reload is no way to peek.
    up: Vec<Cell>,
    clock: Stopwatch,
}

impl Stored for Game {
    const KEY: &'static str = "pairs.game";

    fn invites_back(&self) -> bool {
        self.is_in_progress()
    }
}

impl From<Game> for Saved {
    fn from(game: Game) -> Self {
        let up = game.unsettled().to_vec();
        let Game { setup, origin, id, timeline, texts, clock, .. } = game;
        Self { setup, origin, id, timeline, texts: texts.to_vec(), up, clock }
    }
}

impl TryFrom<Saved> for Game {
    type Error = &'static str;

    fn try_from(saved: Saved) -> Result<Self, Self::Error> {
        let Saved { setup, origin, id, timeline, texts, up, clock } = saved;
        let table = timeline.position();
        let cards = u8::try_from(setup.size.area()).unwrap_or(0);
        if layout(cards, Some(setup.size.height)) != Some(setup.size)
            || setup.deck.fit(setup.size).area() != table.size().area()
            || setup.deck.pairs() == 0
            || setup.seats.len() != table.players().count()
            || ![0, table.size().area()].contains(&texts.len())
        {
            return Err("the options don't fit the cards");
        }
        let turn = match up[..] {
            _ if !up.iter().all(|&card| table.in_play(card)) => None,
            [] => Some(Turn::Idle),
            [card] => Some(Turn::One(card)),
            [a, b] if a != b => Some(Turn::Turning { pair: [a, b], waiting: Vec::new() }),
            _ => None,
        };
        let turn = turn.ok_or("those cards can't be face up")?;
        Ok(Self { setup, origin, id, timeline, texts: texts.into(), turn, clock })
    }
}
