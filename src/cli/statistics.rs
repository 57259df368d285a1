//! How far to trust a measured win rate.

/// The 95 % Wilson score interval of a win rate, from 0 to 1. A draw may count as half a win.
pub(crate) fn wilson_interval(wins: f64, games: f64) -> [f64; 2] {
    const Z: f64 = 1.96;
    let spread = Z * (wins * (games - wins) / games.max(1.0) + Z * Z / 4.0).sqrt();
    [-spread, spread].map(|side| (wins + Z * Z / 2.0 + side) / (games + Z * Z))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_leans_away_from_certainty() {
        let per_mille = |wins, games| wilson_interval(wins, games).map(|end| (end * 1e3).round());
        assert_eq!(per_mille(50.0, 100.0), [404.0, 596.0]);
        assert_eq!(per_mille(89.5, 100.0), [820.0, 941.0]);
        assert_eq!(per_mille(200.0, 200.0), [981.0, 1000.0]);
        assert_eq!(per_mille(0.0, 0.0), [0.0, 1000.0]);
    }
}
