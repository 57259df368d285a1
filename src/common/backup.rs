//! Everything that a player has stored as one file, and the merging of such a file.
//!
//! The file is `{"app":"parlour","version":1,"storage":[[key,value],…],"shelf":[[key,value],…]}`.
//! The values are the stored text itself, so each keeps its own version.

use serde::{Deserialize, Serialize};

use super::Params;
use super::stored::{self, ASIDE, Damage, Envelope, Format};

const APP: &str = "parlour";
const VERSION: u32 = 1;

type Item = (String, String);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Backup {
    pub storage: Vec<Item>,
    pub shelf: Vec<Item>,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Refusal {
    NotABackup,
    Damaged(Damage),
    /// The value under this key is at fault.
    Item(String, Damage),
}

/// What an import would write, and what that adds.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Merge {
    pub writes: Backup,
    /// A key, and how many entries it gains. A document or a shelf's item counts as one.
    pub added: Vec<(String, usize)>,
    /// Saves and settings that both sides have, and that differ. This side's stay.
    pub kept: Vec<String>,
}

impl Backup {
    pub fn write(&self) -> String {
        let body = serde_json::to_string(self).unwrap_or_default();
        format!(r#"{{"app":"{APP}","version":{VERSION},{}"#, &body[1..])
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
        for (key, value) in &backup.storage {
            let checked = match Kind::of(key, formats) {
                Kind::Document(check) => check(value),
                Kind::Log(check) => value.lines().try_for_each(check),
                Kind::Links | Kind::Opaque => Ok(()),
            };
            checked.map_err(|damage| Refusal::Item(key.clone(), damage))?;
        }
        Ok(backup)
    }

    /// Moves whatever can't be read under the keys for that, as loading it would. The bytes still
    /// travel, and one bad line can't make a whole export unreadable.
    pub fn set_damage_aside(&mut self, formats: &[Format]) {
        let mut aside = Vec::new();
        self.storage.retain_mut(|(key, value)| {
            let mut sound = |check: Check, text: &str| {
                let is_sound = check(text).is_ok();
                if !is_sound {
                    aside.push((stored::aside_key(key, text), text.to_owned()));
                }
                is_sound
            };
            match Kind::of(key, formats) {
                Kind::Document(check) => return sound(check, value),
                Kind::Log(check) => {
                    *value = stored::join(value.lines().filter(|line| sound(check, line)))
                }
                Kind::Links | Kind::Opaque => {}
            }
            true
        });
        self.storage.append(&mut aside);
    }

    /// Plans the import of this backup into `here`, which need hold only the keys of its shelf.
    pub fn merge_into(&self, here: &Self, formats: &[Format]) -> Merge {
        let mut merge = Merge::default();
        for (key, theirs) in &self.storage {
            let kind = Kind::of(key, formats);
            let (merged, count) = match (&kind, find(&here.storage, key)) {
                (Kind::Log(_), ours) => merge_logs(ours.unwrap_or_default(), theirs),
                (Kind::Links, ours) => (merge_links(ours.unwrap_or_default(), theirs), 0),
                (_, None) => (theirs.clone(), usize::from(!key.starts_with(ASIDE))),
                (_, Some(ours)) => {
                    merge.kept.extend((ours != theirs).then(|| key.clone()));
                    continue;
                }
            };
            if find(&here.storage, key) != Some(&merged) {
                merge.added.extend((count > 0).then(|| (key.clone(), count)));
                merge.writes.storage.push((key.clone(), merged));
            }
        }
        for item in self.shelf.iter().filter(|(key, _)| find(&here.shelf, key).is_none()) {
            merge.writes.shelf.push(item.clone());
        }
        merge
    }
}

type Check = fn(&str) -> Result<(), Damage>;

enum Kind {
    Document(Check),
    Log(Check),
    Links,
    /// Something set aside, or of a game that this release doesn't have. It is carried as it is.
    Opaque,
}

impl Kind {
    fn of(key: &str, formats: &[Format]) -> Self {
        let base = key.split('@').next().unwrap_or_default();
        match formats.iter().find(|format| format.key == base) {
            Some(_) if key == stored::links_key(base) => Self::Links,
            Some(format) if format.is_log => Self::Log(format.check),
            Some(format) => Self::Document(format.check),
            None => Self::Opaque,
        }
    }
}

fn find<'a>(items: &'a [Item], key: &str) -> Option<&'a str> {
    items.iter().find(|(other, _)| other == key).map(|(_, value)| value.as_str())
}

/// The lines of both in order of time, and how many of them are new.
fn merge_logs(ours: &str, theirs: &str) -> (String, usize) {
    let mut lines: Vec<(u64, &str)> = Vec::new();
    let mut new = 0;
    for (log, is_theirs) in [(ours, false), (theirs, true)] {
        for line in log.lines() {
            let entry = (Envelope::parse(line).map_or(0, |envelope| envelope.at), line);
            // Logs are already in order, or nearly, so most lines go on the end.
            if let Err(index) = lines.binary_search(&entry) {
                lines.insert(index, entry);
                new += usize::from(is_theirs);
            }
        }
    }
    (stored::join(lines.into_iter().map(|(_, line)| line)), new)
}

