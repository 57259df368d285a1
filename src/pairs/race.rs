//! The best times of games that are played face up.

use serde::{Deserialize, Serialize};

use super::reducer::Game;
use crate::common::Millis;
use crate::common::stored::{self, Entry, Logged, Stored};

const KEPT: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Race {
    /// A hash of the whole deck.
    deck: String,
    cards: usize,
    time: Millis,
}

impl Race {
    /// The entry for a game that is played face up, with its time so far.
    pub fn of(game: &Game) -> Option<Self> {
        let (cards, time) = (2 * game.pairs(), game.clock().elapsed(0));
        game.setup().face_up.then(|| Self { deck: game.deck_hash(), cards, time })
    }

    /// The best time among `races` with this deck and this many cards.
    pub fn best(&self, races: &[Entry<Self>]) -> Option<Millis> {
        let alike = |race: &&Self| race.deck == self.deck && race.cards == self.cards;
        races.iter().map(|entry| &entry.data).filter(alike).map(|race| race.time).min()
    }

    /// Whether it is faster than all the `earlier` ones like it. A first game has no record to break.
    pub fn beats(&self, earlier: &[Entry<Self>]) -> bool {
        self.best(earlier).is_some_and(|best| self.time < best)
    }
}

impl Stored for Race {
    const KEY: &'static str = "pairs.races";
}

impl Logged for Race {
    /// The latest games, and the best of each deck that is among those.
    fn keep(entries: &[Entry<Self>]) -> Vec<bool> {
        let latest = &entries[entries.len().saturating_sub(KEPT)..];
        let is_best = |race: &Self| {
            race.best(latest) > Some(race.time) && race.best(entries) == Some(race.time)
        };
        let keep = stored::latest(entries.len(), KEPT).into_iter().zip(entries);
        keep.map(|(is_late, entry)| is_late || is_best(&entry.data)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(deck: &str, time: Millis) -> Entry<Race> {
        Entry { at: 1, data: Race { deck: deck.into(), cards: 12, time } }
    }

    #[test]
    fn a_version_1_entry_reads() {
        let line = r#"{"version":1,"at":1,"data":{"deck":"9c41","cards":12,"time":8200}}"#;
        assert_eq!(stored::read_entry(line), Ok(entry("9c41", 8_200)));
    }

    #[test]
    fn each_deck_has_its_own_best_time_which_outlasts_slower_games() {
        let mut races = vec![entry("a", 70), entry("a", 50), entry("b", 10)];
        assert!(entry("a", 40).data.beats(&races) && !entry("c", 1).data.beats(&races));
        races.extend(vec![entry("a", 90); KEPT]);
        assert_eq!(Race::keep(&races)[..4], [false, true, false, true]);
    }
}
