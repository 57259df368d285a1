//! How a game ended, as a challenge compares and sends it.

use std::cmp::{Ordering, Reverse};

use serde::{Deserialize, Serialize};

use super::reducer::Game;
use super::rules::Status;
use crate::common::Millis;
use crate::common::challenge::{Attempt, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Ending {
    /// With this percentage of the safe cells open.
    Lost(u8),
    /// Cleared in this time, after a hint, the odds or a sight of the mines.
    Helped(Millis),
    Cleared(Millis),
}

impl Ending {
    pub fn read(text: &str) -> Option<Self> {
        match text.split_at_checked(1)? {
            ("x", part) => part.parse().ok().filter(|&part| part < 100).map(Self::Lost),
            ("h", time) => time.parse().ok().map(Self::Helped),
            _ => text.parse().ok().map(Self::Cleared),
        }
    }

    /// Times count as they are shown, in hundredths of a second.
    fn rank(self) -> (u8, Reverse<Millis>) {
        match self {
            Self::Lost(part) => (0, Reverse(Millis::from(u8::MAX - part))),
            Self::Helped(time) => (1, Reverse(time / 10)),
            Self::Cleared(time) => (2, Reverse(time / 10)),
        }
    }
}

impl Outcome for Ending {
    fn write(&self) -> String {
        match self {
            Self::Lost(part) => format!("x{part}"),
            Self::Helped(time) => format!("h{time}"),
            Self::Cleared(time) => time.to_string(),
        }
    }

    fn compare(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl Game {
    /// The player's own go, once it is over.
    pub(crate) fn attempt(&self) -> Option<Attempt<Ending>> {
        let time = self.time().elapsed(0);
        let ending = match self.status() {
            Status::Playing => return None,
            Status::Lost => Ending::Lost(self.percent_open()),
            Status::Won if self.is_helped() => Ending::Helped(time),
            Status::Won => Ending::Cleared(time),
        };
        Some(Attempt::new(ending, self.is_retry()))
    }

    /// How much of what is safe has been opened.
    pub(crate) fn percent_open(&self) -> u8 {
        (self.position().opened() * 100 / self.position().field().safe_cells()) as u8
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::saves::{OpenGame, Saved, Stamp};
    use crate::common::store::Memory;
    use crate::common::stored::{read_document, write_document};
    use crate::common::{Cell, Date, GameId, Params, Reducer};
    use crate::mines::{Action, Click, Intent, Setup};

    fn challenged(query: &str) -> Game {
        let setup = Setup::from_link(&Params::parse(query)).unwrap();
        Game::new(&setup).against(Some(Attempt::new(Ending::Cleared(900), false).named("Ada")))
    }

    fn open(game: &Game, column: u8, now: Millis) -> Game {
        game.reduce(Action::Click(Click::new(Intent::Open, Cell::new(0, column)), now)).unwrap()
    }

    #[test]
    fn an_unaided_win_beats_a_helped_one_which_beats_a_loss() {
        use Ending::{Cleared, Helped, Lost};
        let rising = [Lost(0), Lost(99), Helped(50), Helped(10), Cleared(9_000), Cleared(8_990)];
        assert!(rising.is_sorted_by(|worse, better| worse.compare(better).is_lt()));
        assert!(Cleared(8_990).compare(&Cleared(8_999)).is_eq());
        assert_eq!(rising.map(|ending| Ending::read(&ending.write())), rising.map(Some));
        assert_eq!(["", "x100", "h", "-1", "é"].map(Ending::read), [None; 5]);
    }

    #[test]
    fn a_challenge_sets_no_record_and_another_go_at_it_is_a_retry() {
        let begun = open(&challenged("layout=.*."), 0, 0);
        let won = open(&begun, 2, 700);
        assert_eq!(won.attempt(), Some(Attempt::new(Ending::Cleared(700), false)));
        assert_eq!((won.result(), won.daily()), (None, None));

        let lost = open(&begun, 1, 700);
        assert_eq!(lost.attempt().unwrap().outcome, Ending::Lost(50));
        let undone = lost.reduce(Action::Undo(700)).unwrap();
        for again in [begun.restarted(), won.retried().unwrap(), undone] {
            assert!(again.is_retry() && again.target() == won.target());
        }
    }

    #[test]
    fn a_board_that_another_link_led_to_has_been_seen() {
        let store = Memory::default();
        let stamp = Stamp { now: 1, today: Date::new(2026, 12, 25).unwrap(), device: "1".into() };
        let start = |id, query, game: &Game| {
            OpenGame::start(&store, &stamp, &Params::parse(query), GameId::new(id), game)
        };
        let (first, same, other) = (
            challenged("layout=.*."),
            challenged("layout=.*.&start=0,0"),
            challenged("layout=..*"),
        );
        let mut saves = [start(1, "a", &first), start(2, "b", &same), start(3, "c", &other)];
        assert!(!saves[1].is_seen_elsewhere(&store, &same));
        saves[0].save_move(&store, &stamp, &open(&first, 0, 0));
        assert!(saves[1].is_seen_elsewhere(&store, &same));
        assert!(!saves[0].is_seen_elsewhere(&store, &first));
        assert!(!saves[2].is_seen_elsewhere(&store, &other));

        assert!(!saves[1].has_ended_elsewhere(&store, &same));
        saves[0].save_move(&store, &stamp, &open(&first, 1, 0));
        assert!(saves[1].has_ended_elsewhere(&store, &same));
        assert!(same.reduce(same.on_ended_elsewhere().unwrap()).unwrap().is_helped());
    }

    #[test]
    fn a_version_1_save_holds_its_challenge() {
        let text = concat!(
            r#"{"version":1,"data":{"timeline":{"start":[3,1,1],"moves":["l.*."],"cursor":1},"source":"known","#,
            r#""no_guess":false,"start":null,"time":0,"clicks":0,"helped":false,"#,
            r#""target":{"name":"Ada","outcome":{"cleared":900}},"track":""}}"#
        );
        assert_eq!(read_document::<Game>(text).unwrap(), challenged("layout=.*."));
        assert_eq!(write_document(&challenged("layout=.*.")), text);
    }
}
