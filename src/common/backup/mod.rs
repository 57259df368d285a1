//! Everything that a player has stored as one file: writing it, reading it, merging it and
//! measuring it.
//!
//! The file is `{"app":"parlour","version":2,"storage":[[key,value],…],"shelf":[[key,value],…]}`,
//! where `shelf` is the database. The values are the stored text itself, so each keeps its own
//! version.

mod merge;
#[cfg(test)]
mod tests;
mod usage;

use serde::{Deserialize, Serialize};

pub(crate) use self::merge::{Merge, Outcome};
pub(crate) use self::usage::Usage;
use super::format::{Format, Shape};
use super::store::Change;
use super::stored::{self, ASIDE, Content, Damage};

const APP: &str = "parlour";
const VERSION: u32 = 2;

/// The key of the name by which this browser signs revisions. It never travels.
pub(crate) const DEVICE_KEY: &str = "device";

/// What the key of an attachment has after its game's route.
pub(crate) const ATTACHMENT: &str = ".attachment.";

/// What the key of a kept review has after its game's route. A review has no [`Format`]: one that
/// can't be read is worked out again, so it must never make an import fail.
pub(crate) const REVIEW: &str = ".review.";

/// The same for an imported database of games, which is too large for the page to check.
const DATABASE: &str = ".database.";

type Item = (String, String);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Backup {
    pub storage: Vec<Item>,
    #[serde(rename = "shelf")]
    pub database: Vec<Item>,
}

/// Writes to both stores, which are made together or not at all.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Changes {
    pub storage: Vec<Change>,
    pub database: Vec<Change>,
}

impl Changes {
    pub fn reversed(&self) -> Self {
        let reversed = |changes: &[Change]| changes.iter().map(Change::reversed).collect();
        Self { storage: reversed(&self.storage), database: reversed(&self.database) }
    }
}

#[derive(Debug, PartialEq)]
pub(crate) enum Refusal {
    NotABackup,
    Damaged(Damage),
    /// The value under this key is at fault.
    Item(String, Damage),
}

impl Backup {
    pub fn write(&self) -> String {
        #[derive(Serialize)]
        struct File<'a> {
            app: &'a str,
            version: u32,
            storage: Vec<&'a Item>,
            shelf: &'a [Item],
        }

        let storage = self.storage.iter().filter(|(key, _)| key != DEVICE_KEY).collect();
        stored::json(&File { app: APP, version: VERSION, storage, shelf: &self.database })
    }

    /// Reads a file, and checks every value in it against its format.
    pub fn read(text: &str, formats: &[Format]) -> Result<Self, Refusal> {
        #[derive(Deserialize)]
        struct Header {
            app: Option<String>,
            version: Option<u32>,
        }

        let damaged = |error: serde_json::Error| Refusal::Damaged(error.into());
        match serde_json::from_str(text).map_err(damaged) {
            Ok(Header { app, version: Some(version) }) if app.as_deref() == Some(APP) => {
                if version > VERSION {
                    return Err(Refusal::Damaged(Damage::Newer(version)));
                }
            }
            Ok(_) | Err(Refusal::Damaged(Damage::Invalid(_))) => return Err(Refusal::NotABackup),
            Err(refusal) => return Err(refusal),
        }
        let backup: Self = serde_json::from_str(text).map_err(damaged)?;
        for (key, value) in backup.storage.iter().chain(&backup.database) {
            let checked = match Format::of(key, formats) {
                Some(Format { shape: Shape::Log(_), check, .. }) => {
                    value.lines().try_for_each(check)
                }
                Some(Format { check, .. }) => check(value),
                None => Ok(()),
            };
            checked.map_err(|damage| Refusal::Item(key.clone(), damage))?;
        }
        Ok(backup)
    }

    /// Moves whatever can't be read under the keys for that, as loading it would. The bytes still
    /// travel, and one bad line can't make a whole export unreadable. It gives how many were moved.
    pub fn set_damage_aside(&mut self, formats: &[Format]) -> usize {
        set_damage_aside(&mut self.storage, formats) + set_damage_aside(&mut self.database, formats)
    }
}

/// What a key holds, if no [`Format`] says so.
fn content_without_format(key: &str) -> Content {
    match key {
        _ if key.starts_with(ASIDE) => Content::Unreadable,
        _ if key.contains(ATTACHMENT) => Content::Attachments,
        _ if key.contains(REVIEW) => Content::Reviews,
        _ if key.contains(DATABASE) => Content::Databases,
        _ => Content::Options,
    }
}

fn set_damage_aside(items: &mut Vec<Item>, formats: &[Format]) -> usize {
    let mut aside = Vec::new();
    items.retain_mut(|(key, value)| {
        let Some(format) = Format::of(key, formats) else { return true };
        let mut is_sound = |text: &str| {
            let is_sound = (format.check)(text).is_ok();
            if !is_sound {
                aside.push((stored::aside_key(key, text), text.to_owned()));
            }
            is_sound
        };
        if let Shape::Log(_) = format.shape {
            *value = stored::join(value.lines().filter(|line| is_sound(line)));
            return true;
        }
        is_sound(value)
    });
    let count = aside.len();
    items.extend(aside);
    count
}
