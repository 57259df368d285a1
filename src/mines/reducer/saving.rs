//! How a game is saved, and what its first finish records.

use serde::Serialize;
use serde_json::value::RawValue;

use super::{Action, Game, Source};
use crate::common::saves::{DailyScore, Progress, Saved};
use crate::common::stored::{Stored, raw_json};
use crate::common::{Millis, Params};
use crate::mines::history::Finished;
use crate::mines::replay::Track;
use crate::mines::rules::Status;

impl Stored for Game {
    const KEY: &'static str = "mines.game";

    fn data(&self) -> Box<RawValue> {
        #[derive(Serialize)]
        struct Timed<'a> {
            #[serde(flatten)]
            game: &'a Game,
            track: &'a Track,
        }

        raw_json(&Timed { game: self, track: &self.track })
    }
}

impl Saved for Game {
    type Result = Finished;

    fn progress(&self) -> Progress {
        // A daily whose mines were exported before any move must not be forgotten by a reload.
        let was_told = self.helped && !self.retry;
        match self.status() {
            Status::Won | Status::Lost => Progress::Over,
            Status::Playing if self.has_moves() || was_told => Progress::Playing,
            Status::Playing => Progress::Fresh,
        }
    }

    fn result(&self) -> Option<Finished> {
        self.finished()
    }

    /// The score is the time, or 0 after help.
    fn daily(&self) -> Option<DailyScore> {
        let Source::Daily(date) = self.source else { return None };
        let time = if self.helped { 0 } else { self.time.elapsed(0) };
        let (won, score) = (self.status() == Status::Won, time.try_into().unwrap_or(u32::MAX));
        Some(DailyScore { date, won, score, retry: self.retry })
    }

    fn on_seen_elsewhere() -> Action {
        Action::SeenElsewhere
    }

    fn on_ended_elsewhere(&self) -> Option<Action> {
        (self.source != Source::Random && !self.helped).then_some(Action::EndedElsewhere)
    }

    fn board_link(&self) -> Option<Params> {
        Some(self.share_link()?.only(&["daily", "hex", "size"]))
    }

    fn is_first_try_at_challenge(&self) -> bool {
        self.target.is_some() && !self.retry
    }

    fn after_seeing(self, earlier: &Self) -> Self {
        self.knowing(earlier)
    }

    fn on_visibility(&self, is_visible: bool, now: Millis) -> Option<Action> {
        Some(Action::Visible(is_visible, now))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::stored::read_document;
    use crate::common::{Cell, Date, Reducer};
    use crate::mines::{Click, Export, Intent, Setup, coach};

    #[test]
    fn a_version_1_save_still_opens() {
        let text = concat!(
            r#"{"version":1,"playing":true,"data":{"timeline":{"start":[3,1,1],"moves":["l.*.","o0,0","f0,1"],"cursor":3},"#,
            r#""source":"known","no_guess":false,"start":[0,0],"time":250,"clicks":2,"helped":false}}"#
        );
        let game: Game = read_document(text).unwrap();
        assert_eq!((game.progress(), game.position().mines_left()), (Progress::Playing, 0));
        assert_eq!((game.score().time, game.score().clicks), (250, 2));
        assert_eq!(game.replay(), None);

        let timed = text.replace("false}}", r#"false,"track":"oAQQf6HgBA"}}"#);
        assert_eq!(read_document::<Game>(&timed).unwrap().replay().unwrap().time, 250);
    }

    #[test]
    fn a_dailys_result_tells_help_from_a_retry() {
        let unlaid = Game::new(&Setup::Daily(Date::new(2026, 12, 25).unwrap()));
        let ticket = unlaid.ticket().unwrap();
        let layout = coach::no_guess(ticket.field, ticket.start, ticket.seed, &|| true).unwrap();
        let fresh = unlaid.reduce(Action::Lay(ticket, layout.into(), 0)).unwrap();
        let result_of = |game: &Game| {
            let open = |cell, now| Action::Click(Click::new(Intent::Open, cell), now);
            let game = game.reduce(open(ticket.start, 0)).unwrap();
            let daily = game.reduce(open(Cell::new(0, 5), 700)).unwrap().daily().unwrap();
            (daily.score, daily.retry)
        };
        assert_eq!((fresh.progress(), result_of(&fresh)), (Progress::Fresh, (700, false)));

        let told = fresh.reduce(Action::Export(Export::Mines)).unwrap();
        assert_eq!((told.progress(), result_of(&told)), (Progress::Playing, (0, false)));

        let begun = fresh.reduce(Action::Click(Click::new(Intent::Open, ticket.start), 0)).unwrap();
        assert_eq!(result_of(&fresh.clone().after_seeing(&begun)), (700, true));
        assert_eq!(result_of(&fresh.after_seeing(&told)), (0, true));
    }
}
