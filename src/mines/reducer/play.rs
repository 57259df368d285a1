//! What each action does to a game.

use std::rc::Rc;

use super::{Action, Click, Effect, Game, Intent, LastClick, Ticket};
use crate::common::{Cell, Millis, Random, Reducer};
use crate::mines::replay::Deed;
use crate::mines::rules::{FirstClick, Layout, Mark, Move, Status, Tile};

impl Reducer for Game {
    type Action = Action;

    fn is_play(action: &Action) -> bool {
        !matches!(action, Action::Visible(..) | Action::SeenElsewhere | Action::EndedElsewhere)
    }

    fn reduce(&self, action: Action) -> Option<Self> {
        let is_playing = self.status() == Status::Playing;
        let mut game = self.clone();
        match action {
            Action::Click(click, now) if is_playing && self.ticket().is_none() => {
                game.click(click, now)?;
            }
            Action::Lay(ticket, layout, now) if self.ticket() == Some(ticket) => {
                game.lay(layout)?;
                game.start = Some(ticket.start);
                if game.waiting.take().is_some() {
                    game.play(Move::Open(ticket.start), ticket.start, now);
                }
            }
            Action::AllowGuesses(now) => {
                let ticket = game.waiting.take()?;
                game.no_guess = false;
                game.lay_at_random(ticket);
                game.play(Move::Open(ticket.start), ticket.start, now);
            }
            Action::Visible(is_visible, now)
                if self.is_under_way() && is_visible != self.time.is_running() =>
            {
                game.run_clock(is_visible, now);
            }
            Action::Helped if is_playing && !self.helped => game.helped = true,
            Action::SeenElsewhere if is_playing && !self.retry => game.retry = true,
            Action::EndedElsewhere if is_playing && !self.helped => game.mark_mines_seen(),
            Action::Export(export) if self.counts_as_help(export) => game.helped = true,
            Action::Undo(now) if self.status() == Status::Lost => {
                game.timeline.seek(self.timeline.cursor() - 1);
                game.forget_last_click();
                game.mark_mines_seen();
                game.last_click = None;
                game.run_clock(true, now);
            }
            _ => return None,
        }
        Some(game)
    }
}

impl Game {
    fn click(&mut self, click: Click, now: Millis) -> Option<()> {
        let Click { intent, cell, questions, seed } = click;
        let tile = *self.position().tiles().get(cell)?;
        let step = match (intent, tile) {
            (Intent::Open, Tile::Covered(_)) => Move::Open(cell),
            (Intent::Mark | Intent::MarkOrChord, Tile::Covered(mark)) => {
                Move::Mark(cell, next_mark(mark, questions))
            }
            (Intent::Mark, _) => Move::Mark(cell, None),
            _ => Move::Chord(cell),
        };
        if self.position().layout().is_none() && !self.position().targets(&step).is_empty() {
            let ticket = Ticket { field: self.position().field(), start: cell, seed };
            if self.no_guess {
                self.waiting = Some(ticket);
                return Some(());
            }
            self.lay_at_random(ticket);
        }
        self.play(step, cell, now);
        Some(())
    }

    /// A click that does nothing still counts, as it does in competitive play.
    fn play(&mut self, step: Move, cell: Cell, now: Millis) {
        let before = self.position().opened();
        let (opens, deed) = (step.opens(), Deed::of(&step));
        let effect = match self.timeline.play(step) {
            Err(_) => Effect::Nothing,
            Ok(()) if opens => Effect::Opened(self.position().opened() - before),
            Ok(()) => Effect::Marked,
        };
        self.clicks = self.clicks.saturating_add(1);
        self.last_click = Some(LastClick { number: self.clicks, cell, effect });
        self.run_clock(true, now);
        if let Some(deed) = deed {
            self.time_click(deed, cell, effect == Effect::Nothing, now);
        }
    }

    pub(super) fn lay(&mut self, layout: Rc<Layout>) -> Option<()> {
        self.timeline.play(Move::Lay(layout)).ok()
    }

    fn lay_at_random(&mut self, Ticket { field, start, seed }: Ticket) {
        let layout = Layout::random(field, start, FirstClick::Opening, &mut Random::new(seed));
        self.lay(Rc::new(layout));
        self.start = Some(start);
    }

    fn run_clock(&mut self, is_visible: bool, now: Millis) {
        if is_visible && self.is_under_way() { self.time.start(now) } else { self.time.stop(now) }
    }
}

fn next_mark(mark: Option<Mark>, questions: bool) -> Option<Mark> {
    match mark {
        None => Some(Mark::Flag),
        Some(Mark::Flag) if questions => Some(Mark::Question),
        Some(_) => None,
    }
}
