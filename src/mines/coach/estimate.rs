//! Odds for a position that is too hard to count: proofs from small windows, and belief
//! propagation for the rest.

use super::count::{Counter, Fault, connected, parts};
use super::knowledge::{Knowledge, Spot, State};

/// How many numbers a window holds.
const WINDOW: usize = 20;
/// The work allowed for windows, and again for the parts that can be counted.
const EFFORT: u64 = 8_000_000;
const ROUNDS: usize = 60;
/// An estimate keeps this far from 0 and 1, which only a proof may claim.
const DOUBT: f64 = 1e-6;

/// Settles what a few numbers together prove, and tells whether that was anything.
pub(super) fn simplify(known: &mut Knowledge) -> Result<bool, Fault> {
    let mut counter = Counter::new(20_000);
    let at_first = known.unknown();
    loop {
        let before = known.unknown();
        let mut seen = vec![false; known.extent()];
        for clue in known.clues() {
            if seen[clue] || !known.is_clue(clue) || counter.work > EFFORT {
                continue;
            }
            let window = connected(known, &[clue], WINDOW);
            window.iter().take(WINDOW / 5).for_each(|&spot| seen[spot] = true);
            match counter.weigh_locally(known, &window, 1.0) {
                Ok(()) if counter.teach(known) => known.deduce()?,
                Ok(()) | Err(Fault::TooHard) => {}
                Err(fault) => return Err(fault),
            }
        }
        if known.unknown() == before {
            return Ok(before < at_first);
        }
    }
}

/// By spot, the risk of each unknown cell. Together they come to the mines that are left.
pub(super) fn risks(known: &mut Knowledge) -> Result<Vec<f64>, Fault> {
    check_total(known)?;
    let mut beliefs = Beliefs::new(known);
    for _ in 0..ROUNDS {
        beliefs.pass_messages(known);
        beliefs.meet_total(known);
    }
    let mut counter = Counter::new(0);
    for part in parts(known) {
        counter.budget = if counter.work < EFFORT { 500 * part.len() } else { 0 };
        match counter.weigh_locally(known, &part, beliefs.prior) {
            Ok(()) => {
                counter.teach(known);
                for &spot in counter.frontier() {
                    let risk = counter.risk(spot).clamp(DOUBT, 1.0 - DOUBT);
                    beliefs.evidence[spot] = risk / (1.0 - risk) / beliefs.prior;
                }
            }
            Err(Fault::TooHard) => {}
            Err(fault) => return Err(fault),
        }
    }
    (0..ROUNDS).for_each(|_| beliefs.meet_total(known));
    Ok((0..known.extent()).map(|spot| beliefs.risk(spot)).collect())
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

/// Everything here is odds: the probability of a mine over that of none.
struct Beliefs {
    /// The odds of a cell that no number touches.
    prior: f64,
    /// By spot, the product of the messages to it.
    evidence: Vec<f64>,
    /// For each number, what it tells each of its cells.
    messages: Vec<(Spot, [f64; 8])>,
}

impl Beliefs {
    fn new(known: &Knowledge) -> Self {
        let messages = known.clues().into_iter().map(|clue| (clue, [1.0; 8])).collect();
        Self { prior: 0.25, evidence: vec![1.0; known.extent()], messages }
    }

    fn risk(&self, spot: Spot) -> f64 {
        let odds = self.prior * self.evidence[spot];
        (odds / (1.0 + odds)).clamp(DOUBT, 1.0 - DOUBT)
    }

    fn pass_messages(&mut self, known: &Knowledge) {
        for (clue, messages) in &mut self.messages {
            let (need, room) = (known.need(*clue) as usize, known.room(*clue) as usize);
            let mut without = [0.0; 8];
            for (index, spot) in known.unknown_around(*clue).enumerate() {
                without[index] = self.prior * self.evidence[spot] / messages[index];
            }
            for (index, spot) in known.unknown_around(*clue).enumerate() {
                // The weight of each count of mines among the number's other cells.
                let mut counts = [0.0; 9];
                counts[0] = 1.0;
                for other in (0..room).filter(|&other| other != index) {
                    (0..need)
                        .rev()
                        .for_each(|count| counts[count + 1] += counts[count] * without[other]);
                }
                let fresh = (counts[need - 1] / counts[need]).clamp(1e-3, 1e3);
                // Going half way keeps loops of numbers from oscillating.
                let damped = (fresh * messages[index]).sqrt();
                self.evidence[spot] *= damped / messages[index];
                messages[index] = damped;
            }
        }
    }

    /// One step of Newton's method towards the prior that expects as many mines as are left.
    fn meet_total(&mut self, known: &Knowledge) {
        let risks = known.spots(State::Unknown).map(|spot| self.risk(spot));
        let (sum, slope) = risks
            .fold((0.0, DOUBT), |(sum, slope), risk| (sum + risk, slope + risk * (1.0 - risk)));
        let step = ((f64::from(known.mines_left()) - sum) / slope).clamp(-0.5, 1.0);
        self.prior = (self.prior * (1.0 + step)).clamp(DOUBT, 1.0 / DOUBT);
    }
}
