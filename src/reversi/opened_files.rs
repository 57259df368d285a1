//! The files of records that the player has opened, and the search in their games.

use std::rc::Rc;

use super::notation::{Collection, ImportJob, Record};
use crate::common::Reducer;

#[derive(Clone, Default)]
pub(crate) struct OpenedFiles {
    /// WTHOR's lists of names, which go with every database that follows.
    names: Vec<Rc<[u8]>>,
    games: Vec<Rc<[u8]>>,
    has_unread: bool,
    collection: Option<Rc<Collection>>,
    query: String,
}

pub(crate) enum Action {
    /// Files that are picked together arrive before any is read, and are read together. A later
    /// one replaces them. Pasted text has no name.
    Add {
        name: String,
        bytes: Rc<[u8]>,
    },
    Read(Rc<Collection>),
    Search(String),
    /// The player has turned to something else. Only a list is worth coming back to, and not a
    /// fault, a half-read file or a game that has opened by itself.
    Leave,
}

impl OpenedFiles {
    /// The job that reads the files, until it has answered.
    pub fn job(&self) -> Option<ImportJob> {
        self.has_unread.then(|| ImportJob([&self.names[..], &self.games].concat()))
    }

    pub fn collection(&self) -> Option<&Collection> {
        self.collection.as_deref()
    }

    pub fn query(&self) -> &str {
        &self.query
    }

    /// The games that match the search.
    pub fn matches(&self) -> impl Iterator<Item = &Record> {
        self.collection.iter().flat_map(|collection| collection.search(&self.query))
    }

    /// The game to open at once, if the files hold nothing else.
    pub fn only_game(&self) -> Option<&Record> {
        let Collection { records, faults } = self.collection()?;
        records.first().filter(|_| records.len() == 1 && faults.is_empty())
    }
}

impl Reducer for OpenedFiles {
    type Action = Action;

    fn reduce(&self, action: Action) -> Option<Self> {
        let mut next = self.clone();
        match action {
            Action::Add { name, bytes } => {
                let name = name.to_ascii_lowercase();
                if name.ends_with(".jou") || name.ends_with(".trn") {
                    next.names.push(bytes);
                } else {
                    if next.collection.take().is_some() {
                        next.games.clear();
                    }
                    next.games.push(bytes);
                    next.query.clear();
                }
                next.has_unread = true;
            }
            Action::Read(collection) => {
                (next.collection, next.has_unread) = (Some(collection), false)
            }
            Action::Search(query) => next.query = query,
            Action::Leave => {
                let has_games = self.collection().is_some_and(|it| !it.records.is_empty());
                if has_games && self.only_game().is_none() {
                    return None;
                }
                next = Self { names: next.names, ..Self::default() };
            }
        }
        Some(next)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reversi::notation;

    fn after(files: OpenedFiles, action: Action) -> OpenedFiles {
        files.reduce(action).unwrap_or(files)
    }

    fn open(files: OpenedFiles, texts: &[&str]) -> OpenedFiles {
        let add = |text: &&str| Action::Add { name: String::new(), bytes: text.as_bytes().into() };
        let files = texts.iter().map(add).fold(files, after);
        let collection = notation::read(&files.job().unwrap().0);
        after(files, Action::Read(collection.into()))
    }

    #[test]
    fn files_picked_together_are_one_list_and_a_later_one_replaces_them() {
        let files = open(OpenedFiles::default(), &["f5d6", "f5f6"]);
        assert_eq!((files.matches().count(), files.job()), (2, None));
        assert_eq!(open(files, &["e6"]).only_game().map(|record| record.moves.len()), Some(1));
    }

    #[test]
    fn only_a_list_is_there_to_come_back_to() {
        let left = |texts| after(open(OpenedFiles::default(), texts), Action::Leave);
        assert_eq!(left(&["f5d6", "f5f6"]).matches().count(), 2);
        assert_eq!(left(&["f5d6"]).collection(), None);
        assert_eq!(left(&["f5f5"]).collection(), None);
    }
}
