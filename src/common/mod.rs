//! What the games share. Nothing here knows a game, Yew or the web.

pub(crate) mod backup;
mod daily;
mod date;
mod grid;
pub(crate) mod job;
mod link;
pub(crate) mod plain_text;
mod random;
mod reducer;
mod seat;
mod stopwatch;
pub(crate) mod stored;
mod timeline;

pub(crate) use daily::DailyResult;
pub(crate) use date::Date;
pub(crate) use grid::{Cell, Direction, Grid, GridError, Size};
pub(crate) use link::{LinkError, Params};
pub(crate) use random::Random;
pub(crate) use reducer::Reducer;
pub(crate) use seat::Seat;
pub(crate) use stopwatch::{Millis, Stopwatch};
pub(crate) use timeline::{Rules, Timeline};
