//! Making a database from files.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::database::{Builder, Database};
use crate::common::Params;
use crate::common::job::{Job, JobContext};
use crate::reversi::notation::{self, Fault};

/// Progress is reported after each so many games.
const REPORT_EVERY: usize = 2_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct DatabaseJob {
    /// That of the first file. Pasted text has none.
    pub name: String,
    pub files: Vec<Rc<[u8]>>,
    /// WTHOR's lists of players and tournaments.
    pub names: Vec<Rc<[u8]>>,
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Step {
    /// So many games have been read.
    Reading(usize),
    Done(Imported),
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Imported {
    /// The same files always get the same key, so opening them again makes no second copy.
    pub key: String,
    pub database: Rc<Database>,
    pub faults: Vec<Fault>,
}

impl Imported {
    /// The link of the game to open at once, if the files hold nothing else.
    pub fn only_game(&self) -> Option<Params> {
        (self.database.len() == 1 && self.faults.is_empty()).then(|| self.database.link(0))
    }

    /// Pasted text that has a fault is not kept, since it is about to be mended and pasted again.
    pub fn text_to_keep(&self) -> Option<&str> {
        (self.faults.is_empty() || !self.database.name().is_empty()).then(|| self.database.text())
    }
}

impl Job for DatabaseJob {
    const NAME: &'static str = "reversi.database";

    type Answer = Step;

    fn run(self, _: &JobContext<'_>, answer: &mut dyn FnMut(Step)) {
        let (mut builder, mut count) = (Builder::default(), 0usize);
        let faults = notation::read_each(&[&self.names[..], &self.files].concat(), &mut |record| {
            builder.add(record);
            count += 1;
            if count.is_multiple_of(REPORT_EVERY) {
                answer(Step::Reading(count));
            }
        });
        let mut hash = sha1_smol::Sha1::new();
        self.files.iter().for_each(|file| hash.update(file));
        let key = format!("{}{:.16}", Database::KEY, hash.digest().to_string());
        answer(Step::Done(Imported { key, database: builder.finish(&self.name).into(), faults }));
    }
}
