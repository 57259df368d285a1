//! Choosing, from the reasons that hold, the one that matters most.

use super::features::is_corner;
use super::ideas::{Drawing, Finding, IDEAS, Pair};
use super::line::Line;
use super::reason::{Explanation, Reason, Taken};
use super::worth::Factor;

/// A reason must account for this many discs.
const LEAST_WORTH: f64 = 0.4;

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

/// How far all that can be counted must be against a move, in discs, for a reason to be given.
/// More moves are no merit in a line that loses two corners for them.
fn least_balance(reason: Reason) -> f64 {
    match reason {
        // These are often a price worth paying.
        Reason::LosesDiagonal(_) | Reason::LeavesDiagonal(_) | Reason::UnbalancedEdge(_) => 5.0,
        Reason::Parity(_) | Reason::OpensWedge { .. } | Reason::MissesWedge { .. } => 0.5,
        _ => -2.0,
    }
}

/// Every reason for which one move would be worse than another, the weightiest first.
pub(crate) fn weigh(worse: &Line, better: &Line) -> Vec<Weighed> {
    let worths = Factor::ALL.map(|factor| factor.worth(worse, better));
    let balance: f64 = worths.iter().sum();
    let found = IDEAS.iter().filter_map(|idea| {
        let finding = (idea.find)(Pair { worse, better })?;
        let worth: f64 = idea.factors.iter().map(|&factor| worths[factor as usize]).sum();
        // The square beside a corner is worth a word even when nothing comes of it in the line.
        let is_enough = worth > LEAST_WORTH || finding.reason.corner_beside().is_some();
        let counts = is_enough && balance > least_balance(finding.reason);
        Some(Weighed { finding, worth, counts })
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
        // Keeping off a bad square says least about the move itself.
        let found = findings(&rival, best).min_by_key(|it| it.reason.corner_beside().is_some())?;
        Some(draw(best, found.reason, found.on_better, &rival))
    });
    let mut explanation = explained.unwrap_or_else(|| bare(best, Reason::Line));
    let takes_corner = Reason::MissesCorner(Taken { corner: best.first(), later: 0 });
    if is_corner(best.board(0), best.first()) && explanation.reason != takes_corner {
        explanation.also = Some(takes_corner);
    }
    explanation
}

/// The blame of one move and the praise of another, by the weightiest reason of a wanted kind.
/// [`Reason::Line`] always holds.
pub(crate) fn contrast(
    worse: &Line,
    better: &Line,
    is_wanted: impl Fn(Reason) -> bool,
) -> Option<[Explanation; 2]> {
    let Some(found) = findings(worse, better).find(|found| is_wanted(found.reason)) else {
        let shown = |(line, rival): (&Line, &Line)| Explanation {
            rival: Some(rival.first()),
            ..bare(line, Reason::Line)
        };
        return is_wanted(Reason::Line).then(|| [(worse, better), (better, worse)].map(shown));
    };
    Some([
        draw(worse, found.reason, found.on_worse, better),
        draw(better, found.reason, found.on_better, worse),
    ])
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
