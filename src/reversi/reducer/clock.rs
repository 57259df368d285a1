//! A game's clock: some minutes for each colour, and some seconds more for each move.
//!
//! It starts with the first move, and stands still while the page is hidden.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Game;
use crate::common::{Millis, Stopwatch};
use crate::reversi::rules::Colour;

/// A link spells it as `5,3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TimeControl {
    pub minutes: u8,
    /// In seconds.
    pub increment: u8,
}

impl TimeControl {
    pub fn parse(text: &str) -> Option<Self> {
        // In a link, a plus is a space.
        let (minutes, increment) = text.split_once([',', ' ']).unwrap_or((text, "0"));
        let minutes = minutes.parse().ok().filter(|&minutes| minutes > 0)?;
        Some(Self { minutes, increment: increment.parse().ok()? })
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.minutes, self.increment)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Clock {
    control: TimeControl,
    /// The time that each colour has used.
    used: [Stopwatch; Colour::COUNT],
    /// How many moves were on the board when it was set.
    first: usize,
    has_fallen: bool,
}

/// What one colour's clock shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Dial {
    pub allowed: Millis,
    pub used: Stopwatch,
}

impl Dial {
    pub fn left(self, now: Millis) -> Millis {
        self.allowed.saturating_sub(self.used.elapsed(now))
    }
}

impl Game {
    /// The same game with fresh clocks, or with none. A game with friends has none.
    pub(crate) fn timed(mut self, control: Option<TimeControl>) -> Self {
        let (used, first) = (Default::default(), self.timeline.cursor());
        let clock = |control| Clock { control, used, first, has_fallen: false };
        self.context.clock = control.filter(|_| !self.has_friends()).map(clock);
        self
    }

    pub(crate) fn time_control(&self) -> Option<TimeControl> {
        Some(self.context.clock.as_ref()?.control)
    }

    pub(crate) fn dial(&self, colour: Colour) -> Option<Dial> {
        let Clock { control, used, first, .. } = self.context.clock.as_ref()?;
        let moves = self.played().iter().skip(*first).filter(|it| it.colour == colour).count();
        let seconds = 60 * u64::from(control.minutes) + u64::from(control.increment) * moves as u64;
        Some(Dial { allowed: 1_000 * seconds, used: used[colour.index()] })
    }

    /// The colour whose time has run out, which ends the game.
    pub(crate) fn out_of_time(&self) -> Option<Colour> {
        self.position()
            .turn()
            .filter(|_| self.context.clock.as_ref().is_some_and(|it| it.has_fallen))
    }

    /// Stops every clock, and then starts that of the colour to move if the game is in view.
    pub(super) fn with_clocks_at(&self, now: Millis, is_in_view: bool) -> Option<Self> {
        let mut next = self.clone();
        let clock = next.context.clock.as_mut()?;
        clock.used.iter_mut().for_each(|watch| watch.stop(now));
        let is_running = is_in_view && !clock.has_fallen && self.timeline.cursor() > clock.first;
        if let Some(colour) = self.position().turn().filter(|_| is_running) {
            clock.used[colour.index()].start(now);
        }
        Some(next)
    }

    pub(super) fn after_flag_fall(&self, now: Millis) -> Option<Self> {
        let dial = self.dial(self.position().turn().filter(|_| !self.is_over())?)?;
        Some(self.with_clocks_at(now, false).filter(|_| dial.left(now) == 0)?.with_fallen_flag())
    }

    pub(crate) fn with_fallen_flag(mut self) -> Self {
        self.context.clock.iter_mut().for_each(|clock| clock.has_fallen = true);
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::saves::Saved;
    use crate::common::{Params, Reducer};
    use crate::reversi::link;
    use crate::reversi::reducer::Action;
    use crate::reversi::rules::parse_cells;
    use crate::reversi::study::StudiedGame;

    fn at(game: &Game, now: Millis, is_in_view: bool) -> Game {
        game.reduce(Action::Clock { now, is_in_view }).unwrap()
    }

    /// A minute each and two seconds a move. The moves are made at 5, 15 and 20 seconds.
    fn begun() -> Game {
        let game = link::read(&Params::parse("players=human,human&clock=1,2")).unwrap();
        let moves = parse_cells("f5d6c3").zip([5_000, 15_000, 20_000]);
        moves.fold(at(&game, 0, true), |game, (cell, now)| {
            at(&game.reduce(Action::Play(cell)).unwrap(), now, true)
        })
    }

    fn left(game: &Game, now: Millis) -> [Millis; 2] {
        [Colour::BLACK, Colour::WHITE].map(|colour| game.dial(colour).unwrap().left(now))
    }

    #[test]
    fn only_the_mover_uses_time_and_only_while_the_game_is_in_view() {
        assert_eq!(left(&begun(), 21_000), [59_000, 51_000]);
        let hidden = serde_json::to_string(&at(&begun(), 22_000, false)).unwrap();
        let reloaded = at(&serde_json::from_str(&hidden).unwrap(), 900_000, true);
        assert_eq!(left(&reloaded, 901_000), [59_000, 49_000]);
        assert_eq!(left(&reloaded.next_try(), 0), [60_000; 2]);
    }

    #[test]
    fn a_flag_ends_the_game_and_the_history_knows_it() {
        assert_eq!(begun().reduce(Action::FlagFall(71_999)), None);
        let lost = begun().reduce(Action::FlagFall(72_000)).unwrap();
        assert!(lost.is_over() && lost.playable_cells().is_empty() && !lost.can_undo());
        assert_eq!(lost.result().unwrap().game().unwrap().out_of_time(), Some(Colour::WHITE));
        assert_eq!(StudiedGame::of_game(&lost).get("result"), Some("black:time"));
    }
}
