//! The engine as the coach uses it: blind to which way up the board lies, and with longer lines.

use std::cmp::Reverse;

use super::line::Line;
use super::mirror::Mirror;
use crate::common::{Cell, Rules};
use crate::reversi::engine::{Effort, Engine, ScoredMove};
use crate::reversi::rules::{Board, Position};

/// How far a line is followed on a board of 64 squares. A corner is often lost twenty moves after
/// the move beside it, which is further than a search sees.
const LONGEST_LINE: usize = 30;

/// The search for each move that is added to a line.
const GLANCE: Effort = Effort::depth(4).at_most(2_000);

pub(crate) struct Analyst<'a> {
    engine: &'a mut Engine,
    /// A search's errors depend on the order of the squares, so it always sees the same image.
    mirror: Mirror,
}

impl<'a> Analyst<'a> {
    /// For the positions of one game. It starts afresh, so the same questions get the same answers.
    pub fn new(engine: &'a mut Engine, start: &Board, moves: &[Cell]) -> Self {
        engine.forget();
        Self { engine, mirror: Mirror::standard(start, moves) }
    }

    pub fn best_move(&mut self, position: &Position, effort: Effort) -> Option<ScoredMove> {
        let found = self.engine.best_move(&self.mirror.position(position), effort)?;
        Some(image(&found, self.mirror.inverse()))
    }

    pub fn one_move(
        &mut self,
        position: &Position,
        cell: Cell,
        effort: Effort,
    ) -> Option<ScoredMove> {
        let (position, cell) = (self.mirror.position(position), self.mirror.cell(cell));
        Some(image(&self.engine.one_move(&position, cell, effort)?, self.mirror.inverse()))
    }

    /// The best first. Moves that are mirror images of each other have one score.
    pub fn every_move(&mut self, position: &Position, effort: Effort) -> Vec<ScoredMove> {
        let position = self.mirror.position(position);
        let mut all: Vec<ScoredMove> = Vec::new();
        for found in self.engine.every_move(&position, effort) {
            let twin = all.iter().find_map(|earlier| twin(&position, earlier, found.cell));
            all.push(twin.unwrap_or(found));
        }
        all.sort_by_key(|found| Reverse(found.score));
        all.iter().map(|found| image(found, self.mirror.inverse())).collect()
    }

    /// A move's line, carried on by short searches from where the move's own search ended.
    pub fn follow(&mut self, start: &Position, scored: &ScoredMove) -> Option<Line> {
        // Each move costs more on a larger board, and its games have more moves to explain.
        let area = start.board().size().area().max(64);
        let length = LONGEST_LINE * 64 * 64 / (area * area);
        let (mut position, mut moves) = (start.clone(), scored.line.clone());
        moves.iter().try_for_each(|cell| position.play(cell)).ok()?;
        while moves.len() < length
            && let Some(next) = self.best_move(&position, GLANCE)
        {
            position.play(&next.cell).ok()?;
            moves.push(next.cell);
        }
        Line::play(start, &moves)
    }
}

/// The move at `cell`, if the position is symmetric in a way that takes `scored` there.
pub(super) fn twin(position: &Position, scored: &ScoredMove, cell: Cell) -> Option<ScoredMove> {
    let mirror = Mirror::symmetries_of(position.board()).find(|it| it.cell(scored.cell) == cell)?;
    Some(image(scored, mirror))
}

fn image(scored: &ScoredMove, mirror: Mirror) -> ScoredMove {
    ScoredMove { cell: mirror.cell(scored.cell), line: mirror.line(&scored.line), ..*scored }
}
