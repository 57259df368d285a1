//! The widgets that a view uses until it has moved to `widgets`.

mod chart;
pub(crate) mod controls;
mod dialog;
mod elapsed;

mod game_page;
mod game_state;
mod hooks;
mod import_box;
mod key_grid;
mod notices;
pub(crate) mod parts;
mod words;

pub(crate) use crate::widgets::GameEntry;
pub(crate) use chart::Chart;
pub(crate) use dialog::Dialog;
pub(crate) use elapsed::{Elapsed, minutes, use_visibility};
pub(crate) use game_page::{GamePage, bad_link, dead_end};
pub(crate) use game_state::{GameHandle, use_game};
pub(crate) use hooks::{Thought, use_change, use_job, use_stored};
pub(crate) use import_box::{ImportBox, Upload};
pub(crate) use key_grid::{KeyGrid, cell_at, cell_element, rescue_focus};
pub(crate) use notices::{Notices, copy, share, toast, warn};
pub(crate) use parts::lazy;
pub(crate) use words::Words;

use crate::browser::storage;
use crate::common::{DailyResult, Date};

/// Records the end of a daily game. Only the first counts.
pub(crate) fn record_daily(route: &str, date: Date, won: bool, score: u32) {
    let results = storage::entries::<DailyResult>();
    if !results.iter().any(|result| result.data.game == route && result.data.date == date) {
        storage::append(&DailyResult {
            game: route.to_owned(),
            date,
            won,
            score,
            retry: false,
            off_day: false,
        });
    }
}
