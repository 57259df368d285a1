//! Whether a kind of mistake has become rarer or commoner, by more than chance would make it.

use super::habits::sum;

/// The chance of claiming any trend for a player who hasn't changed.
const FALSE_ALARMS: f64 = 0.05;

/// A difference between the latest games and as many before them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Trend {
    /// On each side.
    pub games: usize,
    pub before: usize,
    pub since: usize,
}

impl Trend {
    pub const FEWEST_GAMES: usize = 10;

    /// An exact, two-sided permutation test of the halves of `counts`, which has one for each game.
    /// Bonferroni's correction allows for the number of `kinds` that are tested.
    pub(super) fn of(counts: &[u8], kinds: usize) -> Option<Self> {
        let games = counts.len() / 2;
        let counts = &counts[counts.len() % 2..];
        let (before, since) = (sum(&counts[..games]), sum(&counts[games..]));
        let ways = ways_to_halve(counts);
        let as_uneven: u64 = ways[..=before.min(since)].iter().sum();
        let chance = 2.0 * as_uneven as f64 / ways.iter().sum::<u64>() as f64;
        let is_clear = counts.len() >= Self::FEWEST_GAMES && chance * kinds as f64 <= FALSE_ALARMS;
        is_clear.then_some(Self { games, before, since })
    }
}

/// For each total, the number of ways to pick half of the games so that they have that total.
fn ways_to_halve(counts: &[u8]) -> Vec<u64> {
    let (half, total) = (counts.len() / 2, sum(counts));
    let mut ways = vec![vec![0; total + 1]; half + 1];
    ways[0][0] = 1;
    for count in counts.iter().copied().map(usize::from) {
        for picked in (1..=half).rev() {
            for total in count..=total {
                ways[picked][total] += ways[picked - 1][total - count];
            }
        }
    }
    ways.swap_remove(half)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::Random;

    #[test]
    fn a_clear_change_is_a_trend_in_either_direction() {
        let mut counts = [9, 3, 2, 4, 2, 3, 0, 1, 0, 0, 1];
        assert_eq!(Trend::of(&counts, 3), Some(Trend { games: 5, before: 14, since: 2 }));
        counts[1..].reverse();
        assert_eq!(Trend::of(&counts, 3), Some(Trend { games: 5, before: 2, since: 14 }));
    }

    #[test]
    fn few_games_one_bad_game_or_many_kinds_make_no_trend() {
        assert_eq!(Trend::of(&[], 1), None);
        assert_eq!(Trend::of(&[5, 5, 5, 5, 0, 0, 0, 0], 1), None);
        assert_eq!(Trend::of(&[0, 30, 0, 0, 0, 0, 0, 0, 0, 0], 1), None);
        // Two of the 252 ways to halve these games are as uneven.
        let counts = [1, 1, 1, 1, 1, 0, 0, 0, 0, 0];
        assert!(Trend::of(&counts, 6).is_some() && Trend::of(&counts, 7).is_none());
    }

    #[test]
    fn a_player_who_does_not_change_is_seldom_told_of_a_trend() {
        let mut random = Random::new(1);
        let mut has_trend = || {
            let counts: Vec<u8> = (0..20).map(|_| random.below(5) as u8).collect();
            Trend::of(&counts, 4).is_some()
        };
        let told = (0..400).filter(|_| (0..4).any(|_| has_trend())).count();
        assert!((1..=20).contains(&told), "{told} of 400");
    }
}
