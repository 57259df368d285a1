//! Scores a guess by the chance of surviving both it and the move after it.

use super::coins::Threats;
use super::tune;
use crate::mines::coach::count::{Counter, Fault, Wide};
use crate::mines::coach::knowledge::{Knowledge, Spot, State};
use crate::mines::coach::odds::Odds;

/// The work allowed for one guess. Only very large or tangled positions reach it.
const EFFORT: u64 = 6_000_000;

/// The best of the guesses that can tell the player something.
pub(super) fn best(odds: &Odds, layouts: Wide, counter: &mut Counter) -> Option<Spot> {
    let limit = counter.work + EFFORT;
    let mut threats = Threats::new(odds, layouts);
    let mut free = threats.free_guesses(counter, limit - EFFORT / 2);
    free.retain(|&spot| !is_dead(&odds.known, spot));
    if tune(3, 1.0) == 0.0 {
        free.clear();
    }
    let candidates = if free.is_empty() { candidates(odds) } else { free };
    let mut best = (None, 0.0);
    for spot in candidates {
        if counter.work > limit {
            break;
        }
        let safety = 1.0 - odds.at(spot);
        let bonus = 1.0 + tune(4, 0.9) * threats.discount(spot, counter) / safety;
        let score = two_move_safety(odds, layouts, spot, best.1 / bonus, counter, limit);
        if let Some(score) = score {
            best = (Some(spot), score * bonus);
        }
    }
    best.0
}

/// The cells that are nearly as safe as the safest, in order of risk.
fn candidates(odds: &Odds) -> Vec<Spot> {
    let known = &odds.known;
    let is_touched =
        |spot: Spot| known.neighbours(spot).iter().any(|&next| known.state(next) == State::Open);
    let mut touched = vec![false; known.extent()];
    known.spots(State::Unknown).for_each(|spot| touched[spot] = is_touched(spot));
    // Cells far from any number differ only in how many neighbours they have.
    let mut met_far = [false; 9];
    let mut cells: Vec<Spot> = known
        .spots(State::Unknown)
        .filter(|&spot| {
            let near = known.unknown_around(spot).filter(|&next| touched[next]).count();
            let room = known.room(spot) as usize;
            if touched[spot] {
                !is_dead(known, spot)
            } else if near == 0 {
                room > 0 && (room <= 3 || !std::mem::replace(&mut met_far[room], true))
            } else {
                room - near <= tune(5, 5.0) as usize
            }
        })
        .collect();
    cells.sort_by(|&a, &b| {
        odds.at(a).total_cmp(&odds.at(b)).then(known.room(a).cmp(&known.room(b)))
    });
    let floor = cells.first().map_or(0.0, |&spot| (1.0 - odds.at(spot)) * tune(6, 0.9));
    cells.retain(|&spot| 1.0 - odds.at(spot) >= floor);
    cells
}

/// The score of opening `spot`, if it is above `to_beat` and the cell can show more than one number.
fn two_move_safety(
    odds: &Odds,
    layouts: Wide,
    spot: Spot,
    to_beat: f64,
    counter: &mut Counter,
    limit: u64,
) -> Option<f64> {
    let safety = 1.0 - odds.at(spot);
    let proven = odds.known.mines_around(spot);
    let expected: f64 = odds.known.unknown_around(spot).map(|next| odds.at(next)).sum();
    // The likeliest numbers come first, since they show soonest that a cell falls short.
    let mut extras: Vec<u8> = (0..=odds.known.room(spot) as u8).collect();
    extras.sort_by_key(|&extra| ((f64::from(extra) - expected).abs() * 16.0) as u32);
    let (mut score, mut unseen) = (0.0, safety);
    for extra in extras {
        if score + unseen <= to_beat || counter.work > limit {
            return None;
        } else if unseen < tune(7, 1e-3) {
            score += unseen * safety;
            break;
        }
        let mut known = odds.known.clone();
        known.open(spot, proven + extra);
        if known.deduce_singly().is_err() {
            continue;
        }
        let clues = known.clues();
        let plenty = living_safe(&known).nth(tune(8, 2.0) as usize - 1).is_some();
        let counted =
            if plenty { counter.count(&known, &clues) } else { counter.weigh(&known, &clues) };
        let share = match counted {
            Ok(count) => count.over(layouts),
            Err(Fault::TooHard) => return None,
            Err(_) => continue,
        };
        if share > safety * (1.0 - 1e-9) {
            return None;
        }
        score += share * if plenty { 1.0 } else { outlook(&mut known, counter) };
        unseen -= share;
    }
    (score > to_beat).then_some(score)
}

fn living_safe(known: &Knowledge) -> impl Iterator<Item = Spot> {
    known.fresh().iter().copied().filter(|&spot| !is_dead(known, spot))
}

/// How safe the next move is in a position that was just weighed. The second safest cell counts
/// a little too, since one safe cell often leads nowhere.
fn outlook(known: &mut Knowledge, counter: &Counter) -> f64 {
    let rest = counter.rest_risk(known).unwrap_or(1.0);
    counter.teach(known);
    if known.unknown() == 0 {
        return 1.0;
    }
    let safe = living_safe(known).count();
    let (mut first, mut second) = (rest, rest);
    for &spot in counter.frontier() {
        let risk = counter.risk(spot);
        if risk < second && known.state(spot) == State::Unknown && !is_dead(known, spot) {
            (first, second) = (first.min(risk), first.max(risk));
        }
    }
    if first == 1.0 {
        first = counter
            .frontier()
            .iter()
            .map(|&spot| counter.risk(spot))
            .filter(|&risk| risk > 0.0)
            .fold(1.0, f64::min);
    }
    if second == 1.0 {
        second = first;
    }
    let blend = tune(9, 0.2);
    match safe {
        0 => (1.0 - (1.0 - blend) * first - blend * second) * tune(10, 1.0),
        n if n >= tune(8, 2.0) as usize => 1.0,
        1 => 1.0 - tune(11, 0.2) * first,
        _ => 1.0 - tune(12, 0.05) * first,
    }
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
