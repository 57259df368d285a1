//! What a record says about a game besides its moves, and how a link holds that.

use serde::{Deserialize, Serialize};

use super::result::GameResult;
use crate::common::Params;

/// A label that the record lacks is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Labels {
    pub black: String,
    pub white: String,
    /// A number, or a rank such as `3d`.
    pub black_rating: String,
    pub white_rating: String,
    pub event: String,
    pub round: String,
    pub site: String,
    pub date: String,
    /// Only a result that the board doesn't show, such as a resignation.
    pub result: Option<GameResult>,
}

/// One of the texts in [`Labels`]. Each format has a table of its names for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Label {
    Black,
    White,
    BlackRating,
    WhiteRating,
    Event,
    Round,
    Site,
    Date,
}

pub(super) const PARAMETERS: [(Label, &str); 8] = [
    (Label::Black, "black"),
    (Label::White, "white"),
    (Label::BlackRating, "black_rating"),
    (Label::WhiteRating, "white_rating"),
    (Label::Event, "event"),
    (Label::Round, "round"),
    (Label::Site, "site"),
    (Label::Date, "date"),
];

impl Labels {
    pub const COUNT: usize = PARAMETERS.len() + 1;

    /// Each label as a link spells it, with the result last. Databases store them in this order.
    pub fn texts(&self) -> [String; Self::COUNT] {
        std::array::from_fn(|place| match PARAMETERS.get(place) {
            Some(&(label, _)) => self.get(label).to_owned(),
            None => self.result.map(|result| result.to_string()).unwrap_or_default(),
        })
    }

    pub fn of_texts([texts @ .., result]: [String; Self::COUNT]) -> Self {
        let mut labels = Self { result: GameResult::parse(&result), ..Self::default() };
        for ((label, _), text) in PARAMETERS.into_iter().zip(texts) {
            *labels.get_mut(label) = text;
        }
        labels
    }

    pub fn of_link(link: &Params) -> Self {
        let result = link.get("result").and_then(GameResult::parse);
        let mut labels = Self { result, ..Self::default() };
        for (label, name) in PARAMETERS {
            *labels.get_mut(label) = link.get(name).unwrap_or_default().to_owned();
        }
        labels
    }

    pub fn add_to(&self, link: Params) -> Params {
        let link = self.named(&PARAMETERS).fold(link, |link, (name, text)| link.with(name, text));
        self.result.iter().fold(link, |link, result| link.with("result", result.to_string()))
    }

    /// The labels that aren't empty, under a format's names for them.
    pub(super) fn named<'a>(
        &'a self,
        names: &'a [(Label, &'a str)],
    ) -> impl Iterator<Item = (&'a str, &'a str)> {
        let all = names.iter().map(|&(label, name)| (name, self.get(label)));
        all.filter(|(_, text)| !text.is_empty())
    }

    pub(super) fn get(&self, label: Label) -> &str {
        match label {
            Label::Black => &self.black,
            Label::White => &self.white,
            Label::BlackRating => &self.black_rating,
            Label::WhiteRating => &self.white_rating,
            Label::Event => &self.event,
            Label::Round => &self.round,
            Label::Site => &self.site,
            Label::Date => &self.date,
        }
    }

    pub(super) fn get_mut(&mut self, label: Label) -> &mut String {
        match label {
            Label::Black => &mut self.black,
            Label::White => &mut self.white,
            Label::BlackRating => &mut self.black_rating,
            Label::WhiteRating => &mut self.white_rating,
            Label::Event => &mut self.event,
            Label::Round => &mut self.round,
            Label::Site => &mut self.site,
            Label::Date => &mut self.date,
        }
    }

    /// Makes each label one line, without the signs that stand for "unknown". Every format can
    /// hold what is left.
    pub(super) fn tidied(mut self) -> Self {
        for (label, _) in PARAMETERS {
            let text = self.get_mut(label);
            let line = text.replace(char::is_control, " ");
            let line = if label == Label::Date { known_date(&line) } else { line };
            *text = if ["?", "-"].contains(&line.trim()) { "" } else { line.trim() }.to_owned();
        }
        self
    }
}

/// PGN fills a date up with question marks, and older games from GGS count seconds since 1970.
fn known_date(date: &str) -> String {
    let date = date.trim().trim_end_matches(".??").trim_end_matches("????");
    let seconds = date.parse::<u32>().ok().filter(|&seconds| seconds >= 100_000_000);
    let moment = seconds.map(|seconds| time::OffsetDateTime::from_unix_timestamp(seconds.into()));
    match moment {
        Some(Ok(at)) => format!("{}-{:02}-{:02}", at.year(), at.month() as u8, at.day()),
        _ => date.to_owned(),
    }
}
