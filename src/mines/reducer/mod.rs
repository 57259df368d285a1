//! A game of Minesweeper, and what the player and the page can do to it.

mod action;
mod options;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

pub(crate) use self::action::{Action, Click, Effect, Intent, Order, Report};
pub(crate) use self::options::Options;
use super::history::{Finished, Score};
use super::link::{Category, KnownBoard, Setup};
use super::rules::{Field, FirstClick, Layout, Mark, Move, Position, Status, Tile};
use crate::common::stored::Stored;
use crate::common::{Cell, Date, Millis, Random, Reducer, Stopwatch, Timeline};

const DAILY_FIELD: Field = Field::INTERMEDIATE;
const DAILY_START: Cell = Cell::new(8, 8);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Game {
    timeline: Timeline<Position>,
    source: Source,
    no_guess: bool,
    /// The safe way in: a random board's first open, or the cell that a known board names.
    start: Option<Cell>,
    time: Stopwatch,
    clicks: u32,
    /// Whether the player has had a hint, the odds, an undo or a second try.
    helped: bool,
    /// The first open of a no-guess game, while the worker makes a board for it.
    #[serde(skip)]
    waiting: Option<Order>,
    #[serde(skip)]
    last_click: Option<Report>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Source {
    Random,
    /// The player may have seen the mines.
    Known,
    Daily(Date),
}

impl Stored for Game {
    const KEY: &'static str = "mines.game";

    fn invites_back(&self) -> bool {
        self.is_under_way()
    }
}

impl Game {
    pub fn new(setup: &Setup) -> Self {
        let (field, source, no_guess, start) = match *setup {
            Setup::Random(Category { field, no_guess }) => (field, Source::Random, no_guess, None),
            Setup::Known(ref board) => (board.field(), Source::Known, false, board.start()),
            Setup::Daily(date) => (DAILY_FIELD, Source::Daily(date), true, Some(DAILY_START)),
        };
        let mut game = Self {
            timeline: Timeline::new(Position::new(field)),
            source,
            no_guess,
            start,
            time: Stopwatch::default(),
            clicks: 0,
            helped: false,
            waiting: None,
            last_click: None,
        };
        if let Setup::Known(board) = setup {
            game.lay(board.layout().clone());
        }
        game
    }

    pub fn timeline(&self) -> &Timeline<Position> {
        &self.timeline
    }

    pub fn position(&self) -> &Position {
        self.timeline.position()
    }

    pub fn status(&self) -> Status {
        self.position().status()
    }

    pub fn source(&self) -> Source {
        self.source
    }

    pub fn time(&self) -> Stopwatch {
        self.time
    }

    pub fn is_helped(&self) -> bool {
        self.helped
    }

    /// Whether a win would set records.
    pub fn is_for_the_record(&self) -> bool {
        self.source == Source::Random && !self.helped
    }

    /// Whether something is open and the game isn't over: the time in which the clock runs.
    pub fn is_under_way(&self) -> bool {
        self.status() == Status::Playing && self.position().opened() > 0
    }

    /// The cell to mark as the safe way in, until something is open.
    pub fn start_cell(&self) -> Option<Cell> {
        if self.position().opened() > 0 || self.status() != Status::Playing {
            return None;
        }
        self.board()?.start()
    }

    /// The latest click since the game was loaded or undone.
    pub fn last_click(&self) -> Option<Report> {
        self.last_click
    }

    /// The board that the game is waiting for.
    pub fn order(&self) -> Option<Order> {
        match (self.source, self.position().layout()) {
            (Source::Daily(date), None) => {
                Some(Order { field: DAILY_FIELD, start: DAILY_START, seed: date.seed() })
            }
            _ => self.waiting,
        }
    }

    /// The board, to retry or to share, once its mines are laid.
    pub fn board(&self) -> Option<KnownBoard> {
        KnownBoard::new(self.position().layout()?.clone(), self.start).ok()
    }

    pub fn category(&self) -> Category {
        Category { field: self.position().field(), no_guess: self.no_guess }
    }

    /// The figures as of the last move.
    pub fn score(&self) -> Score {
        let position = self.position();
        let is_open = |cell| matches!(position.tiles()[cell], Tile::Open(_));
        let bbbv = position.layout().map_or(0, |layout| layout.cleared(&is_open).bbbv);
        Score { time: self.time.elapsed(0), bbbv: bbbv as u32, clicks: self.clicks }
    }

    /// The game's entry in the history, if it is over and its board was unseen.
    pub fn finished(&self) -> Option<Finished> {
        (self.source == Source::Random && self.status() != Status::Playing).then(|| Finished {
            category: self.category(),
            won: self.status() == Status::Won,
            helped: self.helped,
            score: self.score(),
        })
    }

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
            let order = Order { field: self.position().field(), start: cell, seed };
            if self.no_guess {
                self.waiting = Some(order);
                return Some(());
            }
            self.lay_at_random(order);
        }
        self.play(step, cell, now);
        Some(())
    }

    /// A click that does nothing still counts, as it does in competitive play.
    fn play(&mut self, step: Move, cell: Cell, now: Millis) {
        let before = self.position().opened();
        let opens = step.opens();
        let effect = match self.timeline.play(step) {
            Err(_) => Effect::Nothing,
            Ok(()) if opens => Effect::Opened(self.position().opened() - before),
            Ok(()) => Effect::Marked,
        };
        self.clicks = self.clicks.saturating_add(1);
        self.last_click = Some(Report { number: self.clicks, cell, effect });
        self.run_clock(true, now);
    }

    fn lay(&mut self, layout: Rc<Layout>) -> Option<()> {
        self.timeline.play(Move::Lay(layout)).ok()
    }

    fn lay_at_random(&mut self, Order { field, start, seed }: Order) {
        self.lay(Rc::new(Layout::random(
            field,
            start,
            FirstClick::Opening,
            &mut Random::new(seed),
        )));
        self.start = Some(start);
    }

    fn run_clock(&mut self, is_visible: bool, now: Millis) {
        if is_visible && self.is_under_way() { self.time.start(now) } else { self.time.stop(now) }
    }

    /// The player has seen where the mines are.
    fn spoil(&mut self, source: Source) {
        self.source = if let Source::Daily(_) = source { source } else { Source::Known };
        self.helped = true;
    }
}

