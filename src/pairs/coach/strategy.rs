//! The best play with perfect memory, alone or against one opponent, by dynamic programming.
//!
//! A known pair is always taken, so a position is two numbers: the pairs left, and the single
//! cards that are known. Each turn takes a pair or adds to the known cards, or else is a pass.

/// How a turn goes when no pair is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Plan {
    /// Two known cards, which leaves the opponent the same position.
    Pass,
    /// A new card and then, unless it matches, a known one, which gives nothing more away.
    OneNew,
    /// A new card and then, unless it matches, another new one.
    TwoNew,
}

/// A value for each position, by pairs left and then by cards known.
struct Values(Vec<Vec<f64>>);

impl Values {
    /// Fills the table so that `value` finds all the positions that a turn can lead to.
    fn fill(most_pairs: usize, value: fn(&Self, usize, usize) -> f64) -> Self {
        let mut values = Self(vec![vec![0.0; most_pairs + 1]; most_pairs + 1]);
        for pairs in 1..=most_pairs {
            for known in (0..=pairs).rev() {
                values.0[pairs][known] = value(&values, pairs, known);
            }
        }
        values
    }

    /// A position that can't arise, and so is only ever weighed by a chance of 0, is worth 0.
    fn get(&self, pairs: usize, known: usize) -> f64 {
        self.0[pairs].get(known).copied().unwrap_or(0.0)
    }
}

/// The chances of each way that turning new cards can go.
struct Chances {
    /// The first card's partner is known.
    first_known: f64,
    /// The first card is a stranger, and the second is its partner.
    fluke: f64,
    /// The first is a stranger, and the second's partner is known.
    second_known: f64,
    /// Both are strangers.
    strangers: f64,
}

impl Chances {
    fn new(pairs: usize, known: usize) -> Self {
        let (new, known) = ((2 * pairs - known) as f64, known as f64);
        let first_known = known / new;
        let each_second = (1.0 - first_known) / (new - 1.0).max(1.0);
        Self {
            first_known,
            fluke: each_second,
            second_known: each_second * known,
            strangers: each_second * (new - known - 2.0),
        }
    }
}

/// The turns that a player alone still needs, on average.
pub(super) struct Solo(Values);

impl Solo {
    pub fn new(most_pairs: usize) -> Self {
        Self(Values::fill(most_pairs, |turns, pairs, known| {
            let chances = Chances::new(pairs, known);
            1.0 + chances.first_known * turns.get(pairs - 1, known.wrapping_sub(1))
                + chances.fluke * turns.get(pairs - 1, known)
                + chances.second_known * (1.0 + turns.get(pairs - 1, known))
                + chances.strangers * turns.get(pairs, known + 2)
        }))
    }

    pub fn turns(&self, pairs: usize, known: usize) -> f64 {
        self.0.get(pairs, known)
    }
}

/// How many more of the remaining pairs the player to move takes than the other, on average.
/// The game is Zwick and Paterson's: it ends when both pass.
pub(super) struct Duel(Values);

impl Duel {
    pub fn new(most_pairs: usize) -> Self {
        Self(Values::fill(most_pairs, |leads, pairs, known| best(leads, pairs, known, true).1))
    }

    pub fn plan(&self, pairs: usize, known: usize, may_pass: bool) -> Plan {
        best(&self.0, pairs, known, may_pass).0
    }

    #[cfg(test)]
    pub fn lead(&self, pairs: usize, known: usize, plan: Plan) -> Option<f64> {
        lead(&self.0, pairs, known, plan)
    }
}

/// Of plans that tie, the one that shows the most cards wins, so that the game moves on.
fn best(leads: &Values, pairs: usize, known: usize, may_pass: bool) -> (Plan, f64) {
    let mut best = (Plan::TwoNew, f64::MIN);
    for plan in [Plan::TwoNew, Plan::OneNew].into_iter().chain(may_pass.then_some(Plan::Pass)) {
        match lead(leads, pairs, known, plan) {
            Some(lead) if lead > best.1 + 1e-12 => best = (plan, lead),
            _ => {}
        }
    }
    best
}

/// The lead that a plan gives, if enough cards are known for it.
fn lead(leads: &Values, pairs: usize, known: usize, plan: Plan) -> Option<f64> {
    let chances = Chances::new(pairs, known);
    let taken = chances.first_known * (1.0 + leads.get(pairs - 1, known.wrapping_sub(1)));
    match plan {
        // If passing is best, it is best for the opponent too.
        Plan::Pass => (known >= 2).then_some(0.0),
        Plan::OneNew => {
            (known >= 1).then(|| taken - (1.0 - chances.first_known) * leads.get(pairs, known + 1))
        }
        Plan::TwoNew => Some(
            taken + (chances.fluke - chances.second_known) * (1.0 + leads.get(pairs - 1, known))
                - chances.strangers * leads.get(pairs, known + 2),
        ),
    }
}
