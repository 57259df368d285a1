//! What a tab needs beyond the answers, to come back to the very task that it showed.

use serde::{Deserialize, Serialize};

use crate::browser::clock;
use crate::browser::storage::tab;
use crate::common::stored::Stored;
use crate::common::{Date, Millis};
use crate::learn::practice::Task;

/// A practice that runs past midnight stays that of the day on which it began, unless it rests so long.
const LONGEST_REST: Millis = 15 * 60_000;

#[derive(Serialize, Deserialize)]
pub(super) struct Place {
    pub date: Date,
    /// A task that has had its miss recorded, and is not solved yet.
    pub missed: Option<Task>,
    at: Millis,
}

impl Stored for Place {
    const KEY: &'static str = "practice.place";
}

impl Place {
    pub fn current(today: Date) -> Self {
        let now = clock::timestamp();
        let goes_on = |it: &Self| {
            it.date == today || Some(it.date) == today.previous() && now < it.at + LONGEST_REST
        };
        tab::load("").filter(goes_on).unwrap_or(Self { date: today, missed: None, at: now })
    }

    pub fn note(date: Date, missed: Option<Task>) {
        tab::save("", &Self { date, missed, at: clock::timestamp() });
    }
}
