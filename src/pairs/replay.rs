//! A finished game as its review shows it. All that the board draws follows from the cursor.

use std::rc::Rc;

use super::coach::Lapse;
use super::reducer::{Game, Side};
use super::rules::{Pair, Table};
use crate::common::study::Study;
use crate::common::{Cell, Grid};

#[derive(Clone)]
pub(crate) struct Replay {
    study: Study<Table>,
    /// In the order of their turns. Only a solo game has any.
    lapses: Rc<[Lapse]>,
}

/// What the board draws over the cards.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Overlay {
    annotations: Vec<(Cell, Annotation)>,
    /// The turn that they are about.
    pub turn: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Annotation {
    /// The card had been shown on this turn, counted from 0.
    SeenOn(usize),
}

impl Overlay {
    pub fn at(&self, card: Cell) -> Option<Annotation> {
        self.annotations.iter().find(|(cell, _)| *cell == card).map(|&(_, annotation)| annotation)
    }
}

impl Replay {
    /// `None` until the game is over, since a replay shows again what the player should remember.
    pub fn of(game: &Game) -> Option<Self> {
        game.is_over().then(|| Self {
            study: Study::new(game.timeline()),
            lapses: game.review().map(|review| review.lapses).unwrap_or_default().into(),
        })
    }

    /// The same replay, just after this many turns.
    pub fn at(&self, cursor: usize) -> Self {
        Self { study: self.study.clone().at(cursor), lapses: self.lapses.clone() }
    }

    pub fn cursor(&self) -> usize {
        self.study.cursor()
    }

    pub fn length(&self) -> usize {
        self.study.length()
    }

    pub fn table(&self) -> &Table {
        self.study.position()
    }

    /// The turn on show: the one that led to the cursor.
    pub fn pair(&self) -> Option<Pair> {
        self.study.last_move().copied()
    }

    /// The turn on show, if it was a lapse.
    pub fn lapse(&self) -> Option<Lapse> {
        self.lapse_number().map(|number| self.lapses[number - 1])
    }

    /// Which lapse is on show, counted from 1.
    pub fn lapse_number(&self) -> Option<usize> {
        Some(self.lapses.iter().position(|lapse| lapse.turn + 1 == self.cursor())? + 1)
    }

    pub fn lapse_count(&self) -> usize {
        self.lapses.len()
    }

    /// The cursor that shows the next lapse.
    pub fn next_lapse(&self) -> Option<usize> {
        self.lapses.iter().map(|lapse| lapse.turn + 1).find(|&cursor| cursor > self.cursor())
    }

    /// The turn's two cards are up, and so is the card that a lapse forgot.
    pub fn sides(&self) -> Grid<Side> {
        let table = self.table();
        let forgotten = self.lapse().map(|lapse| lapse.card);
        let is_up =
            |card| self.pair().is_some_and(|pair| pair.contains(&card)) || forgotten == Some(card);
        Grid::from_fn(table.size(), |card| match table.taker(card) {
            Some(player) => Side::Matched(player),
            None if is_up(card) => Side::Front,
            None => Side::Back,
        })
    }

    pub fn overlay(&self) -> Overlay {
        self.lapse().map_or_else(Overlay::default, |lapse| Overlay {
            annotations: vec![(lapse.card, Annotation::SeenOn(lapse.seen))],
            turn: lapse.turn,
        })
    }
}

/// Two replays are equal if they are one replay at one cursor.
impl PartialEq for Replay {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.lapses, &other.lapses) && self.cursor() == other.cursor()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::{Params, Reducer};
    use crate::pairs::link;
    use crate::pairs::reducer::Action;
    use crate::pairs::rules::tests::at;

    fn played(turns: &[[u8; 2]]) -> Game {
        let mut game = link::read(&Params::parse("deck=0,1,0,1&rows=1"), 1).unwrap();
        for &card in turns.as_flattened() {
            game = game.reduce(Action::Click(at(card), 0)).unwrap();
            game = game.reduce(Action::Turned(game.ticket(), 0)).unwrap_or(game);
        }
        game
    }

    #[test]
    fn a_game_in_play_has_no_replay() {
        assert!(Replay::of(&played(&[[0, 1]])).is_none());
    }

    #[test]
    fn a_lapse_shows_its_turn_and_points_at_the_card_that_had_been_seen() {
        use Side::{Back, Front};
        let start = Replay::of(&played(&[[0, 1], [2, 1], [0, 2], [1, 3]])).unwrap().at(0);
        assert_eq!(start.sides().values(), [Back; 4]);
        assert_eq!(start.at(1).sides().values(), [Front, Front, Back, Back]);
        assert_eq!(start.at(1).overlay(), Overlay::default());

        let lapse = start.at(start.next_lapse().unwrap());
        assert_eq!((lapse.cursor(), lapse.lapse_number(), lapse.next_lapse()), (2, Some(1), None));
        assert_eq!(lapse.sides().values(), [Front, Front, Front, Back]);
        assert_eq!(lapse.overlay().at(at(0)), Some(Annotation::SeenOn(0)));
    }
}
