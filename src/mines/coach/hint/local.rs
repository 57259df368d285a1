//! Steps from one number, from two, or from several that all overlap one.

use super::Prover;
use crate::mines::coach::answers::{Reason, SharedMines, Step};
use crate::mines::coach::knowledge::Spot;

impl Prover<'_> {
    /// Numbers that need all their covered neighbours. Those that find the most come first, so
    /// that a proof cites few of them.
    pub(super) fn full_numbers(&self) -> Vec<Step> {
        let mut clues = self.known.clues();
        clues.retain(|&clue| self.known.need(clue) == self.known.room(clue));
        clues.sort_by_key(|&clue| -self.known.room(clue));
        let step = |clue| {
            self.step(Reason::Full { number: self.digit(clue) }, &[clue], &self.around(clue), &[])
        };
        clues.into_iter().map(step).collect()
    }

    /// Numbers that need none of their unknown neighbours.
    pub(super) fn satisfied_numbers(&self) -> Vec<Step> {
        let clues = self.known.clues().into_iter().filter(|&clue| self.known.need(clue) == 0);
        let step = |clue| {
            self.step(
                Reason::Satisfied { number: self.digit(clue) },
                &[clue],
                &[],
                &self.around(clue),
            )
        };
        clues.map(step).collect()
    }

    /// Every step that two overlapping numbers give.
    pub(super) fn pairs(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        for first in self.known.clues().into_iter().filter(|&clue| self.known.need(clue) > 0) {
            let mut met = vec![first];
            for second in
                self.known.unknown_around(first).flat_map(|spot| self.known.neighbours(spot))
            {
                if self.known.is_clue(second) && !met.contains(&second) {
                    met.push(second);
                    steps.extend(self.pair(first, second));
                }
            }
        }
        steps
    }

    /// If `second` needs as many more mines than `first` as it has cells of its own, then those
    /// are mines, and all the mines of `first` are among the shared cells.
    fn pair(&self, first: Spot, second: Spot) -> Option<Step> {
        let only = |own: Spot, other: Spot| -> Vec<Spot> {
            let shared = self.around(other);
            self.known.unknown_around(own).filter(|spot| !shared.contains(spot)).collect()
        };
        let (safe, mines) = (only(first, second), only(second, first));
        let shared = self.known.need(first);
        if self.known.need(second) - shared != mines.len() as i32 || safe.len() + mines.len() == 0 {
            return None;
        }
        let shared = shared as u8;
        // With no cell of its own, `second` lies inside `first`, and is the one to speak of first.
        Some(if mines.is_empty() {
            let reason =
                Reason::Subset { first: self.digit(second), second: self.digit(first), shared };
            self.step(reason, &[second, first], &[], &safe)
        } else {
            let reason =
                Reason::Overlap { first: self.digit(first), second: self.digit(second), shared };
            self.step(reason, &[first, second], &mines, &safe)
        })
    }

    /// Reasons as for a pair, with `first` as one side and all the other `numbers` as the other.
    pub(super) fn one_against_the_rest(&self, first: Spot, numbers: &[Spot]) -> Option<Step> {
        let others: Vec<Spot> = numbers.iter().copied().filter(|&spot| spot != first).collect();
        let theirs: Vec<Spot> = others.iter().flat_map(|&spot| self.around(spot)).collect();
        if (1..theirs.len()).any(|index| theirs[..index].contains(&theirs[index])) {
            return None;
        }
        let own = self.around(first);
        let without = |cells: &[Spot], other: &[Spot]| -> Vec<Spot> {
            cells.iter().copied().filter(|spot| !other.contains(spot)).collect()
        };
        let (only_own, only_theirs) = (without(&own, &theirs), without(&theirs, &own));
        let (need, allowed) =
            (self.known.need(first), others.iter().map(|&spot| self.known.need(spot)).sum::<i32>());
        let number = self.digit(first);
        let (shared_mines, mines, safe) = if allowed - need == only_theirs.len() as i32 {
            (SharedMines::SatisfyFirst { number, shared: need as u8 }, only_theirs, only_own)
        } else if need - allowed == only_own.len() as i32 {
            (SharedMines::SatisfyOthers { number, shared: allowed as u8 }, only_own, only_theirs)
        } else {
            return None;
        };
        let step = self.step(Reason::Together, &[vec![first], others].concat(), &mines, &safe);
        Some(Step { shared_mines: Some(shared_mines), ..step })
    }

    fn around(&self, clue: Spot) -> Vec<Spot> {
        self.known.unknown_around(clue).collect()
    }
}
