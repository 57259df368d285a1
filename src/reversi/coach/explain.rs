//! Choosing, from the reasons that hold, the one that matters most.

use super::ideas::{Drawing, Finding, IDEAS, Pair};
use super::line::Line;
use super::reason::{Explanation, Reason};
use super::worth::Factor;

/// A reason must account for this many discs.
const LEAST_WORTH: f64 = 0.4;

/// No reason is given if all that can be counted favours the blamed move by this many discs. More
/// moves are no merit in a line that loses two corners for them.
const OUTWEIGHED: f64 = 2.2;

/// More numbered stones than this can't be followed on one board.
const LONGEST_DRAWN: usize = 8;

/// How many moves are drawn when there is no reason.
const LINE_DRAWN: usize = 6;

/// A reason that holds for two moves.
pub(crate) struct Weighed {
    finding: Finding,
    /// In discs.
    worth: f64,
    /// Whether it is worth enough, and isn't outweighed.
    pub counts: bool,
}

impl Weighed {
    pub fn reason(&self) -> Reason {
        self.finding.reason
    }
}

/// Every reason for which one move would be worse than another, the weightiest first.
pub(crate) fn weigh(worse: &Line, better: &Line) -> Vec<Weighed> {
    let worths = Factor::ALL.map(|factor| factor.worth(worse, better));
    let is_outweighed = worths.iter().sum::<f64>() <= -OUTWEIGHED;
    let found = IDEAS.iter().filter_map(|idea| {
        let finding = (idea.find)(Pair { worse, better })?;
        let worth: f64 = idea.factors.iter().map(|&factor| worths[factor as usize]).sum();
        // The square beside a corner is worth a word even when nothing comes of it in the line.
        let is_enough = worth > LEAST_WORTH || finding.reason.corner_beside().is_some();
        Some(Weighed { finding, worth, counts: is_enough && !is_outweighed })
    });
    let mut found: Vec<Weighed> = found.collect();
    found.sort_by(|a, b| b.worth.total_cmp(&a.worth));
    found
}

fn findings(worse: &Line, better: &Line) -> impl Iterator<Item = Finding> + use<> {
    weigh(worse, better).into_iter().filter(|found| found.counts).map(|found| found.finding)
}

/// Why a move is worse than the best.
pub(super) fn blame(played: &Line, best: &Line) -> Explanation {
    let mut findings = findings(played, best);
    let Some(Finding { reason, on_worse, .. }) = findings.next() else {
        return Explanation { rival: Some(best.first()), ..bare(played, Reason::Line) };
    };
    let mut explanation = draw(played, reason, on_worse, best);
    if let Some(beside) = findings.find(|other| other.reason.corner_beside().is_some()) {
        explanation.also = Some(beside.reason);
        explanation.marks.retain(|cell| !beside.on_worse.marks.contains(cell));
        explanation.marks.extend(beside.on_worse.marks);
    }
    explanation
}

/// Why the best move is good: what it has over the first of `rivals` from which a reason parts it.
pub(super) fn praise(best: &Line, rivals: impl IntoIterator<Item = Line>) -> Explanation {
    let explained = rivals.into_iter().find_map(|rival| {
        let Finding { reason, on_better, .. } = findings(&rival, best).next()?;
        Some(draw(best, reason, on_better, &rival))
    });
    explained.unwrap_or_else(|| bare(best, Reason::Line))
}

/// An explanation with nothing to compare or to mark.
pub(super) fn bare(line: &Line, reason: Reason) -> Explanation {
    let length = if reason == Reason::Line { LINE_DRAWN } else { 1 };
    let colours = line.start().colours();
    Explanation {
        reason,
        line: line.moves.iter().copied().take(length).collect(),
        colours: [Some(line.mover), (colours == 2).then(|| line.mover.next(colours))],
        ..Explanation::default()
    }
}

fn draw(line: &Line, reason: Reason, drawing: Drawing, rival: &Line) -> Explanation {
    let length = if drawing.length > LONGEST_DRAWN { 1 } else { drawing.length };
    Explanation {
        line: line.moves.iter().copied().take(length).collect(),
        marks: drawing.marks,
        rival: Some(rival.first()),
        ..bare(line, reason)
    }
}