fn merge_links(ours: &str, theirs: &str) -> String {
    let is_new =
        |link: &&str| !ours.lines().any(|other| Params::parse(other) == Params::parse(link));
    stored::join(ours.lines().chain(theirs.lines().filter(is_new)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::stored::{Entry, Logged, Stored};

    #[derive(Serialize, Deserialize)]
    struct Save(u8);

    impl Stored for Save {
        const KEY: &'static str = "test.game";
    }

    #[derive(Serialize, Deserialize)]
    struct Score(u8);

    impl Stored for Score {
        const KEY: &'static str = "test.history";
    }

    impl Logged for Score {
        fn keep(entries: &[Entry<Self>]) -> Vec<bool> {
            vec![true; entries.len()]
        }
    }

    const FORMATS: &[Format] = &[Format::document::<Save>(), Format::log::<Score>()];

    const FILE_1: &str = r#"{"app":"parlour","version":1,"storage":[["test.game","{\"version\":1,\"data\":7}"]],"shelf":[["test.picture","data:,"]]}"#;

    fn storage(items: &[(&str, &str)]) -> Backup {
        let storage = items.iter().map(|&(key, value)| (key.into(), value.into())).collect();
        Backup { storage, shelf: Vec::new() }
    }

    fn log(times: &[u64]) -> String {
        times.iter().map(|&at| stored::write_entry(at, &Score(0)) + "\n").collect()
    }

    #[test]
    fn a_file_of_version_1_opens() {
        let backup = Backup::read(FILE_1, FORMATS).unwrap();
        assert_eq!(backup.storage, storage(&[("test.game", r#"{"version":1,"data":7}"#)]).storage);
        assert_eq!(backup.shelf, [("test.picture".to_owned(), "data:,".to_owned())]);
        assert_eq!(backup.write(), FILE_1);
    }

    #[test]
    fn a_bad_file_is_refused_with_its_cause() {
        let refusal = |text: &str| Backup::read(text, FORMATS).unwrap_err();
        assert_eq!(refusal(&FILE_1[..60]), Refusal::Damaged(Damage::CutShort));
        assert_eq!(refusal("f5d6"), Refusal::Damaged(Damage::NotJson));
        assert_eq!(refusal(r#"{"version":1}"#), Refusal::NotABackup);
        assert_eq!(refusal("[1,2]"), Refusal::NotABackup);
        assert_eq!(refusal(r#"{"app":"parlour","version":2}"#), Refusal::Damaged(Damage::Newer(2)));
        let newer_save = FILE_1.replace(r#"\"version\":1"#, r#"\"version\":3"#);
        assert_eq!(refusal(&newer_save), Refusal::Item("test.game".into(), Damage::Newer(3)));
    }

    #[test]
    fn an_import_adds_what_is_new_and_replaces_nothing() {
        let here = storage(&[
            ("test.history", &log(&[1, 5])),
            ("test.game", "ours"),
            ("test.game@links", "a=1\n"),
        ]);
        let file = storage(&[
            ("test.history", &log(&[3, 5, 9])),
            ("test.game", "theirs"),
            ("test.game@links", "b=2\na=1\n"),
            ("test.game@12", "slot"),
        ]);
        let merge = file.merge_into(&here, FORMATS);
        let writes = [
            ("test.history", &*log(&[1, 3, 5, 9])),
            ("test.game@links", "a=1\nb=2\n"),
            ("test.game@12", "slot"),
        ];
        assert_eq!(merge.writes, storage(&writes));
        assert_eq!(merge.added, [("test.history".to_owned(), 2), ("test.game@12".to_owned(), 1)]);
        assert_eq!(merge.kept, ["test.game"]);
    }

    #[test]
    fn importing_twice_adds_nothing() {
        let mut backup = Backup::read(FILE_1, FORMATS).unwrap();
        backup.storage.push(("test.history".into(), log(&[1, 2])));
        assert_eq!(backup.merge_into(&backup, FORMATS), Merge::default());
    }

    #[test]
    fn damage_on_one_device_does_not_spoil_its_export() {
        let mut backup =
            storage(&[("test.game", "{cut"), ("test.history", &(log(&[1]) + "oops\n"))]);
        backup.set_damage_aside(FORMATS);
        let read = Backup::read(&backup.write(), FORMATS).unwrap();
        let values: Vec<&str> = read.storage.iter().map(|(_, value)| value.as_str()).collect();
        assert_eq!(values, [&log(&[1]), "{cut", "oops"]);
    }
}
