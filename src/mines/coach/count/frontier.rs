//! The unknown cells that numbers touch, in groups, parts and an order that is cheap to count in.

use crate::mines::coach::knowledge::{Knowledge, Spot};

/// Cells that touch the same numbers, and so have the same odds.
#[derive(Clone, Copy)]
pub(super) struct Group {
    pub size: u8,
    /// The index of each of those numbers, plus one, in 16 bits each.
    key: u128,
}

impl Group {
    pub fn clues(self) -> impl Iterator<Item = usize> + Clone {
        let mut key = self.key;
        std::iter::from_fn(move || {
            let clue = usize::from(key as u16).checked_sub(1)?;
            key >>= 16;
            Some(clue)
        })
    }
}

#[derive(Clone, Copy)]
pub(super) struct Clue {
    pub spot: Spot,
    pub need: u8,
    pub room: u8,
    groups: [u16; 8],
    group_count: u8,
    unordered: u8,
    reached: bool,
}

impl Clue {
    fn groups(&self) -> impl Iterator<Item = usize> + use<> {
        self.groups.into_iter().take(self.group_count.into()).map(usize::from)
    }
}

#[derive(Default)]
pub(super) struct Frontier {
    pub clues: Vec<Clue>,
    pub groups: Vec<Group>,
    pub cells: Vec<Spot>,
    /// The groups, one part after another. Parts share no number.
    pub order: Vec<u16>,
    /// Where in `order` each part ends.
    pub part_ends: Vec<usize>,
    /// For each spot, its group plus one, or 0.
    group_at: Vec<u16>,
    keys: Vec<u128>,
    ordered: Vec<bool>,
    queue: Vec<usize>,
}

impl Frontier {
    /// Arranges these numbers and their cells, in the buffers of the last call.
    pub fn arrange(&mut self, known: &Knowledge, clues: &[Spot]) {
        self.group(known, clues);
        self.order.clear();
        self.part_ends.clear();
        self.ordered.clear();
        self.ordered.resize(self.groups.len(), false);
        for first in 0..self.clues.len() {
            if !self.clues[first].reached {
                let end = self.farthest_from(first);
                self.order_from(end);
                self.part_ends.push(self.order.len());
            }
        }
    }

    pub fn group_of(&self, spot: Spot) -> Option<usize> {
        usize::from(self.group_at[spot]).checked_sub(1)
    }

    fn group(&mut self, known: &Knowledge, clues: &[Spot]) {
        self.cells.drain(..).for_each(|spot| self.group_at[spot] = 0);
        self.group_at.resize(known.extent(), 0);
        self.keys.clear();
        self.clues.clear();
        self.groups.clear();
        // Until the groups are known, `group_at` holds each cell's place in `cells` and `keys`.
        for (index, &spot) in clues.iter().enumerate() {
            for cell in known.unknown_around(spot) {
                if self.group_at[cell] == 0 {
                    self.cells.push(cell);
                    self.keys.push(0);
                    self.group_at[cell] = self.cells.len() as u16;
                }
                let key = &mut self.keys[usize::from(self.group_at[cell]) - 1];
                *key = *key << 16 | (index + 1) as u128;
            }
            self.clues.push(Clue {
                spot,
                need: known.need(spot) as u8,
                room: known.room(spot) as u8,
                groups: [0; 8],
                group_count: 0,
                unordered: 0,
                reached: false,
            });
        }
        for (&cell, &key) in self.cells.iter().zip(&self.keys) {
            // A group's cells were all met at one number, so it is among the last few.
            let mut recent = (0..self.groups.len()).rev().take(7);
            let index = recent.find(|&index| self.groups[index].key == key).unwrap_or_else(|| {
                let group = Group { size: 0, key };
                for clue in group.clues() {
                    let clue = &mut self.clues[clue];
                    clue.groups[usize::from(clue.group_count)] = self.groups.len() as u16;
                    clue.group_count += 1;
                    clue.unordered += 1;
                }
                self.groups.push(group);
                self.groups.len() - 1
            });
            self.groups[index].size += 1;
            self.group_at[cell] = index as u16 + 1;
        }
    }

    /// Marks a part as reached, and finds one of its ends.
    fn farthest_from(&mut self, first: usize) -> usize {
        self.queue.clear();
        self.queue.push(first);
        self.clues[first].reached = true;
        let mut next = 0;
        while let Some(&clue) = self.queue.get(next) {
            next += 1;
            for group in self.clues[clue].groups() {
                for other in self.groups[group].clues() {
                    if !std::mem::replace(&mut self.clues[other].reached, true) {
                        self.queue.push(other);
                    }
                }
            }
        }
        self.queue[next - 1]
    }

    /// The cost of counting grows exponentially with the numbers that are begun and not finished,
    /// so this always finishes the one that is nearest to its end.
    fn order_from(&mut self, end: usize) {
        self.queue.clear();
        let mut next = Some(end);
        while let Some(clue) = next {
            for group in self.clues[clue].groups() {
                if std::mem::replace(&mut self.ordered[group], true) {
                    continue;
                }
                self.order.push(group as u16);
                for other in self.groups[group].clues() {
                    if self.clues[other].unordered == self.clues[other].group_count {
                        self.queue.push(other);
                    }
                    self.clues[other].unordered -= 1;
                }
            }
            self.queue.retain(|&clue| self.clues[clue].unordered > 0);
            next = self.queue.iter().copied().min_by_key(|&clue| self.clues[clue].unordered);
        }
    }
}
