//! One player's results, and how far to trust them.

use serde_json::{Value, json};

use crate::cli::statistics::wilson_interval;
use crate::reversi::rules::{Colour, Outcome, Position, Square};

#[derive(Default)]
pub(super) struct Tally {
    wins: u32,
    draws: u32,
    losses: u32,
    /// The sum of the player's leads over the best of the others.
    lead: i64,
}

impl Tally {
    /// Counts a finished game that the player played as `colour`.
    pub fn add(&mut self, end: &Position, colour: Colour) {
        match end.outcome() {
            Some(Outcome::Win(winner)) if winner == colour => self.wins += 1,
            Some(Outcome::Draw(leaders)) if leaders.contains(&colour) => self.draws += 1,
            _ => self.losses += 1,
        }
        let stones = |colour| end.count(Square::Stone(colour)) as i64;
        let others = Colour::first(end.colours()).filter(|&other| other != colour);
        self.lead += stones(colour) - others.map(stones).max().unwrap_or(0);
    }

    /// The counts, and the score in per cent with its 95 % Wilson interval. A draw scores half.
    pub fn summary(&self) -> Value {
        let games = f64::from(self.wins + self.draws + self.losses);
        let points = f64::from(self.wins) + f64::from(self.draws) / 2.0;
        let tenths = |value: f64| (value * 10.0).round() / 10.0;
        json!({
            "wins": self.wins,
            "draws": self.draws,
            "losses": self.losses,
            "score": tenths(100.0 * (points / games)),
            "interval": wilson_interval(points, games).map(|end| tenths(100.0 * end)),
            "mean_lead": tenths(self.lead as f64 / games),
        })
    }
}
