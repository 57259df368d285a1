//! Calendar dates, which name the daily games.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A day of the Gregorian calendar in the years 1 to 9999, in no time zone. It is spelled
/// `2026-12-25`.
///
/// ```
/// use parlour::common::Date;
///
/// let date = Date::parse("2028-02-28").unwrap();
/// assert_eq!(date.next().unwrap().to_string(), "2028-02-29");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Date(time::Date);

impl Date {
    /// The date, if it is on the calendar. Months and days count from 1.
    pub fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        let date = time::Date::from_calendar_date(year.into(), month.try_into().ok()?, day);
        date.ok().and_then(Self::in_range)
    }

    /// Reads a year, a month and a day joined by hyphens, with or without leading zeros.
    pub fn parse(text: &str) -> Option<Self> {
        let (year, rest) = text.split_once('-')?;
        let (month, day) = rest.split_once('-')?;
        Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
    }

    /// The day before, or `None` on the first day of the year 1.
    pub fn previous(self) -> Option<Self> {
        self.0.previous_day().and_then(Self::in_range)
    }

    /// The day after, or `None` on the last day of 9999.
    pub fn next(self) -> Option<Self> {
        self.0.next_day().and_then(Self::in_range)
    }

    pub(crate) fn after(self, days: u16) -> Option<Self> {
        let day = self.0.to_julian_day() + i32::from(days);
        time::Date::from_julian_day(day).ok().and_then(Self::in_range)
    }

    pub(crate) fn days_since(self, earlier: Self) -> i32 {
        self.0.to_julian_day() - earlier.0.to_julian_day()
    }

    /// The seed of this date's daily games: its digits, as in 20261225.
    pub fn seed(self) -> u64 {
        let (year, month, day) = self.0.to_calendar_date();
        year as u64 * 10_000 + month as u64 * 100 + u64::from(day)
    }

    fn in_range(date: time::Date) -> Option<Self> {
        (1..=9999).contains(&date.year()).then_some(Self(date))
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.0.to_calendar_date();
        write!(f, "{year:04}-{:02}-{day:02}", month as u8)
    }
}

impl TryFrom<String> for Date {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("a date is not on the calendar")
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_days_before_and_after_cross_months_years_and_leap_days() {
        for (date, before) in [
            ("2027-01-01", "2026-12-31"),
            ("2028-03-01", "2028-02-29"),
            ("2100-03-01", "2100-02-28"),
            ("2026-12-25", "2026-12-24"),
        ] {
            assert_eq!(Date::parse(date).unwrap().previous().unwrap().to_string(), before);
            assert_eq!(Date::parse(before).unwrap().next().unwrap().to_string(), date);
        }
    }

    #[test]
    fn the_calendar_runs_from_the_year_1_to_9999() {
        assert_eq!(Date::parse("0001-01-01").unwrap().previous(), None);
        assert_eq!(Date::parse("9999-12-31").unwrap().next(), None);
        assert_eq!([Date::new(0, 12, 31), Date::new(10_000, 1, 1)], [None, None]);
    }

    #[test]
    fn a_date_has_one_spelling_and_one_seed() {
        let date = Date::parse("987-1-05").unwrap();
        assert_eq!(serde_json::to_string(&date).unwrap(), r#""0987-01-05""#);
        assert_eq!(date.seed(), 9_870_105);
    }

    #[test]
    fn a_date_that_does_not_exist_is_refused() {
        for text in ["2026-02-29", "2026-13-01", "2026-00-10", "2026-12", "today"] {
            assert_eq!(Date::parse(text), None, "{text}");
        }
    }
}
