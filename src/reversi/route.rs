//! Reversi's pages, and the links that lead to them.

use super::letter::Letter;
use super::link::{self, Problem};
use super::notation::GameResult;
use super::reducer::{Challenge, Game};
use super::study::StudiedGame;
use crate::common::{LinkError, Params};

#[rustfmt::skip]
pub(crate) const PARAMETERS: &[&str] = &[
    "board", "players", "turn", "moves", "name", "from", "back",
    "names", "clock", "with",
    "view", "lines", "at",
    "black", "white", "black_rating", "white_rating", "event", "round", "site", "date", "result",
    "puzzle", "number", "daily",
];

/// The parameters that spell a named board with its seats.
pub(crate) const BOARD: &[&str] = &["board", "players", "turn", "name"];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Route {
    Play(Game),
    Letter(Letter),
    Study(StudiedGame),
    Editor(Game),
    Puzzle(Challenge),
}

impl Route {
    pub fn read(params: &Params) -> Result<Self, LinkError<Problem>> {
        if let Some(challenge) = Challenge::read(params)? {
            return Ok(Self::Puzzle(challenge));
        }
        let id = Letter::id_in(params)?;
        let game = link::read(params)?;
        Ok(match params.get("view") {
            None if let Some(id) = id => Self::Letter(Letter { id, game }),
            None => Self::Play(game),
            Some("editor") => Self::Editor(game),
            Some("review" | "replay" | "analysis") => {
                let problem = Problem::OneOf("black, white, draw, black:resignation, white:2:time");
                params.read("result", |text| GameResult::parse(text).ok_or(problem))?;
                Self::Study(StudiedGame { game, link: params.clone() })
            }
            Some(_) => {
                let problem = Problem::OneOf("review, replay, analysis, editor");
                return Err(LinkError { parameter: "view", problem });
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::Date;
    use crate::reversi::Grade;

    fn read(link: &Params) -> Route {
        Route::read(&Params::parse(&link.to_string()).only(PARAMETERS)).unwrap()
    }

    #[test]
    fn a_puzzle_survives_its_link() {
        let position =
            link::read(&Params::parse("board=01./10.&turn=1")).unwrap().position().clone();
        for challenge in [
            Challenge::Numbered(Grade::Hard, 12),
            Challenge::Daily(Date::new(2026, 12, 25).unwrap()),
            Challenge::Own(position),
        ] {
            assert_eq!(read(&challenge.link()), Route::Puzzle(challenge));
        }
    }

    #[test]
    fn a_bad_link_names_its_parameter() {
        for query in [
            "daily=2026-02-30",
            "puzzle=fiendish",
            "number=0&puzzle=easy",
            "view=x",
            "result=x&view=replay",
        ] {
            let error = Route::read(&Params::parse(query)).unwrap_err();
            assert!(query.starts_with(error.parameter), "{query}");
        }
    }
}
