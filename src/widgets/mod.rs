//! Components, controls and hooks that know no game.

mod chart;
pub(crate) mod controls;
mod dialog;
mod elapsed;
mod entry;
mod game_page;
mod game_state;
mod hooks;
mod import_box;
pub(crate) mod job;
mod key_grid;
mod notices;
pub(crate) mod parts;
mod words;

pub(crate) use chart::Chart;
pub(crate) use dialog::Dialog;
pub(crate) use elapsed::{Elapsed, minutes, use_visibility};
pub(crate) use entry::{GameEntry, record_daily};
pub(crate) use game_page::{GamePage, bad_link, dead_end};
pub(crate) use game_state::{GameHandle, use_game};
pub(crate) use hooks::{Thought, use_change, use_job, use_stored};
pub(crate) use import_box::{ImportBox, Upload};
pub(crate) use key_grid::{KeyGrid, cell_at, cell_element, rescue_focus};
pub(crate) use notices::{Notices, copy, share, toast, warn};
pub(crate) use parts::lazy;
pub(crate) use words::Words;
