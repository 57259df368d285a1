//! What uses the storage, and what of it can be freed.

use std::collections::{BTreeMap, BTreeSet};

use super::{Backup, Changes, DEVICE_KEY, content_without_format};
use crate::common::format::{Format, Shape};
use crate::common::revision::Revised;
use crate::common::saves::{Progress, Saves, route_of};
use crate::common::store::{Change, Memory};
use crate::common::stored::Content;

/// All that is stored of one kind.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Usage {
    /// Its size in characters, which is what browsers limit, for each game's route.
    pub sizes: BTreeMap<String, usize>,
    /// The removal of all of it that a player can do without. Results never depend on that.
    pub removal: Changes,
}

impl Usage {
    pub fn of(backup: &Backup, formats: &[Format]) -> BTreeMap<Content, Self> {
        let storage = Memory::new(&backup.storage);
        let kinds = formats.iter().filter(|format| matches!(format.shape, Shape::Games));
        let saves: Vec<_> =
            kinds.flat_map(|format| Saves { store: &storage, kind: format.key }.all()).collect();
        let attached: BTreeSet<&String> =
            saves.iter().flat_map(|save| &save.document.game.attachments).collect();

        let content_of = |key: &str, text: &str| {
            let Some(format) = Format::of(key, formats) else {
                return content_without_format(key);
            };
            match format.shape {
                Shape::Document => Content::Options,
                Shape::Log(rules) => rules.content,
                _ if (format.check)(text).is_err() => Content::Unreadable,
                Shape::Recordings(_) => Content::Replays,
                _ if Revised::parse(text).is_ok_and(|it| it.deleted.is_some()) => Content::Deleted,
                Shape::Decks => Content::Decks,
                Shape::Games => match saves.iter().find(|it| it.key == key).map(|it| it.progress())
                {
                    Some(Progress::Fresh) => Content::Options,
                    Some(Progress::Over) => Content::FinishedGames,
                    Some(Progress::Playing) | None => Content::UnfinishedGames,
                },
            }
        };

        let mut all: BTreeMap<Content, Self> = BTreeMap::new();
        for (items, is_database) in [(&backup.storage, false), (&backup.database, true)] {
            for (key, text) in items.iter().filter(|(key, _)| key != DEVICE_KEY) {
                let content = content_of(key, text);
                let usage = all.entry(content).or_default();
                let size = key.len() + text.encode_utf16().count();
                *usage.sizes.entry(route_of(key).to_owned()).or_default() += size;
                let is_spare = match content {
                    Content::FinishedGames
                    | Content::Replays
                    | Content::Databases
                    | Content::Deleted
                    | Content::Unreadable => true,
                    Content::Attachments => !attached.contains(key),
                    _ => false,
                };
                if is_spare {
                    let Changes { storage, database } = &mut usage.removal;
                    let change =
                        Change { key: key.clone(), before: Some(text.clone()), after: None };
                    if is_database { database } else { storage }.push(change);
                }
            }
        }
        all
    }

    pub fn size(&self) -> usize {
        self.sizes.values().sum()
    }
}
