//! Scores a guess by the chance of surviving both it and the move after it.

use super::fifty_fifty::PossibleFiftyFifties;
use crate::mines::coach::count::{Counter, Fault, WideFloat};
use crate::mines::coach::knowledge::{Knowledge, Spot, State};
use crate::mines::coach::odds::Odds;

/// The work allowed for one guess. Only very large or tangled positions reach it.
const EFFORT: u64 = 6_000_000;
/// A candidate has at least this share of the best safety.
const SHORTLIST: f64 = 0.9;
/// The share that is discounted of a risk that a later 50/50 would bring anyway.
const FIFTY_FIFTY_DISCOUNT: f64 = 0.9;
/// The weight of the second safest cell in the next move's safety: one cell is often not enough.
const RUNNER_UP: f64 = 0.2;
/// Numbers that are together less likely than this aren't worth a count.
const NEGLIGIBLE: f64 = 1e-3;

/// The best of the guesses that can tell the player something.
pub(super) fn best(odds: &Odds, layouts: WideFloat, counter: &mut Counter) -> Option<Spot> {
    let limit = counter.work + EFFORT;
    let mut fifty_fifties = PossibleFiftyFifties::new(odds, layouts);
    let mut free = fifty_fifties.free_guesses(counter, limit - EFFORT / 2);
    free.retain(|&spot| !is_dead(&odds.known, spot));
    let mut search = Search { odds, layouts, counter, limit };
    let (mut best, mut best_score) = (None, 0.0);
    for spot in if free.is_empty() { candidates(odds) } else { free } {
        if search.counter.work > limit {
            break;
        }
        let bonus = 1.0
            + FIFTY_FIFTY_DISCOUNT * fifty_fifties.discount(spot, search.counter)
                / (1.0 - odds.at(spot));
        if let Some(score) = search.score(spot, best_score / bonus) {
            (best, best_score) = (Some(spot), score * bonus);
        }
    }
    best
}

/// The cells that are nearly as safe as the safest, in order of risk.
fn candidates(odds: &Odds) -> Vec<Spot> {
    let known = &odds.known;
    let mut touched = vec![false; known.extent()];
    for clue in known.clues() {
        known.unknown_around(clue).for_each(|spot| touched[spot] = true);
    }
    // Cells far from any number differ little but in how many neighbours they have.
    let mut met_far = [false; 9];
    let is_promising = |&spot: &Spot| {
        let room = known.room(spot) as usize;
        match known.unknown_around(spot).filter(|&next| touched[next]).count() {
            _ if touched[spot] => !is_dead(known, spot),
            0 => room > 0 && (room <= 3 || !std::mem::replace(&mut met_far[room], true)),
            // A number with many neighbours that no number touches seldom settles any of them.
            near => room - near <= 5,
        }
    };
    let mut cells: Vec<Spot> = known.spots(State::Unknown).filter(is_promising).collect();
    cells.sort_by(|&a, &b| {
        odds.at(a).total_cmp(&odds.at(b)).then(known.room(a).cmp(&known.room(b)))
    });
    let floor = cells.first().map_or(0.0, |&spot| (1.0 - odds.at(spot)) * SHORTLIST);
    cells.retain(|&spot| 1.0 - odds.at(spot) >= floor);
    cells
}

struct Search<'a> {
    odds: &'a Odds,
    layouts: WideFloat,
    counter: &'a mut Counter,
    limit: u64,
}

impl Search<'_> {
    /// The score of opening `spot`, if it is above `to_beat` and the cell can show more than one number.
    fn score(&mut self, spot: Spot, to_beat: f64) -> Option<f64> {
        let (odds, known) = (self.odds, &self.odds.known);
        let safety = 1.0 - odds.at(spot);
        let expected: f64 = known.unknown_around(spot).map(|next| odds.at(next)).sum();
        // The likeliest numbers come first, since they show soonest that a cell falls short.
        let mut extras: Vec<u8> = (0..=known.room(spot) as u8).collect();
        extras.sort_by_key(|&extra| ((f64::from(extra) - expected).abs() * 16.0) as u32);
        let (mut score, mut unseen) = (0.0, safety);
        for extra in extras {
            if score + unseen <= to_beat || self.counter.work > self.limit {
                return None;
            } else if unseen < NEGLIGIBLE {
                score += unseen * safety;
                break;
            }
            match self.suppose(spot, known.mines_around(spot) + extra) {
                Ok((share, _)) if share > safety * (1.0 - 1e-9) => return None,
                Ok((share, next_safety)) => {
                    (score, unseen) = (score + share * next_safety, unseen - share)
                }
                Err(Fault::TooHard) => return None,
                Err(Fault::Number(_) | Fault::Total { .. }) => {}
            }
        }
        (score > to_beat).then_some(score)
    }

    /// The probability that `spot` shows `number`, and how safe the next move is if it does.
    fn suppose(&mut self, spot: Spot, number: u8) -> Result<(f64, f64), Fault> {
        let mut known = self.odds.known.clone();
        known.open(spot, number);
        known.deduce_singly()?;
        let clues = known.clues();
        if useful_safe_cells(&known) == 2 {
            return Ok((self.counter.count(&known, &clues)?.over(self.layouts), 1.0));
        }
        let share = self.counter.count_risks(&known, &clues)?.over(self.layouts);
        Ok((share, next_safety(&mut known, self.counter)))
    }
}

/// Counted up to two.
fn useful_safe_cells(known: &Knowledge) -> usize {
    known.newly_safe().iter().filter(|&&spot| !is_dead(known, spot)).take(2).count()
}

/// How safe the next move is in a position that was just counted.
fn next_safety(known: &mut Knowledge, counter: &Counter) -> f64 {
    let rest = counter.rest_risk(known).unwrap_or(1.0);
    counter.settle_proven(known);
    let safe = useful_safe_cells(known);
    if safe == 2 || known.unknown() == 0 {
        return 1.0;
    }
    let unknown =
        counter.frontier().iter().copied().filter(|&spot| known.state(spot) == State::Unknown);
    let (mut first, mut second) = (rest, rest);
    for spot in unknown.clone() {
        let risk = counter.risk(spot);
        if risk < second && !is_dead(known, spot) {
            (first, second) = (first.min(risk), first.max(risk));
        }
    }
    if first == 1.0 {
        first = unknown.map(|spot| counter.risk(spot)).fold(1.0, f64::min);
    }
    let second = if second == 1.0 { first } else { second };
    let (first, second) = if safe == 1 { (0.0, first) } else { (first, second) };
    1.0 - (1.0 - RUNNER_UP) * first - RUNNER_UP * second
}

/// Whether the cell's number is plainly known already: it has no unknown neighbours, or just
/// those of a number nearby.
fn is_dead(known: &Knowledge, spot: Spot) -> bool {
    let Some(first) = known.unknown_around(spot).next() else { return true };
    known.neighbours(first).into_iter().any(|clue| {
        known.state(clue) == State::Open
            && known
                .unknown_around(clue)
                .filter(|&other| other != spot)
                .eq(known.unknown_around(spot))
    })
}
