//! Faults that a beginner can check on the board at once.
//!
//! The coach gives the weightiest reason, which may lie six moves on. A lesson that has asked for the
//! fewest replies should answer a wrong move by counting its replies.

use super::Lesson;
use crate::common::{Cell, Rules};
use crate::reversi::coach::{Count, Explanation, Reason, Side, Taken, touches_empty};
use crate::reversi::rules::Position;

/// A difference of one is too small to point at.
const CLEAR: usize = 2;

/// What is plainly wrong with the first move of a line, which the engine has found worse than `best`.
pub(super) fn fault(
    lesson: Lesson,
    position: &Position,
    line: &[Cell],
    best: Cell,
) -> Option<Explanation> {
    let (mover, played) = (position.turn()?, *line.first()?);
    let after = |cell: Cell| {
        let mut after = position.clone();
        after.play(&cell).ok().map(|_| after)
    };
    let replies = |cell| Some(Vec::from_iter(after(cell)?.moves_of(mover.next(2))));
    let shown = |reason, length: usize, marks| {
        Some(Explanation { reason, line: line[..length].to_vec(), marks, ..Explanation::default() })
    };
    let more = |reason: fn(Count) -> Reason, side, [worse, better]: [Vec<Cell>; 2]| {
        let count = Count { side, later: 0, worse: worse.len(), better: better.len() };
        shown(reason(count), 1, worse).filter(|_| count.worse >= count.better + CLEAR)
    };
    let some_against_none = |reason: fn(usize) -> Reason, [worse, better]: [Vec<Cell>; 2]| {
        let count = worse.len();
        shown(reason(count), 1, worse).filter(|_| count >= CLEAR && better.is_empty())
    };

    if edges_at(best) == 2 && edges_at(played) < 2 {
        return shown(Reason::MissesCorner(Taken { corner: best, later: 0 }), 1, vec![best]);
    }
    match lesson {
        Lesson::FewerDiscs => {
            let flips = |cell| position.flips(cell, mover).collect();
            more(Reason::Greed, Side::Mover, [flips(played), flips(best)])
        }
        Lesson::Mobility => {
            more(Reason::Mobility, Side::Opponent, [replies(played)?, replies(best)?])
        }
        Lesson::Frontier => {
            let outer_flips = |cell| {
                let after = after(cell)?;
                let flips = position.flips(cell, mover);
                Some(flips.filter(|&stone| touches_empty(after.board(), stone)).collect())
            };
            some_against_none(Reason::Loud, [outer_flips(played)?, outer_flips(best)?])
        }
        Lesson::Tempo => {
            let opened = |cell| {
                let is_new = |&reply: &Cell| position.flips(reply, mover.next(2)).next().is_none();
                Some(replies(cell)?.into_iter().filter(is_new).collect())
            };
            some_against_none(Reason::LosesTempo, [opened(played)?, opened(best)?])
        }
        Lesson::Edges => {
            let (reply, after) = (*line.get(1)?, after(played)?);
            let is_turned = after.flips(reply, after.turn()?).any(|cell| cell == played);
            // To lose a corner is worse, and the coach says so.
            let is_all = edges_at(played) == 1 && edges_at(reply) == 1;
            shown(Reason::Line, 2, vec![played]).filter(|_| is_turned && is_all)
        }
        _ => None,
    }
}

/// How many edges of the standard board a square lies on.
fn edges_at(cell: Cell) -> usize {
    [cell.row, cell.column].into_iter().filter(|line| [0, 7].contains(line)).count()
}
