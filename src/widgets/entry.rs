//! What a game tells the shell about itself.

use yew::Html;

use crate::browser::storage;
use crate::common::stored::Format;
use crate::common::{DailyResult, Date, Params};
use crate::text::Language;

pub(crate) struct GameEntry {
    /// As in `#/mines`. It also names the game's folder in `assets/`, which holds `cover.svg`
    /// (400×240) and, for each step of `how_to_play`, `how-1.svg` and so on (160×120).
    pub route: &'static str,
    pub name: fn(Language) -> &'static str,
    /// One line for the home page.
    pub blurb: fn(Language) -> &'static str,
    pub how_to_play: fn(Language) -> Vec<&'static str>,
    /// The page, with its `<main>`. It is made afresh whenever the link changes.
    pub page: fn(Params) -> Html,
    /// The `Stored::KEY` of its saves, if it can be left and continued.
    pub saves: Option<&'static str>,
    /// A daily result in a few words that spoil nothing.
    pub daily_summary: fn(Language, &DailyResult) -> String,
    /// Everything that the game stores, so that it can be imported.
    pub formats: &'static [Format],
}

/// Records the end of a daily game. Only the first counts.
pub(crate) fn record_daily(route: &str, date: Date, won: bool, score: u32) {
    let results = storage::entries::<DailyResult>();
    if !results.iter().any(|result| result.data.game == route && result.data.date == date) {
        storage::append(&DailyResult { game: route.to_owned(), date, won, score });
    }
}
