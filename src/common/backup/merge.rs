//! An import: what it would write, and what that means for the player.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use super::{Backup, Changes, DEVICE_KEY, content_without_format};
use crate::common::format::{Format, LogRules, RecordingRules, Shape};
use crate::common::revision::{Revised, original_key};
use crate::common::saves::{Progress, Save, Saves, recorded_game, route_of};
use crate::common::store::{Memory, Store};
use crate::common::stored::{self, Content};
use crate::common::{GameId, Millis};

/// What an import does to one thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Outcome {
    /// The file's is new here, or later than the one here.
    Added,
    /// One of this device's no longer fits within its bound.
    PushedOut,
    /// The file's is older than all that fit within the bound.
    LeftOut,
    /// Both have one, and they differ. This device's stays.
    Kept,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Merge {
    pub changes: Changes,
    /// How many things have each outcome, by their game's route and their kind.
    pub counts: BTreeMap<(Outcome, String, Content), usize>,
}

impl Merge {
    /// Plans the import of `file` into `here`. Importing the same file again adds nothing.
    pub fn plan(here: &Backup, file: &Backup, formats: &[Format], now: Millis) -> Self {
        let mut merge = Self::default();
        let (storage, database) = (Memory::new(&here.storage), Memory::new(&here.database));
        let (their_storage, their_database) =
            (Memory::new(&file.storage), Memory::new(&file.database));
        for format in formats.iter().filter(|format| matches!(format.shape, Shape::Games)) {
            let saves = |store| Saves { store, kind: format.key };
            merge.add_games(saves(&storage), saves(&their_storage), now);
        }
        for (ours, theirs) in [(&storage, &their_storage), (&database, &their_database)] {
            for (key, text) in theirs.items() {
                merge.add_item(ours, &key, &text, Format::of(&key, formats));
            }
        }
        // Last, since the saves and the results say which of them are kept.
        for format in formats {
            if let Shape::Recordings(rules) = format.shape {
                let wanted = (rules.wanted)(&storage);
                let before =
                    [&here.storage, &file.storage].map(|it| (rules.wanted)(&Memory::new(it)));
                let dropped = &(&before[0] | &before[1]) - &wanted;
                merge.add_recordings(
                    format.key,
                    rules,
                    [wanted, dropped],
                    &database,
                    &their_database,
                );
            }
        }
        merge.changes = Changes {
            storage: storage.changes_since(&Memory::new(&here.storage)),
            database: database.changes_since(&Memory::new(&here.database)),
        };
        merge
    }

    pub fn adds_anything(&self) -> bool {
        self.counts.keys().any(|(outcome, ..)| *outcome == Outcome::Added)
    }

    fn count(&mut self, outcome: Outcome, key: &str, content: Content, count: usize) {
        if count > 0 {
            *self.counts.entry((outcome, route_of(key).to_owned(), content)).or_default() += count;
        }
    }

    fn add_item(&mut self, store: &Memory, key: &str, theirs: &str, format: Option<Format>) {
        match (format.map(|format| format.shape), store.get(key)) {
            (Some(Shape::Games | Shape::Recordings(_)), _) => {}
            (Some(Shape::Log(rules)), ours) => {
                let log = self.add_lines(key, &ours.unwrap_or_default(), theirs, rules);
                store.set(key, Some(&*log).filter(|log| !log.is_empty()));
            }
            (Some(Shape::Decks), _) => {
                let added =
                    Revised::parse(theirs).ok().and_then(|deck| add_revised(store, key, deck));
                self.count(Outcome::Added, key, Content::Decks, added.iter().count());
            }
            (Some(Shape::Document), Some(ours)) => {
                self.count(Outcome::Kept, key, Content::Options, usize::from(ours != theirs));
            }
            (Some(Shape::Document), None) => {
                store.set(key, Some(theirs));
                self.count(Outcome::Added, key, Content::Options, 1);
            }
            (None, None) if key != DEVICE_KEY => {
                store.set(key, Some(theirs));
                self.count(Outcome::Added, key, content_without_format(key), 1);
            }
            (None, _) => {}
        }
    }

    /// A game or a daily that has a result on both sides keeps this device's.
    fn add_lines(&mut self, key: &str, ours: &str, theirs: &str, rules: LogRules) -> String {
        let our_lines: BTreeSet<&str> = ours.lines().collect();
        let our_subjects: BTreeSet<String> = ours.lines().flat_map(rules.subjects).collect();
        let (rivals, new): (Vec<&str>, Vec<&str>) = theirs
            .lines()
            .filter(|line| !our_lines.contains(line))
            .partition(|line| (rules.subjects)(line).iter().any(|it| our_subjects.contains(it)));
        // A log of options only notes what the page has shown, which is no news to a player.
        let mut count = |outcome, lines| {
            if rules.content != Content::Options {
                self.count(outcome, key, rules.content, lines);
            }
        };
        count(Outcome::Kept, rivals.len());
        if new.is_empty() {
            return ours.to_owned();
        }

        let log = (rules.trimmed)(&stored::union(ours, &new.join("\n")));
        let kept: BTreeSet<&str> = log.lines().collect();
        let added = new.iter().filter(|line| kept.contains(*line)).count();
        count(Outcome::Added, added);
        count(Outcome::LeftOut, new.len() - added);
        count(Outcome::PushedOut, our_lines.difference(&kept).count());
        log
    }

