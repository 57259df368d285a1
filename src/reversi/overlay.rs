//! What the coach draws over a position.

use super::coach::{Advice, Explanation, Judgement, Score};
use super::rules::{Colour, Position};
use crate::common::{Cell, Rules};

/// One thing drawn on one square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Annotation {
    /// A reason is about this square.
    Marked,
    /// A move in a line of play, counted from 1.
    Step(usize, Colour),
    Best,
    Score(Score),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Overlay(Vec<(Cell, Annotation)>);

/// What the player has asked the coach for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Asked {
    pub hint: bool,
    pub scores: bool,
}

impl Overlay {
    /// The hint, the scores, or both.
    pub fn of_advice(position: &Position, advice: &Advice, asked: Asked) -> Self {
        let Explanation { line, marks, .. } = &advice.explanation;
        let mut overlay = Self::default();
        if asked.hint {
            // The steps would cover the scores, and a single one says no more than the star.
            let line = if line.len() > 1 && !asked.scores { &line[..] } else { &[] };
            overlay = Self::explaining(position, marks, line, advice.scores[0].cell);
        }
        if asked.scores {
            overlay.0.extend(advice.scores.iter().map(|&it| (it.cell, Annotation::Score(it))));
        }
        overlay
    }

    /// A reviewed move, on the position before it: what was played, what follows, what was best.
    pub fn of_judgement(position: &Position, judgement: &Judgement) -> Self {
        match &judgement.explanation {
            Some(why) => Self::explaining(position, &why.marks, &why.line, judgement.best),
            None => Self::explaining(position, &[], &[judgement.played], judgement.best),
        }
    }

    /// Numbered stones for a line of play, as far as it is legal.
    pub fn of_line(position: &Position, line: &[Cell]) -> Self {
        let mut position = position.clone();
        let step = |(number, cell): (usize, &Cell)| {
            let colour = position.turn()?;
            position.play(cell).ok()?;
            Some((*cell, Annotation::Step(number, colour)))
        };
        Self((1..).zip(line).map_while(step).collect())
    }

    /// Only the squares that a reason is about.
    pub fn of_marks(marks: &[Cell]) -> Self {
        Self(marks.iter().map(|&cell| (cell, Annotation::Marked)).collect())
    }

    /// This with another drawn over it.
    pub fn under(self, other: Self) -> Self {
        Self([self.0, other.0].concat())
    }

    fn explaining(position: &Position, marks: &[Cell], line: &[Cell], best: Cell) -> Self {
        let marks = Self::of_marks(marks).0.into_iter();
        let steps = Self::of_line(position, line).0;
        Self(marks.chain(steps).chain([(best, Annotation::Best)]).collect())
    }

    /// Each annotation with its square, the lowest layer first.
    pub fn annotations(&self) -> &[(Cell, Annotation)] {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reversi::rules::Preset;

    const F5: Cell = Cell::new(4, 5);
    const D6: Cell = Cell::new(5, 3);
    const SCORE: Score = Score { cell: F5, rank: 1, discs: Some(0), exact: false };

    fn drawn(asked: Asked) -> Vec<(Cell, Annotation)> {
        let explanation = Explanation { line: vec![F5, D6], ..Explanation::default() };
        let advice = Advice { scores: vec![SCORE], depth: 2, explanation, settled: true };
        Overlay::of_advice(&Preset::Classic.position(), &advice, asked).0
    }

    #[test]
    fn a_hint_shows_its_line_unless_the_scores_need_the_room() {
        let steps =
            [(F5, Annotation::Step(1, Colour::BLACK)), (D6, Annotation::Step(2, Colour::WHITE))];
        let (best, score) = ((F5, Annotation::Best), (F5, Annotation::Score(SCORE)));
        assert_eq!(drawn(Asked { hint: true, scores: false }), [steps[0], steps[1], best]);
        assert_eq!(drawn(Asked { hint: true, scores: true }), [best, score]);
        assert_eq!(drawn(Asked { hint: false, scores: true }), [score]);
    }
}
