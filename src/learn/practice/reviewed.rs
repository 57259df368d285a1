//! Which finished games have been looked at, and what was found in them.

use serde::{Deserialize, Serialize};

use super::{Card, Deck};
use crate::common::saves::Saves;
use crate::common::store::Store;
use crate::common::stored::{self, Content, Entry, Logged, Stored};
use crate::common::{GameId, Millis};
use crate::learn::{Fault, Mistake};

/// How many of each game's latest finishes are looked at. The chart has as many, so it skips none.
pub(super) const GAMES_LOOKED_AT: usize = 20;
/// For each game. It is more than the finished games that are saved, so none is reviewed twice.
const REVIEWS_KEPT: usize = 60;
const CARDS_A_GAME: usize = 3;
/// Cards that have never been asked. Beyond these the oldest go, so that a day of many games
/// doesn't push out the cards that are being learnt.
const NEW_CARDS_KEPT: usize = 30;

/// What was found in one game. Its entry has that game's id, and the time at which it was played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Reviewed {
    pub game: String,
    /// `None` if the game says nothing about the player.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mistakes: Option<Vec<Tally>>,
}

/// A lesson, a fault, and how many times it was made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tally(pub Option<String>, pub Fault, pub u8);

impl Stored for Reviewed {
    const KEY: &'static str = "practice.games";
}

impl Logged for Reviewed {
    const CONTENT: Content = Content::Mistakes;

    fn keep(entries: &[Entry<Self>]) -> Vec<bool> {
        let is_kept = |(place, entry): (usize, &Entry<Self>)| {
            let later = entries[place..].iter().filter(|it| it.data.game == entry.data.game);
            later.count() <= REVIEWS_KEPT
        };
        entries.iter().enumerate().map(is_kept).collect()
    }
}

/// A finished game that waits for its review.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Unreviewed {
    pub game: &'static str,
    pub id: GameId,
    /// The key of its save.
    pub key: String,
    pub at: Millis,
}

impl Unreviewed {
    /// Those among each game's latest, the latest first. A game that turned out to say nothing about
    /// the player takes up no place.
    pub fn all(store: &dyn Store, games: &[&'static str]) -> Vec<Self> {
        let log = store.get(Reviewed::KEY).unwrap_or_default();
        // A line that can't be read still names its game, and would keep a new one out.
        let lines: Vec<(GameId, bool)> = (log.lines())
            .filter_map(|line| {
                let id = stored::Envelope::parse(line).ok()?.id?;
                let entry = stored::read_entry::<Reviewed>(line);
                Some((id, entry.is_ok_and(|entry| entry.data.mistakes.is_some())))
            })
            .collect();
        let counts = |id: GameId| lines.iter().find(|line| line.0 == id.original()).map(|it| it.1);
        let mut all: Vec<Self> = Vec::new();
        for &game in games {
            let saves = Saves { store, kind: &format!("{game}.game") }.all().into_iter();
            let played = saves.filter(|it| it.is_finished_game() && counts(it.id) != Some(false));
            for save in played.take(GAMES_LOOKED_AT).filter(|save| counts(save.id).is_none()) {
                let at = save.document.at;
                let place = all.partition_point(|other| other.at >= at);
                all.insert(place, Self { game, id: save.id, key: save.key, at });
            }
        }
        all
    }

    /// Stores what `Course::mistakes` found, and makes cards of the gravest.
    pub fn record(&self, store: &dyn Store, mistakes: Option<&[Mistake]>) {
        let mut cards: Vec<Card> = Vec::new();
        for mistake in mistakes.unwrap_or_default() {
            if cards.iter().all(|card| card.position != mistake.position) {
                cards.push(self.card(mistake));
            }
        }
        // The latest card is asked first, so the gravest is added last.
        for card in cards.iter().take(CARDS_A_GAME).rev() {
            card.add(store, self.at);
        }
        drop_stale_cards(store, self.game);
        let reviewed = Reviewed { game: self.game.to_owned(), mistakes: mistakes.map(tally) };
        stored::record(store, self.at, self.id, &reviewed);
    }

    fn card(&self, mistake: &Mistake) -> Card {
        Card {
            game: self.game.to_owned(),
            position: mistake.position.clone(),
            lesson: mistake.lesson.clone(),
            fault: Some(mistake.fault),
            from: Some(self.id.original()),
        }
    }
}

/// Keeps a game's cards that have never been asked within their bound.
pub(crate) fn drop_stale_cards(store: &dyn Store, game: &str) {
    let deck = Deck::load(store, &[game]);
    let new = deck.cards().filter(|it| it.is_new() && it.card.from.is_some());
    let stale: Vec<GameId> = new.skip(NEW_CARDS_KEPT).map(|it| it.id.0).collect();
    if !stale.is_empty() {
        let log = store.get(Card::KEY).unwrap_or_default();
        let is_stale =
            |line| stored::read_entry::<Card>(line).is_ok_and(|it| stale.contains(&it.data.id().0));
        store.set(Card::KEY, Some(&stored::join(log.lines().filter(|line| !is_stale(line)))));
    }
}

fn tally(mistakes: &[Mistake]) -> Vec<Tally> {
    let mut tallies: Vec<Tally> = Vec::new();
    for Mistake { lesson, fault, .. } in mistakes {
        match tallies.iter_mut().find(|tally| (&tally.0, &tally.1) == (lesson, fault)) {
            Some(Tally(_, _, times)) => *times = times.saturating_add(1),
            None => tallies.push(Tally(lesson.clone(), *fault, 1)),
        }
    }
    tallies
}
