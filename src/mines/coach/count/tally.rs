//! Sums over a diagram's paths: forwards for the number of layouts, backwards for the odds.

use super::diagram::{Diagram, Edge};
use super::weight::{Weight, probability};

/// `WAYS[n][k]` ways put `k` mines in `n` cells.
const WAYS: [[f64; 9]; 9] = {
    let mut ways = [[0.0; 9]; 9];
    let mut index = 0;
    while index < 81 {
        let (n, k) = (index / 9, index % 9);
        if k == 0 {
            ways[n][k] = 1.0;
        } else if n > 0 {
            ways[n][k] = ways[n - 1][k - 1] + ways[n - 1][k];
        }
        index += 1;
    }
    ways
};

/// The unknown cells that touch no number, and the mines that they share with the frontier.
#[derive(Clone, Copy)]
pub(super) struct Rest {
    pub cells: i32,
    /// The mines left, once each part has its fewest.
    pub spare: i32,
}

pub(super) struct Tally<W> {
    /// For each node and count of mines, the ways to get there. The backward pass replaces them
    /// with the ways to finish from there.
    table: Vec<W>,
    /// Before each part and after the last: the ways for the parts so far to hold each count.
    totals: Vec<W>,
    /// For each such count, the ways for everything else to hold the other mines.
    others: Vec<W>,
    scratch: Vec<W>,
}

impl<W> Default for Tally<W> {
    fn default() -> Self {
        Self { table: Vec::new(), totals: Vec::new(), others: Vec::new(), scratch: Vec::new() }
    }
}

impl<W: Weight> Tally<W> {
    pub fn forward(&mut self, diagram: &Diagram) {
        self.table.clear();
        self.table.resize(diagram.weight_count, W::ZERO);
        for part in &diagram.parts {
            self.table[part.root.start as usize] = W::of(1.0);
        }
        for layer in &diagram.layers {
            for &edge in &diagram.edges[layer.edges.clone()] {
                let ways = W::of(WAYS[usize::from(layer.size)][usize::from(edge.mines)]);
                let from = diagram.nodes[edge.from as usize].weights();
                let (before, after) = self.table.split_at_mut(arrival(diagram, edge));
                add_scaled(after, &before[from], ways);
            }
        }
    }

    /// The number of layouts of the whole board, after [`Tally::forward`].
    pub fn layouts(&mut self, diagram: &Diagram, rest: Rest) -> W {
        self.totals.clear();
        self.totals.push(W::of(1.0));
        let mut span = 1;
        for part in &diagram.parts {
            let own = &self.table[part.end.weights()];
            let start = self.totals.len();
            self.totals.resize(start + span + own.len() - 1, W::ZERO);
            let (before, after) = self.totals.split_at_mut(start);
            for (extra, &ways) in own.iter().enumerate() {
                add_scaled(&mut after[extra..], &before[start - span..], ways);
            }
            span = after.len();
        }
        self.others.clear();
        self.others.resize(span, W::ZERO);
        let fewest = (rest.spare - span as i32 + 1).max(0);
        if fewest <= rest.cells {
            let grow = |ways: W, k: i32| ways * W::of(f64::from(rest.cells - k) / f64::from(k + 1));
            let mut ways = (0..fewest.min(rest.cells - fewest)).fold(W::of(1.0), grow);
            for mines in fewest..=rest.spare.min(rest.cells) {
                self.others[(rest.spare - mines) as usize] = ways;
                ways = grow(ways, mines);
            }
        }
        dot(&self.totals[self.totals.len() - span..], &self.others)
    }

    /// After [`Tally::layouts`], writes each group's risk and returns that of the rest.
    pub fn risks(&mut self, diagram: &Diagram, rest: Rest, risks: &mut [f64]) -> f64 {
        let mut end = self.totals.len() - self.others.len();
        let (mut mine, mut safe) = (W::ZERO, W::ZERO);
        for (extra, (&ways, &others)) in self.totals[end..].iter().zip(&self.others).enumerate() {
            let mines = (rest.spare - extra as i32).clamp(0, rest.cells);
            mine = mine + ways * others * W::of(mines.into());
            safe = safe + ways * others * W::of((rest.cells - mines).into());
        }
        for part in diagram.parts.iter().rev() {
            let own = &mut self.table[part.end.weights()];
            let span = self.others.len() + 1 - own.len();
            end -= span;
            self.scratch.clear();
            self.scratch.resize(span, W::ZERO);
            for (extra, ways) in own.iter_mut().enumerate() {
                add_scaled(&mut self.scratch, &self.others[extra..], *ways);
                *ways = dot(&self.totals[end..end + span], &self.others[extra..]);
            }
            std::mem::swap(&mut self.others, &mut self.scratch);
        }
        self.backward(diagram, risks);
        probability(mine, safe)
    }

    /// After [`Tally::forward`], writes each group's risk as if there were no total, and each mine
    /// made a layout `odds` times as likely.
    pub fn local_risks(&mut self, diagram: &Diagram, odds: f64, risks: &mut [f64]) {
        for part in &diagram.parts {
            let mut weight = W::of(1.0);
            for ways in &mut self.table[part.end.weights()] {
                *ways = weight;
                weight = weight * W::of(odds);
            }
        }
        self.backward(diagram, risks);
    }

    fn backward(&mut self, diagram: &Diagram, risks: &mut [f64]) {
        for layer in diagram.layers.iter().rev() {
            self.scratch.clear();
            self.scratch.resize(layer.weights.len(), W::ZERO);
            let (mut mine, mut safe) = (W::ZERO, W::ZERO);
            for &edge in &diagram.edges[layer.edges.clone()] {
                let ways = W::of(WAYS[usize::from(layer.size)][usize::from(edge.mines)]);
                let from = diagram.nodes[edge.from as usize].weights();
                let onward = &self.table[arrival(diagram, edge)..][..from.len()];
                add_scaled(&mut self.scratch[from.start - layer.weights.start..], onward, ways);
                let through = dot(&self.table[from], onward) * ways;
                mine = mine + through * W::of(edge.mines.into());
                safe = safe + through * W::of((layer.size - edge.mines).into());
            }
            self.table[layer.weights.clone()].copy_from_slice(&self.scratch);
            risks[layer.group] = probability(mine, safe);
        }
    }
}

/// Where the first weight of an edge's source lands among those of its target.
fn arrival(diagram: &Diagram, edge: Edge) -> usize {
    let (from, to) = (diagram.nodes[edge.from as usize], diagram.nodes[edge.to as usize]);
    to.start as usize + usize::from(from.least + u16::from(edge.mines) - to.least)
}

fn add_scaled<W: Weight>(sums: &mut [W], terms: &[W], factor: W) {
    for (sum, &term) in sums.iter_mut().zip(terms) {
        *sum = *sum + term * factor;
    }
}

fn dot<W: Weight>(left: &[W], right: &[W]) -> W {
    left.iter().zip(right).fold(W::ZERO, |sum, (&left, &right)| sum + left * right)
}
