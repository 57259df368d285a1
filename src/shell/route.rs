//! The pages that an address can name.

use super::games::GAMES;
use crate::common::Params;

#[derive(Clone, PartialEq)]
pub(super) enum Route {
    Home,
    Settings,
    Learn(Params),
    Practice,
    /// A place in `GAMES`.
    Game(usize, Params),
    NotFound,
}

impl Route {
    pub fn parse(hash: &str) -> Self {
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        match path.trim_matches('/') {
            "" => Self::Home,
            "settings" => Self::Settings,
            "learn" => Self::Learn(Params::parse(query)),
            "practice" => Self::Practice,
            route => match GAMES.iter().position(|game| game.route.eq_ignore_ascii_case(route)) {
                Some(game) => Self::Game(game, Params::parse(query)),
                None => Self::NotFound,
            },
        }
    }
}