    /// `dropped` are the games that one side wanted, and that both together have no room for.
    fn add_recordings(
        &mut self,
        kind: &str,
        rules: RecordingRules,
        [wanted, dropped]: [BTreeSet<GameId>; 2],
        ours: &Memory,
        theirs: &Memory,
    ) {
        let is_among = |games: &BTreeSet<GameId>, key: &str| {
            recorded_game(kind, key).is_some_and(|game| games.contains(&game))
        };
        for (key, text) in theirs.items() {
            let here = ours.get(&key);
            if is_among(&dropped, &key) {
                self.count(Outcome::LeftOut, kind, Content::Replays, usize::from(here.is_none()));
            } else if is_among(&wanted, &key)
                && here.is_none_or(|ours| (rules.replaces)(&text, &ours))
            {
                ours.set(&key, Some(&text));
                self.count(Outcome::Added, kind, Content::Replays, 1);
            }
        }
        for key in ours.keys().iter().filter(|key| is_among(&dropped, key)) {
            ours.set(key, None);
            self.count(Outcome::PushedOut, kind, Content::Replays, 1);
        }
    }

    fn add_games(&mut self, ours: Saves<'_>, theirs: Saves<'_>, now: Millis) {
        ours.migrate();
        theirs.migrate();
        let kept_games = || {
            let is_kept = |save: &Save| !save.is_deleted() && save.progress() != Progress::Fresh;
            ours.all().into_iter().filter(is_kept).map(|save| (save.key.clone(), save.progress()))
        };
        let before: BTreeMap<String, Progress> = kept_games().collect();
        let mut written = BTreeMap::new();
        for mut save in theirs.all().into_iter().filter(|it| it.progress() != Progress::Fresh) {
            // The other device's clock may be ahead, and would keep its game the latest.
            save.document.at = save.document.at.min(now);
            let progress = save.progress();
            written.extend(
                add_revised(ours.store, &save.key, save.document).map(|key| (key, progress)),
            );
        }
        ours.prune(now, None);

        let after: BTreeMap<String, Progress> = kept_games().collect();
        let mut count = |outcome, progress: Progress| {
            let is_over = progress == Progress::Over;
            let content = if is_over { Content::FinishedGames } else { Content::UnfinishedGames };
            self.count(outcome, ours.kind, content, 1);
        };
        for (key, &progress) in &written {
            if after.contains_key(key) {
                count(Outcome::Added, progress);
            } else if !before.contains_key(key) {
                count(Outcome::LeftOut, progress);
            }
        }
        for (_, &progress) in before.iter().filter(|(key, _)| !after.contains_key(*key)) {
            count(Outcome::PushedOut, progress);
        }
    }
}

/// Merges one save or deck, and gives its key if the player gains by it. A later revision replaces
/// an earlier one, and two that went different ways are both kept.
fn add_revised(store: &dyn Store, key: &str, mut theirs: Revised) -> Option<String> {
    let copies = store.keys().into_iter().filter(|other| original_key(other) == original_key(key));
    let mut related = copies.filter_map(|key| {
        let ours = Revised::parse(&store.get(&key)?).ok()?;
        Some((compare(&theirs, &ours)?, key, ours))
    });
    let (key, merged) = match related.next() {
        Some((Ordering::Greater, key, ours)) => {
            theirs.deleted = ours.deleted.and(theirs.deleted);
            (key, theirs)
        }
        // What was deleted here comes back.
        Some((_, key, mut ours)) if ours.deleted.is_some() && theirs.deleted.is_none() => {
            ours.deleted = None;
            (key, ours)
        }
        Some(_) => return None,
        None if store.get(key).is_none() => (key.to_owned(), theirs),
        None => (theirs.copy_key(key), theirs),
    };
    store.set(&key, Some(&merged.text()));
    merged.deleted.is_none().then_some(key)
}

/// Two decks from before there were revisions may have one key and still be different decks.
fn compare(theirs: &Revised, ours: &Revised) -> Option<Ordering> {
    let order = theirs.revision.partial_cmp(&ours.revision)?;
    let are_strangers = order.is_eq() && ours.game.is_absent() && theirs.data() != ours.data();
    (!are_strangers).then_some(order)
}
