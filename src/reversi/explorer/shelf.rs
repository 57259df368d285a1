//! The databases that a tab has in memory, and the files that it is reading.

use std::rc::Rc;

use super::choices::Source;
use super::{Database, DatabaseJob};
use crate::common::Reducer;
use crate::reversi::notation::Fault;

#[derive(Clone, Default)]
pub(crate) struct Shelf {
    pub databases: Vec<Shelved>,
    /// The key of the one whose games are listed.
    chosen: String,
    pub query: String,
    /// The latest files, which are read again if their lists of names follow.
    files: DatabaseJob,
    has_unread: bool,
    /// What was wrong in them.
    pub faults: Vec<Fault>,
}

#[derive(Clone)]
pub(crate) struct Shelved {
    pub key: String,
    /// `None` if what is stored can't be read.
    pub database: Option<Rc<Database>>,
    pub is_stored: bool,
}

/// A name, which pasted text lacks, and the bytes.
pub(crate) type File = (String, Rc<[u8]>);

pub(crate) enum Action {
    /// Files that were picked together make one database.
    Open(Vec<File>),
    /// They have been read. If they made a list, it is here.
    Read(Option<Shelved>, Vec<Fault>),
    /// These are all the keys in the store.
    Stored(Vec<String>),
    Shelve(Shelved),
    Remove(String),
    Choose(String),
    Search(String),
    /// The player has turned to something else, and won't want a fault or a half-read file again.
    Leave,
}

impl Shelf {
    /// The job that reads the latest files, until it has answered.
    pub fn job(&self) -> Option<DatabaseJob> {
        self.has_unread.then(|| self.files.clone())
    }

    pub fn find(&self, key: &str) -> Option<&Shelved> {
        self.databases.iter().find(|it| it.key == key)
    }

    pub fn chosen(&self) -> Option<&Shelved> {
        self.find(&self.chosen).or(self.databases.first())
    }

    /// What the explorer can count, with the likeliest first.
    pub fn sources(&self, own: &Rc<Database>) -> Vec<(Source, Vec<Rc<Database>>)> {
        let readable = self.databases.iter().filter_map(|it| Some((&it.key, it.database.clone()?)));
        let all = Vec::from_iter(readable.clone().map(|(_, database)| database));
        let all = (all.len() > 1).then_some((Source::AllImported, all));
        let each = readable.map(|(key, database)| (Source::Imported(key.clone()), vec![database]));
        all.into_iter().chain(each).chain([(Source::Own, vec![own.clone()])]).collect()
    }

    fn open(&mut self, files: Vec<File>) {
        let is_names = |(name, _): &File| {
            [".jou", ".trn"].iter().any(|ending| name.to_ascii_lowercase().ends_with(ending))
        };
        let (names, mut games): (Vec<File>, Vec<File>) = files.into_iter().partition(is_names);
        self.files.names.extend(names.into_iter().map(|(_, bytes)| bytes));
        games.sort_by(|a, b| a.0.cmp(&b.0));
        if let [(first, _), others @ ..] = &games[..] {
            let last = others.last().map(|(last, _)| format!(" … {last}"));
            self.files.name = first.clone() + &last.unwrap_or_default();
            self.files.files = games.into_iter().map(|(_, bytes)| bytes).collect();
        }
        (self.has_unread, self.faults) = (true, Vec::new());
    }

    fn shelve(&mut self, shelved: Shelved) {
        self.databases.retain(|it| it.key != shelved.key);
        self.databases.push(shelved);
    }
}

impl Reducer for Shelf {
    type Action = Action;

    fn reduce(&self, action: Action) -> Option<Self> {
        let mut next = self.clone();
        match action {
            Action::Open(files) => next.open(files),
            Action::Read(list, faults) => {
                (next.has_unread, next.faults) = (false, faults);
                next.databases.retain(|it| it.is_stored);
                if let Some(list) = list {
                    (next.chosen, next.query) = (list.key.clone(), String::new());
                    next.shelve(list);
                }
            }
            Action::Stored(keys) => {
                next.databases.retain(|it| !it.is_stored || keys.contains(&it.key))
            }
            Action::Shelve(shelved) => next.shelve(shelved),
            Action::Remove(key) => {
                next.databases.retain(|it| it.key != key);
                next.faults.clear();
            }
            Action::Choose(key) => (next.chosen, next.faults) = (key, Vec::new()),
            Action::Search(query) => next.query = query,
            Action::Leave => {
                next.files = DatabaseJob { names: next.files.names, ..DatabaseJob::default() };
                (next.has_unread, next.faults) = (false, Vec::new());
            }
        }
        Some(next)
    }
}
