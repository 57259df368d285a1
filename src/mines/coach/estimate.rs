//! Odds for a position that is too hard to count whole.
//!
//! Each cell gets its exact odds given only the numbers nearest to it. Those are true odds from
//! less evidence, so they are never overconfident, and a certainty among them is a proof.

use super::count::{Counter, Fault, connected};
use super::knowledge::{Knowledge, Spot, State};

/// The most numbers in a window, and how many of them at its centre take their odds from it.
const WINDOW: usize = 32;
const CENTRE: usize = 4;
/// The work that one pass over the board aims at.
const EFFORT: usize = 6_000_000;
/// An estimate keeps this far from 0 and 1, which only a proof may claim.
const EPSILON: f64 = 1e-6;

/// Settles what the windows prove, and tells whether that was anything.
pub(super) fn simplify(known: &mut Knowledge) -> Result<bool, Fault> {
    let before = known.unknown();
    local_odds(known, 1.0)?;
    Ok(known.unknown() < before)
}

/// By spot, the risk of each unknown cell. Together they come to the mines that are left.
pub(super) fn risks(known: &mut Knowledge) -> Result<Vec<f64>, Fault> {
    check_total(known)?;
    let mut prior = odds(f64::from(known.mines_left()) / known.unknown() as f64);
    let rough = local_odds(known, prior)?;
    prior *= scale_to_total(known, &rough);
    let cell_odds = local_odds(known, prior)?;
    check_total(known)?;
    let scale = scale_to_total(known, &cell_odds);
    Ok(cell_odds.into_iter().map(|odds| risk(odds * scale)).collect())
}

fn odds(risk: f64) -> f64 {
    let risk = risk.clamp(EPSILON, 1.0 - EPSILON);
    risk / (1.0 - risk)
}

fn risk(odds: f64) -> f64 {
    (odds / (1.0 + odds)).clamp(EPSILON, 1.0 - EPSILON)
}

/// By spot, the odds of a mine, if those of a cell that touches no number are `prior`.
fn local_odds(known: &mut Knowledge, prior: f64) -> Result<Vec<f64>, Fault> {
    let clues = known.clues();
    let mut counter = Counter::new((EFFORT * CENTRE / clues.len().max(1)).min(50_000));
    let mut cell_odds = vec![prior; known.extent()];
    let mut done = vec![false; known.extent()];
    let mut reach = WINDOW;
    for clue in clues {
        if done[clue] || !known.is_clue(clue) {
            continue;
        }
        let mut window = connected(known, &[clue], reach);
        let mut is_whole = window.len() < reach;
        reach = WINDOW.min(reach + 1);
        while let Err(fault) = counter.count_local_risks(known, &window, prior) {
            if fault != Fault::TooHard {
                return Err(fault);
            }
            window.truncate(window.len() * 2 / 3);
            (reach, is_whole) = (window.len().max(CENTRE), false);
        }
        for &number in window.iter().take(if is_whole { WINDOW } else { CENTRE }) {
            done[number] = true;
            known
                .unknown_around(number)
                .for_each(|spot| cell_odds[spot] = odds(counter.risk(spot)));
        }
        counter.settle_proven(known);
        known.deduce()?;
    }
    Ok(cell_odds)
}

/// The factor on every cell's odds that makes the risks add up to the mines left, by Newton's method.
fn scale_to_total(known: &Knowledge, cell_odds: &[f64]) -> f64 {
    let unknown: Vec<Spot> = known.spots(State::Unknown).collect();
    (0..30).fold(1.0, |scale, _| {
        let risks = unknown.iter().map(|&spot| risk(cell_odds[spot] * scale));
        let (sum, slope) = risks
            .fold((0.0, EPSILON), |(sum, slope), risk| (sum + risk, slope + risk * (1.0 - risk)));
        scale * (1.0 + ((f64::from(known.mines_left()) - sum) / slope).clamp(-0.5, 1.0))
    })
}

/// Numbers that share no cell bound the total from both sides.
fn check_total(known: &Knowledge) -> Result<(), Fault> {
    let mut taken = vec![false; known.extent()];
    let (mut least, mut most) = (0, known.unknown() as i32);
    for clue in known.clues() {
        if known.unknown_around(clue).all(|spot| !taken[spot]) {
            known.unknown_around(clue).for_each(|spot| taken[spot] = true);
            least += known.need(clue);
            most -= known.room(clue) - known.need(clue);
        }
    }
    if (least..=most).contains(&known.mines_left()) {
        Ok(())
    } else {
        Err(Fault::Total { least, most })
    }
}
