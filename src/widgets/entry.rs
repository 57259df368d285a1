//! What a game tells the shell about itself.

use yew::Html;

use crate::common::stored::Format;
use crate::common::{DailyResult, Params};
use crate::learn::pages::CourseEntry;
use crate::text::Language;

pub(crate) struct GameEntry {
    /// As in `#/mines`.
    pub route: &'static str,
    pub name: fn(Language) -> &'static str,
    /// One line for the home page.
    pub blurb: fn(Language) -> &'static str,
    pub how_to_play: fn(Language) -> Vec<&'static str>,
    /// Where a picture is within `assets/`: `cover` (5:3) and, for each step of `how_to_play`,
    /// `how-1` and so on (4:3).
    pub picture: fn(&str) -> String,
    /// The page, with its `<main>`. It is made afresh whenever the link changes.
    pub page: fn(Params) -> Html,
    /// The `Stored::KEY` of its saves, if it can be left and continued.
    pub saves: Option<&'static str>,
    /// A daily result in a few words that spoil nothing.
    pub daily_summary: fn(Language, &DailyResult) -> String,
    /// Everything that the game stores, so that it can be imported.
    pub formats: &'static [Format],
    /// Its lessons, drills and cards.
    pub course: Option<CourseEntry>,
}

impl GameEntry {
    pub const fn has_lessons(&self) -> bool {
        matches!(self.course, Some(CourseEntry { has_lessons: true, .. }))
    }
}
