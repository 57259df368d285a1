//! Large documents that the player makes and names, such as decks of cards.
//!
//! Each keeps its key for as long as it lives, whatever is changed in it.

use std::rc::Rc;

use crate::browser::database::{self, Unavailable};
use crate::browser::{clock, seed, storage};
use crate::common::revision::{Revised, Revision};
use crate::common::stored::Stored;

/// A deck as it was when it was read.
#[derive(Debug, PartialEq)]
pub(crate) struct Kept<T> {
    pub key: Rc<str>,
    pub value: Rc<T>,
    pub is_deleted: bool,
    revision: Revision,
}

impl<T> Clone for Kept<T> {
    fn clone(&self) -> Self {
        let (key, value, revision) = (self.key.clone(), self.value.clone(), self.revision.clone());
        Self { key, value, revision, is_deleted: self.is_deleted }
    }
}

/// Every deck, oldest first and with the deleted ones, and the keys of those that can't be read.
pub(crate) async fn list<T: Stored>() -> Result<(Vec<Kept<T>>, Vec<String>), Unavailable> {
    let (mut decks, mut unreadable) = (Vec::new(), Vec::new());
    for (key, text) in database::items(&format!("{}.", T::KEY)).await? {
        let document = Revised::parse(&text).ok();
        if document.as_ref().is_some_and(|it| it.has_expired(clock::timestamp())) {
            database::remove(&key).await?;
        } else if let Some(deck) = document.and_then(|document| kept(&key, document)) {
            decks.push(deck);
        } else {
            unreadable.push(key);
        }
    }
    Ok((decks, unreadable))
}

pub(crate) async fn load<T: Stored>(key: &str) -> Result<Option<Kept<T>>, Unavailable> {
    Ok(read(key).await?.and_then(|document| kept(key, document)))
}

/// Saves a new deck, or the next revision of `edited`. If another tab has changed that deck
/// meanwhile, both stay.
pub(crate) async fn save<T: Stored>(
    value: T,
    edited: Option<&Kept<T>>,
) -> Result<Kept<T>, Unavailable> {
    let now = clock::timestamp();
    let mut document = Revised::default();
    document.write(&value);
    let key = match edited {
        None => format!("{}.{now}.{:x}", T::KEY, seed() as u32),
        Some(edited) => {
            document.revision = edited.revision.clone();
            let is_stale =
                read(&edited.key).await?.is_some_and(|it| it.revision != edited.revision);
            if is_stale { document.copy_key(&edited.key) } else { edited.key.to_string() }
        }
    };
    document.at = now;
    document.revision = document.revision.next(&storage::device(), &key);
    database::put(&key, &document.text()).await?;
    Ok(Kept {
        key: key.into(),
        value: Rc::new(value),
        is_deleted: false,
        revision: document.revision,
    })
}

/// Deletes a deck, or brings a deleted one back.
pub(crate) async fn set_deleted(key: &str, is_deleted: bool) -> Result<(), Unavailable> {
    let Some(mut document) = read(key).await? else { return Ok(()) };
    document.deleted = is_deleted.then(clock::timestamp);
    database::put(key, &document.text()).await
}

async fn read(key: &str) -> Result<Option<Revised>, Unavailable> {
    Ok(database::get(key).await?.and_then(|text| Revised::parse(&text).ok()))
}

fn kept<T: Stored>(key: &str, document: Revised) -> Option<Kept<T>> {
    Some(Kept {
        key: key.into(),
        value: Rc::new(document.read().ok()?),
        is_deleted: document.deleted.is_some(),
        revision: document.revision,
    })
}
