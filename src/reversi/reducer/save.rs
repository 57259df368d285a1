//! How a game and the player's options are stored.

use serde::{Deserialize, Serialize};

use super::{Action, Challenge, Context, Game};
use crate::common::saves::{DailyScore, Progress, Saved};
use crate::common::stored::Stored;
use crate::common::{Millis, Params, Timeline};
use crate::reversi::history::Finished;
use crate::reversi::link;
use crate::reversi::rules::{Position, Seat, Square};

impl Stored for Game {
    const KEY: &'static str = "reversi.game";
}

impl Saved for Game {
    type Result = Finished;

    fn progress(&self) -> Progress {
        if self.is_over() {
            Progress::Over
        } else if self.moves.is_empty() && self.context.shared.is_none() {
            Progress::Fresh
        } else {
            Progress::Playing
        }
    }

    fn result(&self) -> Option<Finished> {
        Finished::of(self)
    }

    /// The score is the player's stones.
    fn daily(&self) -> Option<DailyScore> {
        let &Challenge::Daily(date) = self.challenge()? else { return None };
        let score = self.position().count(Square::Stone(self.timeline.start().turn()?)) as u32;
        Some(DailyScore { date, won: self.is_solved(), score, retry: self.is_retry() })
    }

    fn is_puzzle(&self) -> bool {
        self.challenge().is_some()
    }

    fn on_seen_elsewhere() -> Action {
        Action::SeenElsewhere
    }

    fn on_visibility(&self, is_in_view: bool, now: Millis) -> Option<Action> {
        self.time_control().map(|_| Action::Clock { now, is_in_view })
    }

    fn after_seeing(self, earlier: &Self) -> Self {
        self.following(earlier)
    }

    fn upgrade(self, link: &Params) -> Self {
        match Challenge::read(link) {
            Ok(Some(own @ Challenge::Own(_))) => self.attempting(own, None),
            Ok(Some(generated)) => self.attempting(generated, Some(1)),
            Ok(None) | Err(_) => {
                let mut game = link::with_origin(self, link);
                // It may have been played on since the position that it retries.
                game.context.retried =
                    link::read(link).map(|fresh| fresh.context.retried).unwrap_or_default();
                game
            }
        }
    }

    fn has_finished(&self) -> bool {
        self.timeline.positions().last().is_some_and(|end| end.turn().is_none())
    }
}

#[derive(Deserialize)]
pub(super) struct Unchecked {
    timeline: Timeline<Position>,
    seats: Vec<Seat>,
    /// A save of version 1 has none.
    #[serde(default)]
    context: Context,
}

impl TryFrom<Unchecked> for Game {
    type Error = &'static str;

    fn try_from(Unchecked { timeline, seats, context }: Unchecked) -> Result<Self, Self::Error> {
        if seats.len() != timeline.start().colours() {
            return Err("there is not one seat for each colour");
        }
        Ok(Self { context, ..Self::new(timeline, seats) })
    }
}

/// How the player likes to play.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Options {
    /// Whether a ▼ marks each legal square.
    pub markers: bool,
    /// Whether the coach stops the game after a move that loses much.
    #[serde(default)]
    pub warnings: bool,
    /// Whether a tablet goes without the panel that faces White.
    #[serde(default)]
    pub one_sided: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { markers: true, warnings: false, one_sided: false }
    }
}

impl Stored for Options {
    const KEY: &'static str = "reversi.options";
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::stored::read_document;
    use crate::common::{Cell, Date, Reducer};
    use crate::reversi::Grade;
    use crate::reversi::reducer::Action;

    /// Black has played c1, and has undone c3, which ends the game.
    const VERSION_1: &str = r#"{"version":1,"data":{"timeline":{"start":{"board":"01./.../01.","colours":2,"turn":0},"moves":[[0,2],[2,2]],"cursor":1},"seats":["human","cpu3"]}}"#;

    fn upgraded(link: &str) -> Game {
        read_document::<Game>(VERSION_1).unwrap().upgrade(&Params::parse(link))
    }

    fn finished(game: &Game) -> Game {
        game.reduce(Action::Play(Cell::new(2, 2))).unwrap()
    }

    #[test]
    fn a_save_of_version_1_learns_its_context_from_its_link() {
        let named = upgraded("name=Tiny&from=view%3Dreview");
        assert_eq!(named.name(), Some("Tiny"));
        assert_eq!(named.review(), Some(Params::parse("view=review")));
        assert!(named.next_try().played().is_empty());
        let retry = finished(&upgraded("board=01./.../01.&moves=c1&from=view%3Dreview"));
        assert_eq!(retry.next_try().played().len(), 1);
        let puzzle = upgraded("puzzle=hard&number=7");
        assert_eq!(puzzle.challenge(), Some(&Challenge::Numbered(Grade::Hard, 7)));
        assert!(!upgraded("daily=2026-12-25").allows_help());
    }

    #[test]
    fn a_save_of_version_1_that_was_undone_has_still_finished() {
        let undone = upgraded("");
        assert_eq!((undone.progress(), undone.has_finished()), (Progress::Playing, true));
        assert!(!undone.restarted().has_finished());
    }

    #[test]
    fn options_of_version_1_open() {
        let options = r#"{"version":1,"data":{"markers":false}}"#;
        assert_eq!(read_document(options), Ok(Options { markers: false, ..Options::default() }));
        let options = r#"{"version":1,"data":{"markers":true,"warnings":true}}"#;
        assert_eq!(read_document(options), Ok(Options { warnings: true, ..Options::default() }));
    }

    #[test]
    fn a_game_enters_the_history_and_a_daily_the_daily_results() {
        let game = finished(&upgraded(""));
        assert_eq!((game.result().map(|it| it.end), game.daily()), (Some(vec![6, 0]), None));

        let daily = finished(&upgraded("daily=2026-12-25"));
        let date = Date::new(2026, 12, 25).unwrap();
        let score = DailyScore { date, won: true, score: 6, retry: false };
        assert_eq!((daily.result(), daily.daily()), (None, Some(score)));
    }

    #[test]
    fn a_puzzle_can_be_reviewed_only_once_it_has_been_finished() {
        let puzzle = upgraded("puzzle=easy");
        assert!(upgraded("").allows_review() && !puzzle.allows_review());
        assert!(puzzle.restarted().after_seeing(&finished(&puzzle)).allows_review());
    }
}
