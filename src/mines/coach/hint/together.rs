//! Proofs that take three numbers or more, or the mine count. Counting finds a set of numbers
//! that is enough, and then drops each one that isn't needed.

use super::Prover;
use crate::mines::coach::answers::{Reason, Step};
use crate::mines::coach::count::{BUDGET, Counter, connected};
use crate::mines::coach::knowledge::{Spot, State};

/// The work after which the best proof so far is good enough.
const EFFORT: u64 = 5_000_000;
/// With this few unknown cells a player counts mines, even where the numbers alone would do.
const ENDGAME_CELLS: usize = 40;

#[derive(Clone, Copy, PartialEq)]
enum Total {
    Ignored,
    Used,
}

impl Prover<'_> {
    pub(super) fn by_many_numbers(&self) -> Option<Vec<Step>> {
        let mut counter = Counter::new(BUDGET);
        let mut steps = self.search(Total::Ignored, &mut counter);
        if self.known.mines_left() == 0 {
            steps.clear();
        }
        let fewest = steps.iter().map(|step| step.numbers.len()).min();
        if fewest.is_none() || self.known.unknown() <= ENDGAME_CELLS {
            let by_count = self.search(Total::Used, &mut counter).into_iter();
            let by_count = by_count.min_by_key(|step| {
                (matches!(step.reason, Reason::Count { .. }), step.numbers.len())
            });
            if let Some(step) =
                by_count.filter(|step| fewest.is_none_or(|fewest| step.numbers.len() + 1 < fewest))
            {
                return Some(self.with_lemmas(step));
            }
        }
        self.simplest(steps)
    }

    /// A step for each goal that no earlier step has proven.
    fn search(&self, total: Total, counter: &mut Counter) -> Vec<Step> {
        let limit = counter.work + EFFORT;
        let mut steps: Vec<Step> = Vec::new();
        for goal in self.goals {
            if counter.work > limit {
                break;
            }
            let spot = self.known.spot(*goal);
            let is_done = |step: &Step| {
                step.safe.contains(goal) && (total == Total::Used || step.numbers.len() <= 3)
            };
            if !steps.iter().any(is_done)
                && let Some(numbers) = self.enough_for(spot, total, counter)
            {
                let numbers = self.minimise(numbers, spot, total, counter, limit);
                steps.extend(self.conclude(&numbers, total, counter));
            }
        }
        steps
    }

    /// Numbers that prove `goal` safe, the nearest first.
    fn enough_for(&self, goal: Spot, total: Total, counter: &mut Counter) -> Option<Vec<Spot>> {
        if total == Total::Used {
            let mut all = self.known.clues();
            all.sort_by_key(|&clue| -self.known.need(clue));
            return self.proves(&all, goal, total, counter).then_some(all);
        }
        let mut count = 4;
        loop {
            let near = connected(&self.known, &self.known.neighbours(goal), count);
            if self.proves(&near, goal, total, counter) {
                return Some(near);
            } else if near.len() < count {
                return None;
            }
            count += count / 2;
        }
    }

    fn minimise(
        &self,
        mut numbers: Vec<Spot>,
        goal: Spot,
        total: Total,
        counter: &mut Counter,
        limit: u64,
    ) -> Vec<Spot> {
        for index in (0..numbers.len()).rev() {
            let number = numbers.remove(index);
            if counter.work > limit || !self.proves(&numbers, goal, total, counter) {
                numbers.insert(index, number);
            }
        }
        numbers
    }

    fn proves(&self, numbers: &[Spot], goal: Spot, total: Total, counter: &mut Counter) -> bool {
        self.count_risks(numbers, total, counter) && counter.risk(goal) == 0.0
    }

    fn count_risks(&self, numbers: &[Spot], total: Total, counter: &mut Counter) -> bool {
        match total {
            Total::Ignored => counter.count_local_risks(&self.known, numbers, 1.0).is_ok(),
            Total::Used => counter.count_risks(&self.known, numbers).is_ok(),
        }
    }

    fn conclude(&self, numbers: &[Spot], total: Total, counter: &mut Counter) -> Option<Step> {
        self.count_risks(numbers, total, counter).then_some(())?;
        let with_risk = |risk| -> Vec<Spot> {
            self.known.spots(State::Unknown).filter(|&spot| counter.risk(spot) == risk).collect()
        };
        let (mut mines, safe) = (with_risk(1.0), with_risk(0.0));
        if total == Total::Ignored {
            let mut plainer =
                numbers.iter().filter_map(|&first| self.one_against_the_rest(first, numbers));
            let plainer = plainer.find(|step| self.reaches_goal(step));
            return plainer.or_else(|| Some(self.step(Reason::Together, numbers, &mines, &safe)));
        }
        let left = self.known.mines_left() as u16;
        let reason = if left == 0 {
            Reason::AllFound
        } else if counter.rest_risk(&self.known) == Some(0.0)
            && safe.iter().all(|&spot| !counter.is_on_frontier(spot))
        {
            mines.clear();
            Reason::CountUsedUp { left }
        } else {
            Reason::Count { left }
        };
        let known = self.cells(self.known.spots(State::Mine));
        Some(Step { known, ..self.step(reason, numbers, &mines, &safe) })
    }
}
