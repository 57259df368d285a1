//! A game of Reversi in play: its timeline, and who sits where.

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::notation::Labels;
use super::rules::{Outcome, Position, Preset, Seat};
use crate::common::stored::Stored;
use crate::common::{Cell, Reducer, Timeline};

/// Who plays every colour but the first, unless the player says otherwise.
pub(crate) const DEFAULT_OPPONENT: Seat = Seat::Computer(3);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub(crate) struct Game {
    timeline: Timeline<Position>,
    /// One for each colour.
    seats: Vec<Seat>,
}

/// Something that the computer has been asked. Its answer lands only while the question stands.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Question {
    pub position: Position,
    pub level: u8,
}

pub(crate) enum Action {
    /// A human picked a square.
    Play(Cell),
    Answer(Question, Cell),
    Undo,
    Redo,
    Restart,
}

impl Game {
    /// A game in which colours beyond `seats` are played by the default opponent.
    pub fn new(timeline: Timeline<Position>, mut seats: Vec<Seat>) -> Self {
        seats.resize(timeline.start().colours(), DEFAULT_OPPONENT);
        Self { timeline, seats }
    }

    pub fn timeline(&self) -> &Timeline<Position> {
        &self.timeline
    }

    pub fn position(&self) -> &Position {
        self.timeline.position()
    }

    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// The first two seats, as the names in an export.
    pub fn labels(&self) -> Labels {
        let [black, white] = [0, 1].map(|colour| self.seats[colour].to_string());
        Labels { black, white, ..Labels::default() }
    }

    pub fn is_in_progress(&self) -> bool {
        self.timeline.cursor() > 0 && self.position().turn().is_some()
    }

    pub fn is_humans_turn(&self) -> bool {
        self.seat_to_move(self.position()) == Some(Seat::Human)
    }

    pub fn is_won_by_a_human(&self) -> bool {
        let outcome = self.position().outcome();
        matches!(outcome, Some(Outcome::Win(colour)) if self.seats[colour.index()].is_human())
    }

    /// What the computer must answer, if it is its turn.
    pub fn question(&self) -> Option<Question> {
        match self.seat_to_move(self.position())? {
            Seat::Computer(level) => Some(Question { position: self.position().clone(), level }),
            Seat::Human => None,
        }
    }

    /// The last turn that a human had, if there was one.
    pub fn undo_target(&self) -> Option<usize> {
        self.human_turns().take_while(|&turn| turn < self.timeline.cursor()).last()
    }

    /// A human's next turn among the undone moves, or else their end.
    pub fn redo_target(&self) -> Option<usize> {
        let (cursor, end) = (self.timeline.cursor(), self.timeline.moves().len());
        (cursor < end).then(|| self.human_turns().find(|&turn| turn > cursor).unwrap_or(end))
    }

    fn human_turns(&self) -> impl Iterator<Item = usize> {
        let seats = self.timeline.positions().map(|position| self.seat_to_move(&position));
        seats.enumerate().filter_map(|(turn, seat)| (seat == Some(Seat::Human)).then_some(turn))
    }

    fn seat_to_move(&self, position: &Position) -> Option<Seat> {
        position.turn().map(|colour| self.seats[colour.index()])
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Timeline::new(Preset::Classic.position()), vec![Seat::Human])
    }
}

impl Reducer for Game {
    type Action = Action;

    fn reduce(&self, action: Action) -> Option<Self> {
        let mut timeline = self.timeline.clone();
        match action {
            Action::Play(cell) if self.is_humans_turn() => timeline.play(cell).ok()?,
            Action::Answer(question, cell) if self.question().as_ref() == Some(&question) => {
                timeline.play(cell).ok()?;
            }
            Action::Play(_) | Action::Answer(..) => return None,
            Action::Undo => timeline.seek(self.undo_target()?),
            Action::Redo => timeline.seek(self.redo_target()?),
            Action::Restart => timeline = Timeline::new(timeline.start().clone()),
        }
        Some(Self { timeline, seats: self.seats.clone() })
    }
}

impl Stored for Game {
    const KEY: &'static str = "reversi.game";

    fn invites_back(&self) -> bool {
        self.is_in_progress()
    }
}

#[derive(Deserialize)]
struct Unchecked {
    timeline: Timeline<Position>,
    seats: Vec<Seat>,
}

impl TryFrom<Unchecked> for Game {
    type Error = &'static str;

    fn try_from(Unchecked { timeline, seats }: Unchecked) -> Result<Self, Self::Error> {
        let fits = seats.len() == timeline.start().colours();
        fits.then_some(Self { timeline, seats }).ok_or("there is not one seat for each colour")
    }
}

/// How the player likes the board drawn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Options {
    /// Whether a ▼ marks each legal square.
    pub markers: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { markers: true }
    }
}

impl Stored for Options {
    const KEY: &'static str = "reversi.options";
}
