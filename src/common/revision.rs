//! Documents that several tabs and devices change: saves and decks.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::Millis;
use super::saves::GameInfo;
use super::stored::{self, Damage, Stored};

/// What stands between a key and the digits that tell a copy from its original.
pub(crate) const COPY_MARK: char = '~';

/// How long a deleted document can be brought back.
pub(crate) const DAYS_DELETED: u64 = 30;

/// A version vector: how many changes each writer has made. One revision is less than another if
/// the other grew out of it, and two that went different ways are not ordered at all.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Revision(Vec<(u32, u32)>);

impl Revision {
    /// The revision after a device's change to the document under `key`. Two copies on one device
    /// are different writers, so that neither ever seems to have grown out of the other.
    pub fn next(&self, device: &str, key: &str) -> Self {
        let writer = stored::fingerprint(&format!("{device} {key}")) as u32;
        let others = self.0.iter().copied().filter(|&(other, _)| other != writer);
        Self(others.chain([(writer, self.changes_by(writer).saturating_add(1))]).collect())
    }

    fn changes_by(&self, writer: u32) -> u32 {
        self.0.iter().find(|&&(other, _)| other == writer).map_or(0, |&(_, changes)| changes)
    }

    fn includes(&self, other: &Self) -> bool {
        other.0.iter().all(|&(writer, changes)| self.changes_by(writer) >= changes)
    }
}

impl PartialOrd for Revision {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        match (self.includes(other), other.includes(self)) {
            (true, true) => Some(Ordering::Equal),
            (true, false) => Some(Ordering::Greater),
            (false, true) => Some(Ordering::Less),
            (false, false) => None,
        }
    }
}

impl PartialEq for Revision {
    fn eq(&self, other: &Self) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}

/// A document with a revision, and with its data still unread. So it can be listed, merged and
/// deleted without the code of the game that it belongs to.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Revised {
    version: u32,
    /// When it was last changed.
    #[serde(default)]
    pub at: Millis,
    #[serde(default)]
    pub revision: Revision,
    /// When it was deleted. That is no revision, so an import deletes nothing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deleted: Option<Millis>,
    /// Only a save has this.
    #[serde(default, skip_serializing_if = "GameInfo::is_absent")]
    pub game: GameInfo,
    #[serde(default)]
    data: Box<RawValue>,
}

impl Revised {
    pub fn parse(text: &str) -> Result<Self, Damage> {
        Ok(serde_json::from_str(text)?)
    }

    pub fn text(&self) -> String {
        stored::json(self)
    }

    /// The data, as JSON.
    pub fn data(&self) -> &str {
        self.data.get()
    }

    pub fn read<T: Stored>(&self) -> Result<T, Damage> {
        stored::read_data(self.version, self.data())
    }

    pub fn write<T: Stored>(&mut self, value: &T) {
        (self.version, self.data) = (T::VERSION, value.data());
    }

    /// Whether it was deleted so long ago that it is removed for good.
    pub fn has_expired(&self, now: Millis) -> bool {
        self.deleted.is_some_and(|at| now.saturating_sub(at) > DAYS_DELETED * 86_400_000)
    }

    /// The key under which this is kept beside another document that already has `key`.
    pub fn copy_key(&self, key: &str) -> String {
        let digits = stored::fingerprint(self.data()) as u32;
        format!("{}{COPY_MARK}{digits:x}", original_key(key))
    }
}

/// The key that a copy's key was made from.
pub(crate) fn original_key(key: &str) -> &str {
    key.split_once(COPY_MARK).map_or(key, |(original, _)| original)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_revision_is_later_only_than_those_that_it_grew_out_of() {
        let first = Revision::default().next("phone", "a");
        let (here, there) = (first.next("phone", "a").next("phone", "a"), first.next("desk", "a"));
        assert!(Revision::default() < first && first < here && first < there);
        assert_eq!(here.partial_cmp(&there), None);
    }

    #[test]
    fn a_copy_never_overtakes_its_original() {
        let original = Revision::default().next("phone", "a");
        let copy = Revision::default().next("phone", "a~1").next("phone", "a~1");
        assert_eq!(copy.partial_cmp(&original), None);
    }
}
