//! Reading and writing as jobs, which keeps the formats out of the page's download.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Collection, Labels, ggf};
use crate::common::Timeline;
use crate::common::job::{Job, JobContext};
use crate::reversi::rules::{Position, cell_name};

/// Reads these files, or this pasted text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ImportJob(pub Vec<Rc<[u8]>>);

impl Job for ImportJob {
    const NAME: &'static str = "reversi.import";

    type Answer = Collection;

    fn run(self, _: &JobContext<'_>, answer: &mut dyn FnMut(Collection)) {
        answer(super::read(&self.0));
    }
}

/// Writes a game as far as its cursor: the line on the board, without what could be redone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ExportJob {
    pub game: Timeline<Position>,
    pub labels: Labels,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Exported {
    pub moves: String,
    /// GGF holds only square boards and the octagon, with two colours.
    pub ggf: Option<String>,
}

impl ExportJob {
    pub(super) fn write(&self) -> Exported {
        let moves = self.game.played().iter().copied().map(cell_name).collect();
        Exported { moves, ggf: ggf::write(&self.game, &self.labels) }
    }
}

impl Job for ExportJob {
    const NAME: &'static str = "reversi.export";

    type Answer = Exported;

    fn run(self, _: &JobContext<'_>, answer: &mut dyn FnMut(Exported)) {
        answer(self.write());
    }
}
