//! A game of Reversi in play: its timeline, who sits where, and what it is played for.

mod action;
mod check;
mod clock;
mod friends;
mod moves;
mod puzzle;
mod save;

use serde::{Deserialize, Serialize};

pub use self::action::{Action, Opponent, Ticket};
pub(crate) use self::check::{Check, is_costly};
use self::clock::Clock;
pub(crate) use self::clock::{Dial, TimeControl};
pub(crate) use self::friends::News;
pub use self::moves::Move;
pub(crate) use self::moves::{Turn, rounds};
use self::puzzle::Attempt;
pub use self::puzzle::Challenge;
pub(crate) use self::save::Options;
use super::rules::{Colour, Outcome, Position, Preset, Seat};
use crate::common::{Cell, Params, Timeline};

/// Who plays every colour but the first, unless the player says otherwise.
pub(crate) const DEFAULT_OPPONENT: Seat = Seat::Computer(3);

/// A name comes from a link, and is saved with every move. This many characters of it are kept.
const LONGEST_NAME: usize = 100;
pub(crate) const LONGEST_PLAYER_NAME: usize = 30;

/// A game or a puzzle, with all that is needed to show it again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "save::Unchecked")]
pub struct Game {
    timeline: Timeline<Position>,
    /// One for each colour.
    seats: Vec<Seat>,
    /// One for each move of the timeline, so that asking about the past never replays it.
    #[serde(skip)]
    moves: Vec<Move>,
    context: Context,
}

/// Where a game came from, and what the player has seen of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Context {
    #[serde(skip_serializing_if = "String::is_empty")]
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<Attempt>,
    /// The link of the review that it is played on from.
    #[serde(skip_serializing_if = "Option::is_none")]
    review: Option<String>,
    /// The moves that it came with, from that review or as a chosen opening.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    retried: Vec<Cell>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    helped: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    check: Option<Check>,
    /// Each colour's player, as far as they have names.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    names: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<Clock>,
    /// How many moves the latest link had that went to a friend, or came from one.
    #[serde(skip_serializing_if = "Option::is_none")]
    shared: Option<usize>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    has_sent: bool,
}

impl Game {
    /// A game in which colours beyond `seats` are played by the computer at level 3.
    pub fn new(timeline: Timeline<Position>, mut seats: Vec<Seat>) -> Self {
        seats.resize(timeline.start().colours(), DEFAULT_OPPONENT);
        Self { moves: Move::all(&timeline), timeline, seats, context: Context::default() }
    }

    /// The same game, on a board that has a name.
    #[must_use]
    pub fn named(mut self, name: &str) -> Self {
        self.context.name = name.trim().chars().take(LONGEST_NAME).collect();
        self
    }

    /// The same game, with a name for one colour's player. A comma would end it in a link.
    pub(crate) fn with_player_name(mut self, colour: Colour, name: &str) -> Self {
        let name: String = name.trim().chars().take(LONGEST_PLAYER_NAME).collect();
        let names = &mut self.context.names;
        names.resize(Colour::COUNT, String::new());
        names[colour.index()] = name.replace(',', " ").trim().to_owned();
        names.truncate(self.seats.len());
        while names.pop_if(|name| name.is_empty()).is_some() {}
        self
    }

