//! 50/50s: pairs of layouts that no number can tell apart.

use crate::mines::coach::count::{Counter, WideFloat};
use crate::mines::coach::knowledge::{Knowledge, Spot, State};
use crate::mines::coach::odds::Odds;

/// The cells of every 50/50 that nothing can ever settle.
///
/// Numbers that need one of two cells link cells into a chain, which has two possible layouts.
/// If they hold as many mines and look alike from every cell around, only a guess decides.
pub(in crate::mines::coach) fn unavoidable(known: &Knowledge) -> Vec<Spot> {
    let is_link =
        |spot: Spot| known.is_clue(spot) && known.room(spot) == 2 && known.need(spot) == 1;
    // By spot: 1 for the mines of one layout, -1 for those of the other.
    let mut sides = vec![0i8; known.extent()];
    let mut found = Vec::new();
    for link in (0..known.extent()).filter(|&spot| is_link(spot)) {
        let Some(first) = known.unknown_around(link).find(|&spot| sides[spot] == 0) else {
            continue;
        };
        sides[first] = 1;
        let mut chain = vec![first];
        let mut next = 0;
        while let Some(&spot) = chain.get(next) {
            next += 1;
            let links = known.neighbours(spot).into_iter().filter(|&spot| is_link(spot));
            for other in links.flat_map(|link| known.unknown_around(link)) {
                if sides[other] == 0 {
                    sides[other] = -sides[spot];
                    chain.push(other);
                }
            }
        }
        let is_balanced = |cells: &[Spot]| {
            let inside = cells.iter().filter(|spot| chain.contains(spot));
            inside.map(|&spot| i32::from(sides[spot])).sum::<i32>() == 0
        };
        let cannot_tell = |spot: Spot| {
            matches!(known.state(spot), State::Mine | State::Margin)
                || chain.contains(&spot)
                || is_balanced(&known.neighbours(spot))
        };
        if chain.iter().flat_map(|&spot| known.neighbours(spot)).all(cannot_tell)
            && is_balanced(&chain)
        {
            found.extend(chain);
        }
    }
    found
}

/// The cells that would wall in a 50/50 share its discount only if it is at least this likely.
const WALL_THRESHOLD: f64 = 0.025;

/// Two cells side by side with one mine, or a square of four with two on a diagonal. It is a
/// 50/50 if every cell that could tell the two ways apart is a mine.
struct Shape {
    mines: Vec<Spot>,
    safe: Vec<Spot>,
    /// Those of the telling cells that aren't yet known to be mines.
    walls: Vec<Spot>,
    /// The probability of one of its two ways, once it has been counted.
    half: Option<f64>,
}

/// The 50/50s that may yet form. Half of such layouts are lost whatever is played, so a mine
/// there costs less than its probability says.
pub(super) struct PossibleFiftyFifties<'a> {
    odds: &'a Odds,
    layouts: WideFloat,
    shapes: Vec<Shape>,
}

impl<'a> PossibleFiftyFifties<'a> {
    pub fn new(odds: &'a Odds, layouts: WideFloat) -> Self {
        let known = &odds.known;
        let down = known.stride();
        let mut shapes = Vec::new();
        let mut consider = |mines: &[Spot], safe: &[Spot], telling: &[Spot]| {
            let is_unknown = |spot: &Spot| known.state(*spot) == State::Unknown;
            let can_wall = |spot: &Spot| !matches!(known.state(*spot), State::Open | State::Safe);
            let walls = telling.iter().copied().filter(is_unknown);
            if mines.iter().chain(safe).all(is_unknown)
                && telling.iter().all(can_wall)
                && walls.clone().count() <= 3
            {
                shapes.push(Shape {
                    mines: mines.to_vec(),
                    safe: safe.to_vec(),
                    walls: walls.collect(),
                    half: None,
                });
            }
        };
        for at in known.spots(State::Unknown) {
            for (along, across) in [(1, down), (down, 1)] {
                let (before, after) = (at - along, at + 2 * along);
                let ends = [
                    before - across,
                    before,
                    before + across,
                    after - across,
                    after,
                    after + across,
                ];
                consider(&[at], &[at + along], &ends);
            }
            let corners = [at - down - 1, at - down + 2, at + 2 * down - 1, at + 2 * down + 2];
            consider(&[at, at + down + 1], &[at + 1, at + down], &corners);
        }
        Self { odds, layouts, shapes }
    }

    /// The cells that are either safe or in a 50/50, so that opening them costs nothing.
    pub fn free_guesses(&mut self, counter: &mut Counter, limit: u64) -> Vec<Spot> {
        let mut free = Vec::new();
        for index in 0..self.shapes.len() {
            let Shape { mines, safe, walls, .. } = &self.shapes[index];
            let cells = [mines.as_slice(), safe].concat();
            let lowest = cells.iter().map(|&spot| self.odds.at(spot)).fold(1.0, f64::min);
            let possible = lowest <= 0.5 + 1e-9
                && walls.iter().all(|&wall| self.odds.at(wall) >= 2.0 * lowest - 1e-9);
            if possible && counter.work < limit {
                let half = self.half(index, counter);
                free.extend(
                    cells.into_iter().filter(|&spot| half >= self.odds.at(spot) * (1.0 - 1e-9)),
                );
            }
        }
        free
    }

    /// How much of a cell's risk would be lost to a 50/50 anyway.
    pub fn discount(&mut self, spot: Spot, counter: &mut Counter) -> f64 {
        let (mut pairs, mut square) = (0.0, 0.0f64);
        for index in 0..self.shapes.len() {
            let Shape { mines, safe, walls, .. } = &self.shapes[index];
            let is_square = mines.len() == 2;
            if mines.contains(&spot) || safe.contains(&spot) {
                let half = self.half(index, counter);
                if is_square { square = square.max(half) } else { pairs += half }
            } else if walls.contains(&spot) && walls.len() <= mines.len() {
                let half = self.half(index, counter);
                if half > WALL_THRESHOLD {
                    pairs += half;
                }
            }
        }
        let risk = self.odds.at(spot);
        (pairs + square).min(risk).min(1.0 - risk)
    }

    fn half(&mut self, index: usize, counter: &mut Counter) -> f64 {
        let Shape { mines, safe, walls, half } = &mut self.shapes[index];
        *half.get_or_insert_with(|| {
            let mut known = self.odds.known.clone();
            mines.iter().chain(&*walls).for_each(|&spot| known.settle(spot, State::Mine));
            safe.iter().for_each(|&spot| known.settle(spot, State::Safe));
            let fits = known.deduce_singly().is_ok();
            let count = fits.then(|| counter.count(&known, &known.clues()).ok()).flatten();
            count.map_or(0.0, |count| count.over(self.layouts))
        })
    }
}
