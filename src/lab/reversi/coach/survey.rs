//! The slow half of measuring the coach: what the engine thinks of each position of some games.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::cli::io::{self, Outcome};
use crate::cli::progress;
use crate::reversi::coach::{Analyst, Line};
use crate::reversi::engine::{Effort, Engine, ScoredMove};
use crate::reversi::notation;
use crate::reversi::rules::Position;

#[derive(Serialize, Deserialize)]
pub(super) struct Surveyed {
    pub position: Position,
    /// The best first, with their lines followed as far as the coach does.
    pub moves: Vec<ScoredMove>,
}

/// Prints a line for each position that has a choice of moves.
pub(crate) fn run(games: &Path, nodes: u64) -> Outcome {
    let records = notation::read(&[io::read(games)?]).records;
    let mut engine = Engine::built_in();
    let bar = progress::bar("games", records.len() as u64);
    for record in &records {
        for position in record.timeline().positions() {
            let mut analyst = Analyst::new(&mut engine, position.board(), &[]);
            let mut moves = analyst.every_move(&position, Effort::nodes(nodes));
            for scored in &mut moves {
                scored.line = analyst.follow(&position, scored).ok_or("a line is illegal")?.moves;
            }
            if moves.len() > 1 {
                io::print(&Surveyed { position, moves })?;
            }
        }
        bar.inc(1);
    }
    Ok(())
}

/// Calls `visit` with each position that [`run`] printed, and the lines of its moves.
pub(super) fn read(path: &Path, mut visit: impl FnMut(&Surveyed, &[Line])) -> Outcome {
    io::for_each_line(path, |text| {
        let surveyed: Surveyed = serde_json::from_str(text).map_err(|cause| cause.to_string())?;
        let lines =
            surveyed.moves.iter().map(|scored| Line::play(&surveyed.position, &scored.line));
        visit(&surveyed, &lines.collect::<Option<Vec<Line>>>().ok_or("a line is illegal")?);
        Ok(())
    })
}
