//! What the games share. Nothing here knows a game, Yew or the web.

pub(crate) mod backup;
pub(crate) mod challenge;
mod daily;
mod date;
mod format;
mod game_id;
mod grid;
pub(crate) mod job;
mod link;
pub(crate) mod plain_text;
#[cfg(test)]
pub(crate) mod properties;
mod random;
mod reducer;
pub(crate) mod revision;
pub(crate) mod saves;
mod seat;
mod stopwatch;
pub(crate) mod store;
pub(crate) mod stored;
pub mod study;
mod timeline;

pub(crate) use daily::DailyResult;
pub use date::Date;
pub(crate) use game_id::GameId;
pub use grid::{Cell, Direction, Grid, GridError, Size};
pub(crate) use link::{LinkError, Params};
pub use random::Random;
pub use reducer::Reducer;
pub use seat::Seat;
pub use stopwatch::{Millis, Stopwatch};
pub use timeline::{Rules, Timeline};
