//! A game in play: which cards are up, and what each click, event and timer does to them.

mod game;
mod save;
#[cfg(test)]
mod tests;

pub(crate) use game::{Game, Origin, Setup, Side, Ticket, Turn};

use crate::common::{Cell, Millis, Reducer};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    /// A human clicked a card.
    Click(Cell, Millis),
    /// The computer chose a card.
    Choose(Ticket, Cell, Millis),
    /// The second card has finished turning. Only this decides a match.
    Turned(Ticket, Millis),
    /// A wrong pair has been up for long enough.
    TurnBack(Ticket),
    /// A fresh deck of the same size, from this seed.
    Restart(u64),
    /// The page was hidden.
    Pause(Millis),
    Resume(Millis),
}

impl Reducer for Game {
    type Action = Action;

    fn reduce(&self, action: Action) -> Option<Self> {
        let mut next = self.clone();
        match (action, &self.turn) {
            (Action::Click(card, now), _) if self.seat()?.is_human() => {
                next.flip(card)?;
                next.clock.start(now);
            }
            (Action::Choose(ticket, card, now), Turn::Idle | Turn::One(_))
                if ticket == self.ticket() && !self.seat()?.is_human() =>
            {
                next.flip(card)?;
                // Computers play on while the page is hidden, but the clock stays paused.
                if self.clock.is_running() || !self.is_in_progress() {
                    next.clock.start(now);
                }
            }
            (Action::Turned(ticket, now), Turn::Turning { .. }) if ticket == self.ticket() => {
                next.settle(now);
            }
            (Action::TurnBack(ticket), Turn::Missed(_)) if ticket == self.ticket() => {
                next.turn = Turn::Idle;
            }
            (Action::Restart(seed), _) => next = self.again(seed),
            (Action::Pause(now), _) if self.clock.is_running() => next.clock.stop(now),
            (Action::Resume(now), _) if self.is_in_progress() => next.clock.start(now),
            _ => return None,
        }
        Some(next)
    }

    fn is_play(action: &Action) -> bool {
        !matches!(action, Action::TurnBack(_) | Action::Pause(_) | Action::Resume(_))
    }
}

impl Game {
    fn flip(&mut self, card: Cell) -> Option<()> {
        if !self.table().in_play(card) {
            return None;
        }
        match &mut self.turn {
            Turn::Idle | Turn::Missed(_) => self.turn = Turn::One(card),
            Turn::One(first) if *first == card => return None,
            Turn::One(first) => {
                self.turn = Turn::Turning { pair: [*first, card], waiting: Vec::new() };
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
        assert!(self.timeline.play(pair).is_ok(), "only cards in play are turned");
        if self.is_over() {
            self.clock.stop(now);
        } else if self.seat().is_some_and(|seat| seat.is_human()) {
            for card in waiting {
                self.flip(card);
            }
        }
    }
}
