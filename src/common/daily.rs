//! Results of the daily games.

use serde::{Deserialize, Serialize};

use super::Date;
use super::stored::{self, Entry, Logged, Stored};

/// The first finish of one game's daily.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct DailyResult {
    /// The game's route.
    pub game: String,
    pub date: Date,
    pub won: bool,
    /// The game's own measure, such as milliseconds, turns or points.
    pub score: u32,
}

impl Stored for DailyResult {
    const KEY: &'static str = "daily";
}

impl Logged for DailyResult {
    fn keep(entries: &[Entry<Self>]) -> Vec<bool> {
        // Four games a day for five years.
        stored::latest(entries.len(), 7_500)
    }
}

impl DailyResult {
    /// The days in a row that have a result, up to `today`. Today doesn't break it until it is over.
    pub fn streak(results: &[Entry<Self>], today: Date) -> usize {
        let is_done = |date: &Date| results.iter().rev().any(|result| result.data.date == *date);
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
        let result = DailyResult { game: "mines".into(), date, won: true, score: 41_250 };
        assert_eq!(on("2026-12-25").data, result);
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let results = ["2026-12-29", "2026-12-31", "2027-01-01", "2027-01-01"].map(on);
        let streak = |today| DailyResult::streak(&results, Date::parse(today).unwrap());
        assert_eq!([streak("2027-01-01"), streak("2027-01-02"), streak("2027-01-03")], [2, 2, 0]);
    }
}
