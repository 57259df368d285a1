//! Every way to meet the numbers, as the paths through a layered graph.
//!
//! Each layer decides how many mines one group holds. Paths merge when the unfinished numbers
//! have the same needs, so a long frontier costs its length, not the number of its layouts.

use std::ops::Range;

use super::Fault;
use super::frontier::{Frontier, Group};

#[derive(Clone, Copy)]
pub(super) struct Node {
    /// The fewest and the most mines on a path to this node.
    pub least: u16,
    pub most: u16,
    /// Where its weights begin in a table: it has one for each of those counts.
    pub start: u32,
}

impl Node {
    pub fn weights(self) -> Range<usize> {
        self.start as usize..self.start as usize + usize::from(self.most - self.least) + 1
    }
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub from: u32,
    pub to: u32,
    pub mines: u8,
}

pub(super) struct Layer {
    pub group: usize,
    pub size: u8,
    pub edges: Range<usize>,
    /// The weights of the nodes that those edges leave.
    pub weights: Range<usize>,
}

pub(super) struct Part {
    pub root: Node,
    pub end: Node,
}

#[derive(Default)]
pub(super) struct Diagram {
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    pub layers: Vec<Layer>,
    pub parts: Vec<Part>,
    pub weight_count: usize,
    /// For each number, its place in a state and how many of its cells are undecided.
    progress: Vec<Progress>,
    free_places: u32,
    /// For the nodes of the last layer and the next: each unfinished number's need, in 4 bits.
    states: Vec<u128>,
    next_states: Vec<u128>,
    lookup: Vec<u32>,
}

#[derive(Clone, Copy)]
struct Progress {
    place: u8,
    undecided: u8,
}

/// How a group changes a state.
struct Transition {
    /// The needs of the numbers that it begins.
    begun: u128,
    /// A one at the place of each of its numbers.
    unit: u128,
    touched: [Progress; 8],
    count: usize,
}

impl Diagram {
    /// A measure of time and memory.
    pub fn size(&self) -> usize {
        self.weight_count + self.edges.len()
    }

    pub fn build(&mut self, frontier: &Frontier, budget: usize) -> Result<(), Fault> {
        self.nodes.clear();
        self.edges.clear();
        self.layers.clear();
        self.parts.clear();
        self.progress.clear();
        self.progress
            .extend(frontier.clues.iter().map(|clue| Progress { place: 0, undecided: clue.room }));
        self.weight_count = 0;
        self.free_places = u32::MAX;
        for &end in &frontier.part_ends {
            let root = Node { least: 0, most: 0, start: self.weight_count as u32 };
            self.nodes.push(root);
            self.weight_count += 1;
            self.states.clear();
            self.states.push(0);
            for &group in &frontier.order[self.layers.len()..end] {
                self.add_layer(frontier, group.into())?;
                if self.size() > budget {
                    return Err(Fault::TooHard);
                }
            }
            self.parts.push(Part { root, end: self.nodes[self.nodes.len() - 1] });
        }
        Ok(())
    }

    fn transition(&mut self, frontier: &Frontier, group: Group) -> Result<Transition, Fault> {
        let touched = [Progress { place: 0, undecided: 0 }; 8];
        let mut step = Transition { begun: 0, unit: 0, touched, count: 0 };
        let mut freed = 0;
        for index in group.clues() {
            let (clue, progress) = (&frontier.clues[index], &mut self.progress[index]);
            if progress.undecided == clue.room {
                if self.free_places == 0 {
                    return Err(Fault::TooHard);
                }
                progress.place = self.free_places.trailing_zeros() as u8;
                self.free_places &= self.free_places - 1;
                step.begun |= u128::from(clue.need) << (4 * progress.place);
            }
            progress.undecided -= group.size;
            freed |= u32::from(progress.undecided == 0) << progress.place;
            step.unit |= 1 << (4 * progress.place);
            step.touched[step.count] = *progress;
            step.count += 1;
        }
        self.free_places |= freed;
        Ok(step)
    }

    fn add_layer(&mut self, frontier: &Frontier, index: usize) -> Result<(), Fault> {
        let group = frontier.groups[index];
        let step = self.transition(frontier, group)?;
        let (first_new, first_edge) = (self.nodes.len(), self.edges.len());
        let first_old = first_new - self.states.len();
        self.next_states.clear();
        self.lookup.clear();
        if self.states.len() > 8 {
            self.lookup
                .resize((self.states.len() * usize::from(group.size + 2)).next_power_of_two(), 0);
        }
        for from in first_old..first_new {
            let state = self.states[from - first_old] | step.begun;
            let (mut fewest, mut most) = (0, group.size);
            for clue in &step.touched[..step.count] {
                let need = (state >> (4 * clue.place)) as u8 & 0xF;
                fewest = fewest.max(need.saturating_sub(clue.undecided));
                most = most.min(need);
            }
            let source = self.nodes[from];
            for mines in fewest..most + 1 {
                let to = first_new + self.intern(state - step.unit * u128::from(mines));
                let (least, most) =
                    (source.least + u16::from(mines), source.most + u16::from(mines));
                match self.nodes.get_mut(to) {
                    Some(node) => {
                        (node.least, node.most) = (node.least.min(least), node.most.max(most))
                    }
                    None => self.nodes.push(Node { least, most, start: 0 }),
                }
                self.edges.push(Edge { from: from as u32, to: to as u32, mines });
            }
        }
        if self.next_states.is_empty() {
            let clues = group.clues().min_by_key(|&clue| self.progress[clue].undecided);
            return Err(Fault::Number(frontier.clues[clues.unwrap_or(0)].spot));
        }
        let weights = self.nodes[first_old].start as usize..self.weight_count;
        for node in &mut self.nodes[first_new..] {
            node.start = self.weight_count as u32;
            self.weight_count = node.weights().end;
        }
        let edges = first_edge..self.edges.len();
        self.layers.push(Layer { group: index, size: group.size, edges, weights });
        std::mem::swap(&mut self.states, &mut self.next_states);
        Ok(())
    }

    /// The state's place in the next layer. Most layers are too small to be worth hashing.
    fn intern(&mut self, state: u128) -> usize {
        if self.lookup.is_empty() {
            if let Some(index) = self.next_states.iter().position(|&other| other == state) {
                return index;
            }
        } else {
            const MIX: u64 = 0x9E37_79B9_7F4A_7C15;
            let folded = (state as u64) ^ ((state >> 64) as u64).wrapping_mul(MIX);
            let mut slot = (folded.wrapping_mul(MIX) >> (64 - self.lookup.len().ilog2())) as usize;
            while let Some(index) = (self.lookup[slot] as usize).checked_sub(1) {
                if self.next_states[index] == state {
                    return index;
                }
                slot = (slot + 1) & (self.lookup.len() - 1);
            }
            self.lookup[slot] = self.next_states.len() as u32 + 1;
        }
        self.next_states.push(state);
        self.next_states.len() - 1
    }
}
