//! The patterns that players know by name: numbers in a line along a wall of covered cells.

use super::Prover;
use crate::mines::coach::answers::{Reason, Step};
use crate::mines::coach::knowledge::{Spot, State};

struct Pattern {
    needs: &'static [i32],
    /// The places in the line that face a mine. The rest of the wall is safe.
    mines: [usize; 2],
    reason: fn(reduced: bool) -> Reason,
}

const PATTERNS: [Pattern; 2] = [
    Pattern { needs: &[1, 2, 1], mines: [0, 2], reason: |reduced| Reason::OneTwoOne { reduced } },
    Pattern {
        needs: &[1, 2, 2, 1],
        mines: [1, 2],
        reason: |reduced| Reason::OneTwoTwoOne { reduced },
    },
];

impl Prover<'_> {
    pub(super) fn patterns(&self) -> Vec<Step> {
        let down = self.known.stride() as isize;
        let mut steps = Vec::new();
        for first in self.known.clues() {
            for (along, wall) in [(1, down), (1, -down), (down as usize, 1), (down as usize, -1)] {
                steps.extend(
                    PATTERNS.iter().filter_map(|pattern| self.fit(pattern, first, along, wall)),
                );
            }
        }
        steps
    }

    /// The pattern from `first` in steps of `along`, with its wall one step of `wall` away.
    fn fit(&self, pattern: &Pattern, first: Spot, along: usize, wall: isize) -> Option<Step> {
        let known = &self.known;
        let line = (0..pattern.needs.len()).map(|place| first + place * along);
        if !line
            .clone()
            .zip(pattern.needs)
            .all(|(spot, &need)| known.is_clue(spot) && known.need(spot) == need)
        {
            return None;
        }
        let line: Vec<Spot> = line.collect();
        let facing: Vec<Spot> = line.iter().map(|spot| spot.wrapping_add_signed(wall)).collect();
        // The 2s must touch the wall alone. The 1s may touch more, which is then safe too.
        let mut inner = line[1..line.len() - 1].iter().flat_map(|&spot| known.unknown_around(spot));
        if !facing.iter().all(|&spot| known.state(spot) == State::Unknown)
            || !inner.all(|spot| facing.contains(&spot))
        {
            return None;
        }
        let mines = pattern.mines.map(|place| facing[place]);
        let around = line.iter().flat_map(|&spot| known.unknown_around(spot));
        let safe: Vec<Spot> = around.filter(|spot| !mines.contains(spot)).collect();
        let reduced = line.iter().any(|&spot| known.mines_around(spot) > 0);
        Some(self.step((pattern.reason)(reduced), &line, &mines, &safe))
    }
}
