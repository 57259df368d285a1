//! A finished review, as it is stored. The search is cut short by a clock, so a second one could
//! give other figures.
//!
//! It can always be worked out again. So one that can't be read is no trouble, and is replaced.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::StudiedGame;
use crate::common::Millis;
use crate::common::stored::{self, Stored};
use crate::reversi::coach::{Judgement, Review};
use crate::reversi::link;

pub(crate) const REVIEWS_KEPT: usize = 100;

/// What the key of each review in the database starts with.
pub(crate) const PREFIX: &str = "reversi.review.";

#[derive(Serialize, Deserialize)]
struct Dated<R> {
    at: Millis,
    review: R,
}

impl<R: Serialize + DeserializeOwned> Stored for Dated<R> {
    const KEY: &'static str = PREFIX;
}

/// A review depends on the moves, and on whose mistakes come first.
pub(crate) fn key(studied: &StudiedGame) -> String {
    let game = link::write(&studied.game).only(link::UNSEATED);
    let humans: String = studied.humans().iter().map(|colour| colour.index().to_string()).collect();
    let game = game.with("humans", humans).with("colours", studied.game.seats().len().to_string());
    format!("{PREFIX}{:x}", stored::fingerprint(&game.to_string()))
}

pub(crate) fn write(review: &Review, now: Millis) -> String {
    stored::write_document(&Dated { at: now, review: review.clone() })
}

/// The review, if it can be read and drawn on this game.
pub(crate) fn read(text: &str, studied: &StudiedGame) -> Option<Review> {
    let review = stored::read_document::<Dated<Review>>(text).ok()?.review;
    let (game, board) = (studied.game.timeline().played(), studied.game.position().board());
    let is_on_board = |by: &Judgement| {
        let marks = by.explanation.iter().flat_map(|why| &why.marks);
        marks.chain([&by.best]).all(|&cell| board.get(cell).is_some())
    };
    let fits = review.moves.iter().map(|by| &by.played).eq(game)
        && review.moves.iter().all(is_on_board)
        && review.key_moves.iter().chain(&review.turning_point).all(|&index| index < game.len())
        && (review.done, review.chart.len()) == (game.len(), game.len() + 1)
        && review.accuracy.len() == studied.game.seats().len();
    fits.then_some(review)
}

/// The keys of the oldest reviews, beyond those that are kept.
pub(crate) fn surplus(mut items: Vec<(String, String)>) -> Vec<String> {
    let count = items.len().saturating_sub(REVIEWS_KEPT);
    if count > 0 {
        let age = |text: &str| stored::read_document::<Dated<Skipped>>(text).map_or(0, |it| it.at);
        items.sort_by_cached_key(|(_, text)| age(text));
    }
    items.into_iter().take(count).map(|(key, _)| key).collect()
}

/// A review that is passed over unread.
#[derive(Serialize, Deserialize)]
struct Skipped {}
