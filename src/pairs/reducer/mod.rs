//! A game in play: which cards are up, and what each click, event and timer does to them.

mod deal;
mod game;
mod save;
mod setup;
mod word_list;
mod words;

use std::rc::Rc;

use deal::Origin;
pub use game::{Game, Side, Ticket, Turn};
pub(crate) use setup::LONGEST_PLAYER_NAME;
pub use setup::Setup;
#[cfg(test)]
pub(crate) use setup::any_setup;

use crate::common::{Cell, Millis, Reducer, Size};
use crate::pairs::rules::Half;

/// Something that happened. Its `Millis` is the time, on any clock that only goes forward.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Action {
    /// A human clicked a card.
    Click(Cell, Millis),
    /// The computer chose a card.
    Choose(Ticket, Cell, Millis),
    /// The second card has finished turning. Only this decides a match.
    Turned(Ticket, Millis),
    /// A wrong pair has been up for long enough.
    TurnBack(Ticket),
    /// The page came into view, or was hidden. The clock runs only while it can be seen.
    Visible(bool, Millis),
    /// The player has seen cards of this daily or challenge in another game, which makes this one
    /// a retry.
    SeenElsewhere,
    /// The screen suits another grid. It applies to a shuffled deal, until a card is turned.
    Arrange(Size),
    /// The game's word list has been stored apart from it, so its save can do without.
    ListAttached {
        /// The whole list.
        list: Rc<str>,
        /// The name that it is stored under.
        name: Rc<str>,
    },
}

impl Reducer for Game {
    type Action = Action;

    fn reduce(&self, action: Action) -> Option<Self> {
        let mut next = self.clone();
        match (action, &self.turn) {
            (Action::Click(card, now), _) if self.is_humans_turn() => {
                next.flip(card)?;
                next.clock.start(now);
            }
            (Action::Choose(ticket, card, now), Turn::Idle | Turn::One(_))
                if ticket == self.ticket() && !self.seat()?.is_human() =>
            {
                next.flip(card)?;
                // Computers play on while the page is hidden, but the clock stays paused.
                if self.clock.is_running() || !self.has_begun() {
                    next.clock.start(now);
                }
            }
            (Action::Turned(ticket, now), Turn::Turning { .. }) if ticket == self.ticket() => {
                next.settle(now);
            }
            (Action::TurnBack(ticket), Turn::Missed(_)) if ticket == self.ticket() => {
                next.turn = Turn::Idle;
            }
            (Action::Visible(false, now), _) if self.clock.is_running() => next.clock.stop(now),
            (Action::Visible(true, now), _) if self.has_begun() && !self.is_over() => {
                next.clock.start(now)
            }
            (Action::SeenElsewhere, _) if !self.is_over() && !self.is_retry() => {
                next.origin = self.origin_once_seen()?;
            }
            (Action::Arrange(size), _) => return self.arranged(size),
            (Action::ListAttached { list, name }, _) => next.detach(&list, name)?,
            _ => return None,
        }
        Some(next)
    }

    fn is_play(action: &Action) -> bool {
        matches!(action, Action::Click(..) | Action::Choose(..) | Action::Turned(..))
    }
}

impl Game {
    fn flip(&mut self, card: Cell) -> Option<()> {
        if !self.table().in_play(card) {
            return None;
        }
        let is_alike = |first: Cell| {
            let [one, other] =
                [first, card].map(|card| self.timeline.position().faces()[card].half);
            one == other && one != Half::Twin
        };
        match &mut self.turn {
            Turn::Idle | Turn::Missed(_) => self.turn = Turn::One(card),
            // Face up, a choice can be taken back, and two cards of one side are no attempt.
            Turn::One(first) if self.setup.face_up && *first == card => self.turn = Turn::Idle,
            Turn::One(first) if self.setup.face_up && is_alike(*first) => *first = card,
            Turn::One(first) if *first == card => return None,
            Turn::One(first) => {
                self.turn = Turn::Turning { pair: [*first, card], waiting: Vec::new() };
            }
            // A double tap is one tap.
            Turn::Turning { pair, waiting } if *waiting.last().unwrap_or(&pair[1]) == card => {
                return None;
            }
            Turn::Turning { waiting, .. } => waiting.push(card),
        }
        Some(())
    }

    fn settle(&mut self, now: Millis) {
        let Turn::Turning { pair, waiting } = std::mem::take(&mut self.turn) else { return };
        if !self.table().matches(pair) {
            self.turn = Turn::Missed(pair);
        }
        let player = self.table().turn();
        assert!(self.timeline.play(pair).is_ok(), "only cards in play are turned");
        if self.is_over() {
            self.clock.stop(now);
        } else if self.table().turn() == player {
            for card in waiting {
                self.flip(card);
            }
        }
    }
}
