//! One move, set against the best.

use serde::{Deserialize, Serialize};

use super::advice::rank;
use super::analyst::{Analyst, twin};
use super::line::Line;
use super::reason::Explanation;
use super::{discs, explain};
use crate::common::Cell;
use crate::common::job::{Job, JobContext};
use crate::reversi::engine::{DISC, Effort, Engine, ScoredMove, weights_asset};
use crate::reversi::openings::book;
use crate::reversi::rules::{Colour, Position};

pub(super) const ANY_DEPTH: u8 = u8::MAX;

/// The computer waits for a move to be judged, so the search is a short one.
const JUDGE_NODES: u64 = 600_000;
const JUDGE_MILLIS: f64 = 500.0;

/// Scores are for the mover, in the engine's hundredths.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Judgement {
    pub colour: Colour,
    pub played: Cell,
    pub best: Cell,
    /// The scores of the played move and of the best.
    pub(super) scores: [i32; 2],
    /// The discs that the move lost, where the engine can count in discs.
    pub loss: Option<i32>,
    /// Elsewhere, its place among the legal moves, from 1.
    pub rank: Option<usize>,
    pub choices: usize,
    pub exact: bool,
    /// It is a move of the opening book, and so is taken to lose nothing.
    #[serde(default)]
    pub is_book: bool,
    /// The book's moves, if it has some here and this is none of them.
    #[serde(default)]
    pub book_moves: Vec<Cell>,
    /// The best move wins with perfect play, and the played move doesn't.
    pub missed_win: bool,
    /// Why it is worse than the best move, if it is.
    pub explanation: Option<Explanation>,
    /// The play that is expected from the played move on, if it is a mistake.
    pub line: Vec<Cell>,
    /// The same from the best move on.
    pub best_line: Vec<Cell>,
}

impl Judgement {
    /// The mover's expected final lead after the move.
    pub fn lead(&self) -> Option<i32> {
        self.loss.map(|_| discs(self.scores[0]))
    }

    /// The same after the best move.
    pub fn best_lead(&self) -> Option<i32> {
        self.loss.map(|_| discs(self.scores[1]))
    }

    /// The same move as the opening book sees it. The book has looked further than a review can.
    pub(super) fn with_book(self, position: &Position) -> Self {
        let listed = book::moves(position);
        let Some(own) = listed.iter().find(|it| it.cell == self.played) else {
            return Self { book_moves: listed.iter().map(|it| it.cell).collect(), ..self };
        };
        Self {
            best: self.played,
            scores: [own.score * DISC; 2],
            loss: Some(0),
            is_book: true,
            explanation: None,
            line: Vec::new(),
            best_line: Vec::new(),
            ..self
        }
    }
}

/// The scores of a played move and of the best, from searches of one depth.
pub(super) struct Comparison {
    played: ScoredMove,
    best: ScoredMove,
    rank: Option<usize>,
}

impl Comparison {
    /// Scores every legal move, which also ranks the played one.
    pub fn among_all(
        analyst: &mut Analyst<'_>,
        position: &Position,
        cell: Cell,
        effort: Effort,
    ) -> Option<Self> {
        let all = analyst.every_move(position, effort);
        let played = all.iter().find(|scored| scored.cell == cell)?.clone();
        Some(Self { rank: Some(rank(&played, &all)), best: all[0].clone(), played })
    }

    /// Searches only the two moves, which goes much deeper than scoring them all. Scores from
    /// different depths don't compare, so it gives up if the two can't reach one depth.
    pub fn of_two(
        analyst: &mut Analyst<'_>,
        position: &Position,
        cell: Cell,
        effort: &dyn Fn(u8) -> Effort,
    ) -> Option<Self> {
        let mut best = analyst.best_move(position, effort(ANY_DEPTH))?;
        let depth = if best.exact { ANY_DEPTH } else { best.depth };
        let played = twin(position, &best, cell)
            .or_else(|| analyst.one_move(position, cell, effort(depth)))?;
        if !played.exact && (best.exact || played.depth < best.depth) {
            best = analyst.one_move(position, best.cell, effort(played.depth))?;
        }
        let level = best.exact || played.exact || best.depth == played.depth;
        (level && best.in_discs && played.in_discs).then_some(Self { played, best, rank: None })
    }

    /// `follow` gives a move's line, which is needed only to explain a mistake.
    pub fn judge(
        &self,
        position: &Position,
        mut follow: impl FnMut(&ScoredMove) -> Option<Line>,
    ) -> Judgement {
        let Self { played, best, rank } = self;
        let in_discs = played.in_discs && best.in_discs;
        let loss = in_discs.then(|| discs(best.score - played.score).max(0));
        let best = if loss == Some(0) || played.score >= best.score { played } else { best };
        let exact = played.exact && best.exact;
        let mut judgement = Judgement {
            colour: position.turn().expect("a move was played"),
            played: played.cell,
            best: best.cell,
            scores: [played.score, best.score],
            loss,
            rank: rank.filter(|_| !in_discs),
            choices: position.legal_moves().len(),
            exact,
            is_book: false,
            book_moves: Vec::new(),
            missed_win: exact && best.score > 0 && played.score <= 0,
            explanation: None,
            line: Vec::new(),
            best_line: Vec::new(),
        };
        if played.cell != best.cell
            && let Some((line, best_line)) = follow(played).zip(follow(best))
        {
            judgement.explanation = Some(explain::blame(&line, &best_line));
            (judgement.line, judgement.best_line) = (line.moves, best_line.moves);
        }
        judgement
    }
}

/// Judges one move of a game in progress. It doesn't answer if the move is illegal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct JudgeJob {
    pub position: Position,
    pub cell: Cell,
}

impl Job for JudgeJob {
    const NAME: &'static str = "reversi.judge";

    type Answer = Judgement;

    fn asset(&self) -> Option<&'static str> {
        weights_asset(&self.position)
    }

    fn run(self, context: &JobContext<'_>, answer: &mut dyn FnMut(Judgement)) {
        let Self { position, cell } = &self;
        Engine::shared(context.asset, |engine| {
            let mut analyst = Analyst::new(engine, position.board(), &[]);
            let effort = Effort::nodes(JUDGE_NODES).within(JUDGE_MILLIS, context.now);
            if let Some(found) = Comparison::among_all(&mut analyst, position, *cell, effort) {
                answer(found.judge(position, |scored| analyst.follow(position, scored)));
            }
        });
    }
}
