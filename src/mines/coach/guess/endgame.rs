//! Perfect play when few layouts remain: a search of every move against every layout.

use std::collections::HashMap;

use crate::common::Random;
use crate::mines::coach::knowledge::{Knowledge, Spot, State, bits};

/// A layout is a set of bits.
const MAX_CELLS: usize = 64;
const MAX_LAYOUTS: usize = 20_000;
const LISTING_STEPS: u32 = 400_000;
/// The layouts that a search may look at before it gives up.
const EFFORT: usize = 2_000_000;

/// The best move among `cells`, which must hold every cell of the numbers that touch them, and
/// the chance to clear them all. Without `mines`, the numbers alone must fix the count.
pub(super) fn solve(known: &Knowledge, cells: &[Spot], mines: Option<i32>) -> Option<(Spot, f64)> {
    if cells.len() > MAX_CELLS {
        return None;
    }
    let around = |spot: Spot| {
        let places = known
            .unknown_around(spot)
            .filter_map(|next| cells.iter().position(|&cell| cell == next));
        places.fold(0u64, |set, place| set | 1 << place)
    };
    let clues_of = |&cell: &Spot| {
        let open =
            known.neighbours(cell).into_iter().filter(|&next| known.state(next) == State::Open);
        open.map(|clue| (around(clue), known.need(clue))).collect()
    };
    let mut listing = Listing {
        clues: cells.iter().map(clues_of).collect(),
        mines,
        layouts: Vec::new(),
        steps: 0,
    };
    listing.extend(0, u64::MAX >> (MAX_CELLS - cells.len()))?;
    let layouts = listing.layouts;
    if layouts.iter().any(|layout| layout.count_ones() != layouts[0].count_ones()) {
        return None;
    }
    let neighbours: Vec<u64> = cells.iter().map(|&cell| around(cell)).collect();
    let mut search = Search::new(&layouts, &neighbours);
    let all: Vec<u16> = (0..layouts.len() as u16).collect();
    let (wins, cell) = search.best_move(&all, 0)?;
    Some((cells[cell], f64::from(wins) / layouts.len() as f64))
}

/// Lists layouts by backtracking.
struct Listing {
    /// For each cell, the cells and the need of each number that touches it.
    clues: Vec<Vec<(u64, i32)>>,
    mines: Option<i32>,
    layouts: Vec<u64>,
    steps: u32,
}

impl Listing {
    fn extend(&mut self, layout: u64, undecided: u64) -> Option<()> {
        self.steps += 1;
        if self.steps > LISTING_STEPS || self.layouts.len() >= MAX_LAYOUTS {
            return None;
        }
        // Cells that touch no number come last: they can't fail, so they'd multiply the dead ends.
        let touched = bits(undecided).find(|&cell| !self.clues[cell].is_empty());
        let Some(cell) = touched.or(bits(undecided).next()) else {
            self.layouts.push(layout);
            return Some(());
        };
        let undecided = undecided & !(1 << cell);
        for layout in [layout, layout | 1 << cell] {
            let can_meet = |&(cells, need): &(u64, i32)| {
                let missing = need - (layout & cells).count_ones() as i32;
                (0..=(undecided & cells).count_ones() as i32).contains(&missing)
            };
            if self.clues[cell].iter().all(can_meet)
                && self.mines.is_none_or(|mines| can_meet(&(u64::MAX, mines)))
            {
                self.extend(layout, undecided)?;
            }
        }
        Some(())
    }
}

/// Cells are scanned in lanes of this many, which the compiler turns into vector instructions.
const LANE: usize = 16;

struct Search {
    lanes: usize,
    /// For each layout and cell: 0 for a mine, else one more than the unknown mines around it.
    shown: Vec<[u8; LANE]>,
    /// A set of layouts is remembered by the sum of these.
    keys: Vec<u64>,
    /// The wins of a set, and whether that is exact or only an upper bound.
    memo: HashMap<u64, (u32, bool)>,
    effort_left: usize,
}

impl Search {
    fn new(layouts: &[u64], neighbours: &[u64]) -> Self {
        let lanes = neighbours.len().div_ceil(LANE);
        let mut shown = vec![[0; LANE]; layouts.len() * lanes];
        for (row, layout) in shown.chunks_mut(lanes).zip(layouts) {
            for (cell, around) in
                neighbours.iter().enumerate().filter(|(cell, _)| layout >> cell & 1 == 0)
            {
                row.as_flattened_mut()[cell] = 1 + (layout & around).count_ones() as u8;
            }
        }
        let mut random = Random::new(0);
        let keys = layouts.iter().map(|_| random.next_u64()).collect();
        Self { lanes, shown, keys, memo: HashMap::new(), effort_left: EFFORT }
    }

