//! Reading and writing as jobs, which keeps the formats out of the page's download.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Collection, Labels, ggf, obf, pgn, sgf, unseated_link};
use crate::common::job::{Job, JobContext};
use crate::common::{Cell, Timeline};
use crate::reversi::engine::is_classic;
use crate::reversi::link::ROUTE;
use crate::reversi::rules::{Position, Preset, Square, cell_name};
use crate::reversi::study::lines::Line;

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
    pub study: Option<StudyLines>,
}

/// The study that the line on the board is one of.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct StudyLines {
    /// The game as it was played. No other line has its result.
    pub played: Line,
    /// The main line first.
    pub lines: Vec<Line>,
}

/// A format is missing if it can't hold the board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Exported {
    pub moves: String,
    pub pgn: Option<String>,
    pub sgf: Option<String>,
    pub ggf: Option<String>,
}

impl ExportJob {
    pub(crate) fn write(&self) -> Exported {
        let (game, start) = (&self.game, self.game.start());
        let is_plain = start.colours() == 2 && start.count(Square::Hole) == 0;
        let (labels, lines) = (self.labels_of(game.played()), self.lines());
        Exported {
            moves: self.move_string(),
            pgn: is_plain.then(|| pgn::write(game, &labels)),
            sgf: is_plain.then(|| sgf::write(start, &lines, &self.labels_of(&lines[0]))).flatten(),
            ggf: ggf::write(game, &labels),
        }
    }

    fn labels_of(&self, line: &[Cell]) -> Labels {
        let is_played = self.study.as_ref().is_none_or(|study| study.played == line);
        Labels { result: self.labels.result.filter(|_| is_played), ..self.labels.clone() }.tidied()
    }

    fn lines(&self) -> Vec<Line> {
        let Some(StudyLines { played, lines }) = &self.study else {
            return vec![self.game.played().to_vec()];
        };
        // A game that was resigned ends there, however far it has been analysed since.
        let is_outrun = |main: &Line| self.labels.result.is_some() && main.starts_with(played);
        let first = lines.first().is_none_or(is_outrun).then(|| played.clone());
        first.into_iter().chain(lines.iter().cloned()).collect()
    }

    /// Another start goes before the moves, as in Edax's text. Only a link holds every board.
    fn move_string(&self) -> String {
        let start = self.game.start();
        let moves: String = self.game.played().iter().copied().map(cell_name).collect();
        match (is_classic(start), moves.is_empty()) {
            (false, _) => unseated_link(&self.game).href(ROUTE),
            (true, true) => obf::write(start),
            _ if *start == Preset::Classic.position() => moves,
            _ => format!("{};{moves}", obf::write(start)),
        }
    }
}

impl Job for ExportJob {
    const NAME: &'static str = "reversi.export";

    type Answer = Exported;

    fn run(self, _: &JobContext<'_>, answer: &mut dyn FnMut(Exported)) {
        answer(self.write());
    }
}
