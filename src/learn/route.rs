//! The links of `#/learn`.

use crate::common::Params;

pub(crate) const ROUTE: &str = "learn";

pub(crate) fn lesson_href(game: &str, lesson: &str) -> String {
    Params::default().with("game", game).with("lesson", lesson).href(ROUTE)
}

pub(crate) fn drills_href(game: &str, lesson: &str) -> String {
    Params::default().with("game", game).with("drills", lesson).href(ROUTE)
}