fn next_mark(mark: Option<Mark>, questions: bool) -> Option<Mark> {
    match mark {
        None => Some(Mark::Flag),
        Some(Mark::Flag) if questions => Some(Mark::Question),
        Some(_) => None,
    }
}

impl Reducer for Game {
    type Action = Action;

    fn is_play(action: &Action) -> bool {
        !matches!(action, Action::Visible(..))
    }

    fn reduce(&self, action: Action) -> Option<Self> {
        let mut game = self.clone();
        match action {
            Action::Click(click, now)
                if self.status() == Status::Playing && self.order().is_none() =>
            {
                game.click(click, now)?;
            }
            Action::Deliver(order, layout, now) if self.order() == Some(order) => {
                game.lay(layout)?;
                game.start = Some(order.start);
                if game.waiting.take().is_some() {
                    game.play(Move::Open(order.start), order.start, now);
                }
            }
            Action::AllowGuesses(now) => {
                let order = game.waiting.take()?;
                game.no_guess = false;
                game.lay_at_random(order);
                game.play(Move::Open(order.start), order.start, now);
            }
            Action::Visible(is_visible, now)
                if self.is_under_way() && is_visible != self.time.is_running() =>
            {
                game.run_clock(is_visible, now);
            }
            Action::Helped if self.status() == Status::Playing && !self.helped => {
                game.helped = true
            }
            Action::Undo(now) if self.status() == Status::Lost => {
                game.timeline.seek(self.timeline.cursor() - 1);
                game.spoil(self.source);
                game.last_click = None;
                game.run_clock(true, now);
            }
            Action::Retry => {
                game = Self { no_guess: self.no_guess, ..Self::new(&Setup::Known(self.board()?)) };
                game.spoil(self.source);
            }
            _ => return None,
        }
        Some(game)
    }
}
