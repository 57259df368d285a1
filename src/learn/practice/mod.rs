//! Practice on a player's own mistakes. `docs/practice.md` is the player's page.
//!
//! A finished game is [`Reviewed`] once, and its gravest mistakes become [`Card`]s. Each try at a
//! card or a drill is an [`Answer`]. Those three logs are all that is stored: the [`Deck`], a
//! [`Day`]'s queue and the [`Habits`] are worked out from them, so every tab and device agrees.

mod answer;
mod card;
mod day;
mod deck;
mod habits;
mod reviewed;
mod schedule;
#[cfg(test)]
mod tests;
mod trend;

pub(crate) use self::answer::{Answer, Grade, QUICK_SECONDS, Score, Task};
pub(crate) use self::card::{Card, CardId, Idea};
pub(crate) use self::day::{Day, Drills};
pub(crate) use self::deck::{Deck, Studied};
pub(crate) use self::habits::{Habits, Series};
pub(crate) use self::reviewed::{Reviewed, Unreviewed, drop_stale_cards};
pub(crate) use self::trend::Trend;
use crate::common::GameId;
use crate::common::store::Store;
use crate::common::stored::{self, Entry, Logged};

/// Practice's route, which is also its name among the daily results.
pub(crate) const ROUTE: &str = "practice";

/// The id of a log's line that is about `subject`. A log takes one line for each id, and puts it
/// back if another tab writes over it.
fn line_id(subject: &str) -> GameId {
    GameId::new(stored::fingerprint(subject))
}

fn entries<T: Logged>(store: &dyn Store) -> Vec<Entry<T>> {
    let log = store.get(T::KEY).unwrap_or_default();
    log.lines().filter_map(|line| stored::read_entry(line).ok()).collect()
}
