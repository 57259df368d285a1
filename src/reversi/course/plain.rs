//! Faults that a beginner can check on the board at once.
//!
//! The coach gives the weightiest reason, which may lie six moves on. A lesson that has asked for the
//! fewest replies should answer a wrong move by counting its replies.

use super::Lesson;
use crate::common::Cell;
use crate::reversi::coach::{Count, Explanation, Line, Reason, Side, Taken};

/// A difference of one is too small to point at.
const CLEAR: usize = 2;

/// What is plainly wrong with the first move of a line, which the engine has found worse than another.
pub(super) fn fault(lesson: Lesson, worse: &Line, better: &Line) -> Option<Explanation> {
    let (played, best) = (worse.first(), better.first());
    let shown = |reason, length: usize, marks| {
        let line = worse.moves[..length].to_vec();
        Some(Explanation { reason, line, marks, ..Explanation::default() })
    };
    let more = |reason: fn(Count) -> Reason, side, squares: fn(&Line) -> Vec<Cell>| {
        let marks = squares(worse);
        let count = Count { side, later: 0, worse: marks.len(), better: squares(better).len() };
        shown(reason(count), 1, marks).filter(|_| count.worse >= count.better + CLEAR)
    };
    let some_against_none = |reason: fn(usize) -> Reason, squares: fn(&Line) -> Vec<Cell>| {
        let marks = squares(worse);
        let count = marks.len();
        shown(reason(count), 1, marks).filter(|_| count >= CLEAR && squares(better).is_empty())
    };

    if edges_at(best) == 2 && edges_at(played) < 2 {
        return shown(Reason::MissesCorner(Taken { corner: best, later: 0 }), 1, vec![best]);
    }
    match lesson {
        Lesson::FewerDiscs => more(Reason::Greed, Side::Mover, Line::flips),
        Lesson::Mobility => more(Reason::Mobility, Side::Opponent, Line::replies),
        Lesson::Frontier => some_against_none(Reason::Loud, Line::outer_flips),
        Lesson::Tempo => some_against_none(Reason::LosesTempo, Line::opened),
        Lesson::Edges => {
            let reply = *worse.moves.get(1)?;
            let is_turned = worse.board(2)[played] != worse.board(1)[played];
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