    /// The same game, with a name or an empty one for each colour in turn.
    pub(crate) fn with_player_names<'a>(self, names: impl IntoIterator<Item = &'a str>) -> Self {
        let names = Colour::first(self.seats.len()).zip(names);
        names.fold(self, |game, (colour, name)| game.with_player_name(colour, name))
    }

    /// The same game, as one that the review at `link` has led to, and that is played on from here.
    pub(crate) fn retrying(mut self, link: &Params) -> Self {
        self.context.review = Some(link.to_string());
        self.starting_here()
    }

    /// The same game, as one whose moves so far were given to its players.
    pub(crate) fn starting_here(mut self) -> Self {
        self.context.retried = self.timeline.played().to_vec();
        self
    }

    /// The moves that it came with. Restart comes back to the position after them.
    pub(crate) fn given(&self) -> &[Cell] {
        &self.context.retried
    }

    /// Another game from the same start, with the same seats.
    #[must_use]
    pub fn restarted(&self) -> Self {
        self.restarted_on(Timeline::new(self.timeline.start().clone()))
    }

    /// What Restart gives: another game from the position after the given moves.
    pub(crate) fn next_try(&self) -> Self {
        let moves = self.context.retried.iter().copied();
        let retried = Timeline::replay(self.timeline.start().clone(), moves);
        retried.map_or_else(|_| self.restarted(), |timeline| self.restarted_on(timeline))
    }

    fn restarted_on(&self, timeline: Timeline<Position>) -> Self {
        let context = Context {
            helped: false,
            check: None,
            shared: None,
            has_sent: false,
            ..self.context.clone()
        };
        let game = Self { context, ..Self::new(timeline, self.seats.clone()) };
        game.timed(self.time_control()).following(self)
    }

    /// The start, the moves and the cursor.
    pub fn timeline(&self) -> &Timeline<Position> {
        &self.timeline
    }

    /// The position on the board.
    pub fn position(&self) -> &Position {
        self.timeline.position()
    }

    /// Who plays each colour, in turn order.
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// The moves that led to the position on the board.
    pub fn played(&self) -> &[Move] {
        &self.moves[..self.timeline.cursor()]
    }

    /// The board's name, if it has one.
    pub fn name(&self) -> Option<&str> {
        Some(self.context.name.as_str()).filter(|name| !name.is_empty())
    }

    pub(crate) fn player_name(&self, colour: Colour) -> Option<&str> {
        self.context.names.get(colour.index()).map(String::as_str).filter(|name| !name.is_empty())
    }

    pub(crate) fn player_names(&self) -> &[String] {
        &self.context.names
    }

    /// The link of the review that this game is played on from.
    pub(crate) fn review(&self) -> Option<Params> {
        self.context.review.as_deref().map(Params::parse)
    }

    /// Whether the player has asked the coach about this game while it was being played.
    pub fn was_helped(&self) -> bool {
        self.context.helped
    }

    /// Whether no colour can move, or one has run out of time.
    pub fn is_over(&self) -> bool {
        self.position().turn().is_none() || self.out_of_time().is_some()
    }

    /// Whether a move is on the board, and more can follow.
    pub(crate) fn is_in_progress(&self) -> bool {
        self.timeline.cursor() > 0 && !self.is_over()
    }

    /// Whether the colour to move is a human's.
    pub fn is_humans_turn(&self) -> bool {
        !self.is_over() && self.position().turn().is_some_and(|colour| self.is_human(colour))
    }

    /// Whether a human can move now.
    fn awaits_a_human(&self) -> bool {
        self.is_humans_turn() && self.check().is_none()
    }

    /// Where a human can move now.
    pub(crate) fn playable_cells(&self) -> Vec<Cell> {
        if self.awaits_a_human() { self.position().legal_moves() } else { Vec::new() }
    }

    /// Whether the game is over, and a human has the most stones.
    pub(crate) fn is_won_by_a_human(&self) -> bool {
        matches!(self.position().outcome(), Some(Outcome::Win(colour)) if self.is_human(colour))
    }

    fn is_human(&self, colour: Colour) -> bool {
        self.seats[colour.index()].is_human()
    }
}

/// The standard board, with a human as Black against level 3.
impl Default for Game {
    fn default() -> Self {
        Self::new(Timeline::new(Preset::Classic.position()), vec![Seat::Human])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::Reducer;
    use crate::reversi::link;

    fn linked(query: &str) -> Game {
        link::read(&Params::parse(query)).unwrap()
    }

    #[test]
    fn a_retry_restarts_at_its_position_even_from_another_line_and_after_a_reload() {
        let retry = linked("players=human,human&moves=f5d6&from=view%3Dreview");
        let elsewhere = [Action::Undo, Action::Play(Cell::new(5, 5)), Action::Help]
            .into_iter()
            .fold(retry.clone(), |game, action| game.reduce(action).unwrap());
        let saved = serde_json::to_string(&elsewhere).unwrap();
        assert!(saved.contains(r#""retried":[[4,5],[5,3]]"#), "{saved}");
        assert_eq!(serde_json::from_str::<Game>(&saved).unwrap().next_try().next_try(), retry);

        let damaged = saved.replace(r#""retried":[[4,5]"#, r#""retried":[[0,0]"#);
        assert!(serde_json::from_str::<Game>(&damaged).unwrap().next_try().played().is_empty());
    }

    #[test]
    fn any_other_game_restarts_at_its_start() {
        assert_eq!(linked("moves=f5d6").next_try(), Game::default());
    }
}
