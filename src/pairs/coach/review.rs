//! Tells luck from memory in a solo game.
//!
//! Each choice is weighed before its card is seen: by how many turns it adds, on average, to
//! those that perfect memory would still need. Their sum is the cost of the lapses. The rest of
//! the difference from the average is luck, and so luck averages 0 however well one plays.

use super::strategy::Solo;
use crate::common::{Cell, Grid, Timeline};
use crate::pairs::rules::{Face, Pair, Table};

/// Turns are counted in tenths, so that `turns = par + lost + bad luck` holds as it is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Review {
    pub turns: usize,
    pub lapses: Vec<Lapse>,
    /// The tenths of a turn that the lapses cost.
    pub lost: u32,
    /// The tenths that perfect memory needs on average. Where cards read the same, the game is
    /// easier than the one that is solved here, and there is none.
    pub par: Option<u32>,
}

/// A turn where what had been shown was enough to do better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lapse {
    /// Turns count from 0.
    pub turn: usize,
    pub kind: LapseKind,
    /// The card that should have been remembered, and the latest turn that showed it.
    pub card: Cell,
    pub seen: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LapseKind {
    /// The first card's partner had been seen, and another card was turned.
    MissedPartner,
    /// The second card had been seen, so it could not match and showed nothing new.
    KnownSecond,
    /// The first card had been seen and its partner had not. A new card had better chances.
    KnownFirst,
}

impl Review {
    pub fn of(timeline: &Timeline<Table>) -> Self {
        let size = timeline.start().size();
        let solo = Solo::new(size.area() / 2);
        let mut seen = Grid::filled(size, None);
        let (mut lapses, mut lost) = (Vec::new(), 0.0);
        for (turn, (table, &pair)) in timeline.positions().zip(timeline.played()).enumerate() {
            let start = TurnStart::new(&solo, &table, &seen);
            let cost = start.cost(pair);
            if let Some((kind, card, seen)) = start.lapse(pair).filter(|_| cost > 1e-9) {
                lapses.push(Lapse { turn, kind, card, seen });
                lost += cost;
            }
            for card in pair {
                seen[card] = Some(turn);
            }
        }
        let par = timeline.start().is_plain().then(|| par(size.area()));
        Self { turns: timeline.cursor(), lapses, lost: tenths(lost), par }
    }

    /// The tenths of a turn that luck added, or saved if it is negative.
    pub fn bad_luck(&self) -> Option<i32> {
        Some(self.turns as i32 * 10 - (self.par? + self.lost) as i32)
    }
}

/// The tenths of a turn that perfect memory needs for this many cards, on average.
pub(crate) fn par(cards: usize) -> u32 {
    tenths(Solo::new(cards / 2).turns(cards / 2, 0))
}

fn tenths(turns: f64) -> u32 {
    (turns * 10.0 + 0.5) as u32
}

/// The start of a turn.
struct TurnStart<'a> {
    solo: &'a Solo,
    table: &'a Table,
    /// The latest turn that showed each card.
    seen: &'a Grid<Option<usize>>,
    pairs_left: usize,
    /// How many pairs are known, and the known faces whose partners are not.
    ready: usize,
    singles: Vec<Face>,
}

impl<'a> TurnStart<'a> {
    fn new(solo: &'a Solo, table: &'a Table, seen: &'a Grid<Option<usize>>) -> Self {
        let known =
            table.faces().iter().filter(|&(card, _)| table.in_play(card) && seen[card].is_some());
        let mut singles = Vec::new();
        let ready = known.filter(|(_, face)| face.pair_off(&mut singles)).count();
        Self { solo, table, seen, pairs_left: table.pairs_left(), ready, singles }
    }

    fn cards(&self) -> impl Iterator<Item = Cell> {
        self.table.size().cells().filter(|&card| self.table.in_play(card))
    }

    fn known(&self) -> impl Iterator<Item = Cell> {
        self.cards().filter(|&card| self.seen[card].is_some())
    }

    fn known_partner(&self, of: Cell) -> Option<Cell> {
        self.known().find(|&card| card != of && self.table.matches([of, card]))
    }

    fn lapse(&self, pair @ [first, second]: Pair) -> Option<(LapseKind, Cell, usize)> {
        let (kind, card) = match self.known_partner(first) {
            Some(_) if self.table.matches(pair) => return None,
            Some(partner) => (LapseKind::MissedPartner, partner),
            None if self.seen[second].is_some() => (LapseKind::KnownSecond, second),
            None => (LapseKind::KnownFirst, first),
        };
        Some((kind, card, self.seen[card]?))
    }

    /// The turns that these two choices add on average.
    fn cost(&self, pair @ [first, second]: Pair) -> f64 {
        let chosen = if self.seen[second].is_some() { self.after(pair) } else { self.guess(first) };
        // A new first card is never a mistake, so only the choice that follows it is weighed.
        let best = match (self.seen[first], self.known_partner(first)) {
            (Some(_), _) => self.needed(&[], 0),
            (None, Some(partner)) => self.after([first, partner]),
            (None, None) => self.guess(first),
        };
        chosen - best
    }

    /// The turns needed on average if a new card follows `first`. Each is as likely as another.
    fn guess(&self, first: Cell) -> f64 {
        let new = self.cards().filter(|&card| card != first && self.seen[card].is_none());
        let (sum, count) = new
            .fold((0.0, 0.0), |(sum, count), card| (sum + self.after([first, card]), count + 1.0));
        sum / count
    }

    /// The turns needed, this one included, if it turns `pair`.
    fn after(&self, pair: Pair) -> f64 {
        1.0 + self.needed(&pair, self.table.matches(pair).into())
    }

    /// The turns needed once `also` is known too, and `taken` of the known pairs are gone.
    fn needed(&self, also: &[Cell], taken: usize) -> f64 {
        let mut singles = self.singles.clone();
        let new = also.iter().filter(|&&card| self.seen[card].is_none());
        let ready = self.ready
            + new.filter(|&&card| self.table.faces()[card].pair_off(&mut singles)).count();
        (ready - taken) as f64 + self.solo.turns(self.pairs_left - ready, singles.len())
    }
}
