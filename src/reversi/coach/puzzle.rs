//! Endgames with one winning move, and perfect defence against the player's tries.
//!
//! A seed must give the same puzzle in every release, since dates and links name puzzles by their
//! seeds. So nothing here uses the engine's judgement: only the rules and exact scores.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::discs;
use super::features::is_corner;
use crate::common::job::{Job, JobContext};
use crate::common::{Cell, Random, Rules, Timeline};
use crate::reversi::engine::{Effort, Engine, ScoredMove, is_classic};
use crate::reversi::rules::{Colour, Position, Preset, Square};

/// An ending with this many empty squares is solved promptly on any board. A player's games are
/// searched for missed wins from there on.
const QUICK_SOLVE_EMPTIES: usize = 14;

/// The standard board has a faster solver.
const QUICK_SOLVE_CLASSIC_EMPTIES: usize = 20;

/// How hard a generated puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Grade {
    /// Up to 6 empty squares.
    Easy,
    /// Up to 10 empty squares. The winning move is neither a corner nor the greediest.
    Medium,
    /// As [`Grade::Medium`], with up to 14 empty squares.
    Hard,
}

impl Grade {
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The most empty squares.
    pub(crate) const fn empties(self) -> usize {
        6 + 4 * self as usize
    }

    /// The fewest legal moves.
    const fn choices(self) -> usize {
        3 + self as usize
    }
}

/// A position in which the colour to move wins with perfect play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Puzzle {
    pub position: Position,
    /// How many of the legal moves win. In a generated puzzle it is one.
    pub winning_moves: usize,
}

