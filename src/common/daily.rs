//! Results of the daily games.

use serde::{Deserialize, Serialize};

use super::stored::{self, Content, Entry, Logged, Stored};
use super::{Date, Params};

/// The first finish of one game's daily, or a day's finished practice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct DailyResult {
    /// The game's route, or Practice's.
    pub game: String,
    pub date: Date,
    pub won: bool,
    /// The game's own measure, such as milliseconds, turns or points.
    pub score: u32,
    /// The player started again after seeing some of it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub retry: bool,
    /// It was begun on another day than its own, so it adds nothing to the streak.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub off_day: bool,
}

impl Stored for DailyResult {
    const KEY: &'static str = "daily";
}

impl Logged for DailyResult {
    const CONTENT: Content = Content::Dailies;

    /// A daily that was played ahead of its day can still be played for the streak.
    fn subject(&self) -> Option<String> {
        Some(format!("{} {} {}", self.game, self.date, self.off_day))
    }

    fn keep(entries: &[Entry<Self>]) -> Vec<bool> {
        // Four games and a practice a day, for four years.
        stored::latest(entries.len(), 7_500)
    }
}

impl DailyResult {
    /// The link of a date's daily.
    pub fn link(date: Date) -> Params {
        Params::default().with("daily", date.to_string())
    }

    /// The result of one game's daily. One that was played on its day comes first.
    pub fn find<'a>(results: &'a [Entry<Self>], game: &str, date: Date) -> Option<&'a Self> {
        let results = results.iter().map(|entry| &entry.data);
        results.filter(|it| it.game == game && it.date == date).min_by_key(|it| it.off_day)
    }

    /// The days in a row that have a result, up to `today`. Today doesn't break it until it is over.
    pub fn streak(results: &[Entry<Self>], today: Date) -> usize {
        let counted = results.iter().rev().filter(|result| !result.data.off_day);
        let is_done = |date: &Date| counted.clone().any(|result| result.data.date == *date);
        let days = std::iter::successors(Some(today), |date| date.previous());
        days.skip(usize::from(!is_done(&today))).take_while(is_done).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn on(date: &str) -> Entry<DailyResult> {
        let data = format!(r#"{{"game":"mines","date":"{date}","won":true,"score":41250}}"#);
        stored::read_entry(&format!(r#"{{"version":1,"at":1798156800000,"data":{data}}}"#)).unwrap()
    }

    #[test]
    fn a_result_of_version_1_opens() {
        let date = Date::new(2026, 12, 25).unwrap();
        let result = DailyResult {
            game: "mines".into(),
            date,
            won: true,
            score: 41_250,
            retry: false,
            off_day: false,
        };
        assert_eq!(on("2026-12-25").data, result);
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let results = ["2026-12-29", "2026-12-31", "2027-01-01", "2027-01-01"].map(on);
        let streak = |today| DailyResult::streak(&results, Date::parse(today).unwrap());
        assert_eq!([streak("2027-01-01"), streak("2027-01-02"), streak("2027-01-03")], [2, 2, 0]);
    }

    #[test]
    fn a_daily_played_on_another_day_mends_no_streak() {
        let mut results = ["2026-12-30", "2026-12-31", "2027-01-01"].map(on);
        results[1].data.off_day = true;
        assert_eq!(DailyResult::streak(&results, Date::parse("2027-01-01").unwrap()), 1);
    }
}
