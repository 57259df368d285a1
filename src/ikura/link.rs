//! What a link asks for, and the link to a round.

use super::challenge::Run;
use super::reducer::Game;
use super::world::RULES;
use crate::common::challenge::{self, Challenge};
use crate::common::{DailyResult, Date, LinkError, Params};

pub(crate) const ROUTE: &str = "ikura";

/// The parameters that name a challenge's round.
const ROUND: &[&str] = &["daily", "round", "rules"];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Route {
    /// The player's own rounds.
    Own,
    /// A daily or a challenge, with the link that it is saved under.
    Given(Params, Game),
    /// The answer to a challenge on this round.
    Answer(Challenge<Run>, Game),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    Date,
    /// The tape was made under another edition of the rules.
    Rules,
    Challenge(challenge::Problem),
}

impl Route {
    pub fn read(params: &Params) -> Result<Self, LinkError<Problem>> {
        let number = |parameter| params.get(parameter)?.parse::<u32>().ok();
        if number("rules").is_some_and(|rules| rules != RULES) {
            return Err(LinkError { parameter: "rules", problem: Problem::Rules });
        }
        let daily = params.get("daily").and_then(Date::parse).map(Game::for_date);
        let round = daily.or_else(|| number("round").map(Game::new));
        let read_run = |text: &str| Run::read(round.as_ref()?.seed(), text);
        let challenge = Challenge::read(params, ROUND, read_run).map_err(|error| LinkError {
            parameter: error.parameter,
            problem: Problem::Challenge(error.problem),
        })?;
        let date = params.read("daily", |text| Date::parse(text).ok_or(Problem::Date))?;
        Ok(match (challenge.zip(round), date) {
            (Some((challenge, game)), _) if challenge.answer.is_some() => {
                Self::Answer(challenge, game)
            }
            (Some((challenge, game)), _) => {
                Self::Given(challenge.link(), game.against(Some(challenge.target)))
            }
            (None, Some(date)) => Self::Given(DailyResult::link(date), Game::for_date(date)),
            (None, None) => Self::Own,
        })
    }
}

impl Game {
    /// What a challenge names this round by. A daily stays that daily.
    pub(crate) fn round_link(&self) -> Params {
        let by_seed = || Params::default().with("round", self.seed().to_string());
        self.date().map_or_else(by_seed, DailyResult::link).with("rules", RULES.to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::Reducer;
    use crate::common::challenge::{Attempt, Outcome};
    use crate::common::saves::Saved;
    use crate::common::stored::{read_document, write_document};
    use crate::ikura::packing::pack;
    use crate::ikura::players::Player;
    use crate::ikura::{Action, Control};

    /// A browser test opens the same link in wasm.
    const SAMPLE: &str = include_str!("../../tests/data/ikura/challenge.txt");

    fn read(query: &str) -> Result<Route, LinkError<Problem>> {
        Route::read(&Params::parse(query))
    }

    fn opened(query: &str) -> Game {
        let Ok(Route::Given(_, game)) = read(query) else { panic!("{query}") };
        game
    }

    fn played(game: &Game, player: Player) -> Game {
        let controls = player.play(game.seed()).1.controls().unwrap();
        let over = game.reduce(Action::Play { from: 0, controls }).unwrap();
        over.reduce(Action::Finish { id: "1".into(), ended: 1, name: String::new() }).unwrap()
    }

    fn sent(game: &Game) -> String {
        let (target, own) = (game.target().cloned(), game.attempt().unwrap());
        Challenge::after(game.round_link(), target, own).link().to_string()
    }

    /// If this fails, links that players have sent no longer open.
    #[test]
    fn a_released_link_replays_to_its_score() {
        let target = opened(SAMPLE.trim()).target().cloned().unwrap();
        assert_eq!((target.name.as_str(), target.outcome.score()), ("はな", 16_930));
    }

    #[test]
    fn a_challenge_is_played_saved_and_answered() {
        let first = played(&Game::new(5), Player::Casual);
        let second = played(&opened(&format!("{}.", sent(&first))), Player::Skilled);
        assert_eq!(read_document::<Game>(&write_document(&second)).unwrap(), second);
        let Ok(Route::Answer(challenge, _)) = read(&sent(&second)) else { panic!() };
        assert_eq!(
            [challenge.target, challenge.answer.unwrap()].map(|attempt| attempt.outcome.score()),
            [first, second].map(|game| game.world().score())
        );
    }

    #[test]
    fn only_a_first_try_enters_the_ranking() {
        let first = played(&opened(SAMPLE.trim()), Player::Still);
        let second = played(&first.restarted(1), Player::Still);
        assert_eq!(first.result().unwrap().score, first.world().score());
        assert_eq!((second.is_retry(), second.result()), (true, None));
        assert_eq!((second.seed(), second.target()), (67, first.target()));
    }

    #[test]
    fn a_challenge_on_a_daily_is_that_daily() {
        let daily = opened("daily=2026-12-25");
        let challenge = opened(&sent(&played(&daily, Player::Still)));
        assert_eq!(
            (challenge.daily(), challenge.board_link()),
            (daily.daily(), daily.board_link())
        );
    }

    #[test]
    fn a_tape_that_is_no_whole_round_is_refused_whatever_its_checksum() {
        #[derive(Clone, PartialEq)]
        struct Spelling(String);
        impl Outcome for Spelling {
            fn write(&self) -> String {
                self.0.clone()
            }

            fn compare(&self, other: &Self) -> std::cmp::Ordering {
                self.0.cmp(&other.0)
            }
        }
        let problem = Problem::Challenge(challenge::Problem::Damaged);
        for tape in [pack(&[Control::default(); 60]), "99999".into(), "é".into(), String::new()] {
            let own = Attempt::new(Spelling(tape), false);
            let link = Challenge::after(Game::new(1).round_link(), None, own).link();
            assert_eq!(Route::read(&link), Err(LinkError { parameter: "beat", problem }));
        }
        let later = SAMPLE.replace("rules=1", "rules=2");
        assert_eq!(read(&later), Err(LinkError { parameter: "rules", problem: Problem::Rules }));
    }
}