impl Puzzle {
    /// Whether a position is one that can be solved promptly.
    pub fn fits(position: &Position) -> bool {
        let most =
            if is_classic(position) { QUICK_SOLVE_CLASSIC_EMPTIES } else { QUICK_SOLVE_EMPTIES };
        position.colours() == 2 && position.count(Square::Empty) <= most
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Source {
    Seed(Grade, u64),
    Position(Position),
    /// Every position of these games in which that colour had a win and let it go.
    Games(Vec<(Timeline<Position>, Colour)>),
    /// The position in which a try at a puzzle went wrong.
    Attempt(Timeline<Position>),
}

/// Finds the puzzles of a source.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PuzzleJob(pub Source);

impl Job for PuzzleJob {
    const NAME: &'static str = "reversi.puzzle";

    type Answer = Vec<Puzzle>;

    fn run(self, _: &JobContext<'_>, answer: &mut dyn FnMut(Vec<Puzzle>)) {
        answer(Engine::shared(None, |engine| match self.0 {
            Source::Seed(grade, seed) => vec![generate(engine, grade, seed)],
            Source::Position(position) => prove(engine, position).into_iter().collect(),
            Source::Games(games) => {
                games.iter().flat_map(|(game, colour)| missed_wins(engine, game, *colour)).collect()
            }
            Source::Attempt(game) => slip(engine, &game).into_iter().collect(),
        }));
    }
}

fn winners(engine: &mut Engine, position: &Position) -> Vec<Cell> {
    let scored_moves = engine.every_move(position, Effort::EXACT);
    scored_moves.iter().filter(|scored| scored.score > 0).map(|scored| scored.cell).collect()
}

fn prove(engine: &mut Engine, position: Position) -> Option<Puzzle> {
    if !Puzzle::fits(&position) {
        return None;
    }
    let winning_moves = winners(engine, &position).len();
    (winning_moves > 0).then_some(Puzzle { position, winning_moves })
}

fn missed_wins(engine: &mut Engine, game: &Timeline<Position>, colour: Colour) -> Vec<Puzzle> {
    let turns = game.positions().zip(game.moves()).filter(|(position, _)| {
        position.colours() == 2
            && position.turn() == Some(colour)
            && position.count(Square::Empty) <= QUICK_SOLVE_EMPTIES
    });
    let missed = turns.filter_map(|(position, &played)| {
        let lost = engine.one_move(&position, played, Effort::EXACT)?.score <= 0;
        let won = lost && engine.best_move(&position, Effort::EXACT)?.score > 0;
        if won { prove(engine, position) } else { None }
    });
    missed.collect()
}

/// A puzzle starts out won and its defence is perfect, so the first move that doesn't win is the
/// one that lost it.
fn slip(engine: &mut Engine, game: &Timeline<Position>) -> Option<Puzzle> {
    let solver = game.start().turn().filter(|_| Puzzle::fits(game.start()))?;
    let turns = game.positions().zip(game.played());
    let (position, _) =
        turns.filter(|(it, _)| it.turn() == Some(solver)).find(|(it, played)| {
            engine.one_move(it, **played, Effort::EXACT).is_some_and(|scored| scored.score <= 0)
        })?;
    prove(engine, position)
}

pub(super) fn generate(engine: &mut Engine, grade: Grade, seed: u64) -> Puzzle {
    let mut random = Random::new(seed);
    let (empties, choices) = (grade.empties(), grade.choices());
    loop {
        // One square fewer gives the other colour the move.
        let position = play_down_to(empties - random.below(2), &mut random);
        let moves = position.legal_moves();
        let Some(colour) = position.turn().filter(|_| moves.len() >= choices) else { continue };
        // Most positions are lost, or won by a wide margin. One search is enough to reject those.
        let best = engine.best_move(&position, Effort::EXACT).map_or(0, |best| discs(best.score));
        if !(1..=16).contains(&best) {
            continue;
        }
        let [winner] = winners(engine, &position)[..] else { continue };
        let flips = |cell| position.flips(cell, colour).count();
        let greediest = moves.iter().all(|&other| other == winner || flips(other) < flips(winner));
        let obvious = greediest || is_corner(position.board(), winner);
        if grade == Grade::Easy || !obvious {
            return Puzzle { position, winning_moves: 1 };
        }
    }
}

/// A game between two careless players who prefer corners and avoid the squares next to empty ones.
/// Its endings look like real ones, which those of random play don't.
fn play_down_to(empties: usize, random: &mut Random) -> Position {
    let mut position = Preset::Classic.position();
    while position.count(Square::Empty) > empties {
        let board = position.board();
        let appeal = |cell: Cell| {
            let open = board.size().neighbours(cell).filter(|&next| board[next] == Square::Empty);
            let cost: usize = open.map(|next| if is_corner(board, next) { 8 } else { 1 }).sum();
            random.below(6) + if is_corner(board, cell) { 24 } else { 16 - cost }
        };
        let moves = position.legal_moves();
        let Some((_, cell)) = moves.iter().copied().map(appeal).zip(&moves).max() else { break };
        position.play(cell).expect("a legal move");
    }
    position
}

/// Asks for a perfect move: the first in reading order, so that everyone meets the same defence.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct DefenceJob {
    pub position: Position,
}

impl Job for DefenceJob {
    const NAME: &'static str = "reversi.defend";

    type Answer = Cell;

    fn run(self, _: &JobContext<'_>, answer: &mut dyn FnMut(Cell)) {
        let scored_moves =
            Engine::shared(None, |engine| engine.every_move(&self.position, Effort::EXACT));
        let order = |scored: &&ScoredMove| (Reverse(scored.score), scored.cell);
        if let Some(best) = scored_moves.iter().min_by_key(order) {
            answer(best.cell);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_try_goes_wrong_at_its_one_losing_move_however_late() {
        Engine::shared(None, |engine| {
            let mut right = Timeline::new(generate(engine, Grade::Medium, 1).position);
            let (solver, mut slips) = (right.position().turn(), 0);
            while let Some(best) = engine.best_move(right.position(), Effort::EXACT) {
                let position = right.position();
                let winning = winners(engine, position);
                let losing = position.legal_moves().into_iter().find(|it| !winning.contains(it));
                if let Some(cell) = losing.filter(|_| position.turn() == solver) {
                    let mut wrong = right.clone();
                    wrong.play(cell).unwrap();
                    while let Some(next) = engine.best_move(wrong.position(), Effort::EXACT) {
                        wrong.play(next.cell).unwrap();
                    }
                    assert_eq!(&slip(engine, &wrong).unwrap().position, position);
                    slips += 1;
                }
                right.play(best.cell).unwrap();
            }
            assert!(slips > 1);
            assert_eq!(slip(engine, &right), None);
        });
    }
}
