//! One player's results, and how far to trust them.

use serde_json::{Value, json};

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

    pub fn games(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// The counts, and the score in per cent with its 95 % Wilson interval. A draw scores half.
    pub fn summary(&self) -> Value {
        let games = f64::from(self.games());
        let score = (f64::from(self.wins) + f64::from(self.draws) / 2.0) / games;
        let pull = 1.96_f64.powi(2) / games;
        let centre = (score + pull / 2.0) / (1.0 + pull);
        let reach = (pull * score * (1.0 - score) + pull * pull / 4.0).sqrt() / (1.0 + pull);
        let tenths = |value: f64| (value * 10.0).round() / 10.0;
        json!({
            "wins": self.wins,
            "draws": self.draws,
            "losses": self.losses,
            "score": tenths(100.0 * score),
            "interval": [tenths(100.0 * (centre - reach)), tenths(100.0 * (centre + reach))],
            "mean_lead": tenths(self.lead as f64 / games),
        })
    }
}
