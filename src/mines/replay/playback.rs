//! A replay's events, played through the rules.

use super::buttons::{Buttons, Stroke};
use super::{Deed, Event, Input, Replay};
use crate::common::{Cell, Grid, Millis, Timeline};
use crate::mines::rules::{Field, Mark, Move, Position, Status, Tile};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Playback {
    /// The mines, then each click that changed something, up to the first win or loss.
    pub timeline: Timeline<Position>,
    /// Every click that counts, in order.
    pub clicks: Vec<Played>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Played {
    pub time: Millis,
    /// `None` is off the board.
    pub cell: Option<Cell>,
    pub deed: Deed,
    /// Whether it changed nothing.
    pub wasted: bool,
    /// The timeline's cursor after it.
    pub cursor: usize,
}

impl Replay {
    pub fn play(&self) -> Playback {
        let mut player = Player::new(self);
        self.track.events().iter().for_each(|&event| player.feed(event));
        player.playback
    }
}

impl Playback {
    /// The timeline's cursor when the clock shows `time`.
    pub fn cursor_at(&self, time: Millis) -> usize {
        let past = &self.clicks[..self.clicks.partition_point(|click| click.time <= time)];
        past.last().map_or(1, |click| click.cursor)
    }

    pub fn status(&self) -> Status {
        self.timeline.position().status()
    }

    pub fn first_open(&self) -> Option<Cell> {
        self.timeline.moves().iter().find(|step| step.opens())?.cell()
    }

    /// The part of the board's 3BV that is cleared at the timeline's cursor.
    pub fn bbbv(&self) -> usize {
        let position = self.timeline.position();
        let is_open = |cell| matches!(position.tiles()[cell], Tile::Open(_));
        position.layout().map_or(0, |layout| layout.cleared(&is_open).bbbv)
    }
}

/// A playback under way.
struct Player {
    playback: Playback,
    buttons: Buttons,
    /// Where the right button has left a "?", if it leaves any. Other programs open such a cell
    /// like any other, which the rules don't, so these are kept off the board.
    questions: Option<Grid<bool>>,
}

impl Player {
    fn new(replay: &Replay) -> Self {
        // A layout that can't be played isn't laid, and then nothing opens.
        let field = replay.layout.field().unwrap_or(Field::DEFAULT);
        let mut timeline = Timeline::new(Position::new(field));
        timeline.play(Move::Lay(replay.layout.clone())).ok();
        Self {
            playback: Playback { timeline, clicks: Vec::new() },
            buttons: Buttons::default(),
            questions: replay.questions.then(|| Grid::filled(field.size(), false)),
        }
    }

    fn position(&self) -> &Position {
        self.playback.timeline.position()
    }

    fn feed(&mut self, Event { time, at, input }: Event) {
        if self.position().status() != Status::Playing {
            return;
        }
        let cell = at.cell(self.position().field().size());
        let deed = match input {
            Input::Click(deed) => Some(deed),
            _ => self.buttons.feed(input).and_then(|stroke| self.deed(stroke, cell)),
        };
        let Some(deed) = deed else { return };
        let Playback { timeline, clicks } = &mut self.playback;
        let wasted = cell.is_none_or(|cell| timeline.play(deed.on(cell)).is_err());
        // Fidgeting with the buttons before the game is no part of it.
        let is_fidget = wasted && clicks.is_empty() && !matches!(input, Input::Click(_));
        if !is_fidget {
            clicks.push(Played { time, cell, deed, wasted, cursor: timeline.cursor() });
        }
    }

    fn deed(&mut self, stroke: Stroke, cell: Option<Cell>) -> Option<Deed> {
        match stroke {
            Stroke::Left => Some(Deed::Open),
            Stroke::Right => Some(Deed::Mark(cell.and_then(|cell| self.next_mark(cell)))),
            Stroke::Middle => cell.map(|_| Deed::Chord),
            Stroke::Both { after_right } => {
                // A right button that marked nothing was only the first half of this click.
                let is_half = |last: &mut Played| last.wasted && matches!(last.deed, Deed::Mark(_));
                self.playback.clicks.pop_if(|last| after_right && is_half(last));
                cell.map(|_| Deed::Chord)
            }
        }
    }

    fn next_mark(&mut self, cell: Cell) -> Option<Mark> {
        let tile = self.position().tiles()[cell];
        let questions = self.questions.as_mut();
        let was_question = questions
            .is_some_and(|questions| std::mem::replace(&mut questions[cell], tile == Tile::FLAG));
        (tile == Tile::BLANK && !was_question).then_some(Mark::Flag)
    }
}