    /// In how many of these layouts perfect play wins. If that is no more than `floor`, the result
    /// may be any bound from it up to `floor`.
    fn wins(&mut self, set: &[u16], floor: u32) -> Option<u32> {
        if set.len() == 1 || set.len() as u32 <= floor {
            return Some(set.len() as u32);
        }
        let key =
            set.iter().fold(0u64, |sum, &layout| sum.wrapping_add(self.keys[usize::from(layout)]));
        if let Some(&(wins, exact)) = self.memo.get(&key)
            && (exact || wins <= floor)
        {
            return Some(wins);
        }
        let (wins, _) = self.best_move(set, floor)?;
        self.memo.insert(key, (wins, wins > floor));
        Some(wins)
    }

    /// As [`Search::wins`], with the cell to open.
    fn best_move(&mut self, set: &[u16], floor: u32) -> Option<(u32, usize)> {
        self.effort_left = self.effort_left.checked_sub(set.len() + 16)?;
        let mut moves = [(0u16, 0u8); MAX_CELLS];
        let mut count = 0;
        let mut fallback = (0, 0);
        for lane in 0..self.lanes {
            let (safe, varies) = self.scan(set, lane);
            for place in 0..LANE {
                let step = (safe[place], (lane * LANE + place) as u8);
                fallback = fallback.max(step);
                moves[count] = step;
                count += usize::from(varies[place]);
                if varies[place] && usize::from(step.0) == set.len() {
                    // A safe cell that tells something can't be a mistake.
                    return Some((self.open(set, step, floor)?, step.1.into()));
                }
            }
        }
        if count == 0 {
            // No cell can tell anything, so all that can be done is to bet on one layout.
            return Some((1, fallback.1.into()));
        }
        moves[..count].sort_unstable_by(|a, b| b.cmp(a));
        let mut best = (floor, moves[0].1.into());
        for &step in &moves[..count] {
            if u32::from(step.0) <= best.0 {
                break;
            }
            let wins = self.open(set, step, best.0)?;
            if wins > best.0 {
                best = (wins, step.1.into());
            }
        }
        Some(best)
    }

    /// For a lane's cells: in how many layouts each is safe, and whether its number varies.
    fn scan(&self, set: &[u16], lane: usize) -> ([u16; LANE], [bool; LANE]) {
        let (mut safe, mut highest, mut lowest) = ([0u16; LANE], [0u8; LANE], [u8::MAX; LANE]);
        for &layout in set {
            let shown = self.shown[usize::from(layout) * self.lanes + lane];
            for place in 0..LANE {
                safe[place] += u16::from(shown[place] != 0);
                highest[place] = highest[place].max(shown[place]);
                lowest[place] = lowest[place].min(shown[place].wrapping_sub(1));
            }
        }
        (safe, std::array::from_fn(|place| highest[place].saturating_sub(1) > lowest[place]))
    }

    /// The wins after opening a cell that is safe in `safe` layouts, bounded as in [`Search::wins`].
    fn open(&mut self, set: &[u16], (safe, cell): (u16, u8), floor: u32) -> Option<u32> {
        self.effort_left = self.effort_left.checked_sub(set.len() + 16)?;
        let (shown, width) = (&self.shown.as_flattened()[cell.into()..], self.lanes * LANE);
        let number = |layout: u16| usize::from(shown[usize::from(layout) * width]);
        let mut ends = [0; 11];
        set.iter().for_each(|&layout| ends[number(layout) + 1] += 1);
        (1..ends.len()).for_each(|index| ends[index] += ends[index - 1]);
        let mut sorted = vec![0; set.len()];
        for &layout in set {
            sorted[ends[number(layout)]] = layout;
            ends[number(layout)] += 1;
        }
        let mut upper_bound = u32::from(safe);
        for part in
            ends.windows(2).map(|ends| &sorted[ends[0]..ends[1]]).filter(|part| part.len() > 1)
        {
            let others = upper_bound - part.len() as u32;
            upper_bound = others + self.wins(part, floor.saturating_sub(others))?;
            if upper_bound <= floor {
                break;
            }
        }
        Some(upper_bound)
    }
}
