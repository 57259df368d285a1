//! The moves that a new game can be given before its players take over.

use super::{Opening, play_out};
use crate::common::{Random, Timeline};
use crate::reversi::rules::{Position, Preset, cell_name};

/// Openings of eight random moves that leave the game even, from `lab reversi balanced`.
const BALANCED: &str = include_str!("balanced.txt");

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Given {
    Named(&'static Opening),
    /// Any of the balanced ones.
    Balanced,
}

impl Given {
    /// The choice that gives a line.
    pub fn of(line: &Timeline<Position>) -> Option<Self> {
        let spelled: String = line.played().iter().copied().map(cell_name).collect();
        let named = Opening::all().find(|opening| opening.0 == spelled).map(Self::Named);
        let given = named.or(BALANCED.lines().any(|it| it == spelled).then_some(Self::Balanced));
        given.filter(|_| *line.start() == Preset::Classic.position())
    }

    pub fn timeline(self, random: &mut Random) -> Timeline<Position> {
        match self {
            Self::Named(opening) => opening.timeline(),
            Self::Balanced => {
                play_out(random.pick(&Vec::from_iter(BALANCED.lines())).unwrap_or(&""))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::reversi::engine::{DISC, Effort, Engine};
    use crate::reversi::openings::key;

    #[test]
    fn the_balanced_openings_are_different_positions_after_eight_moves() {
        let lines = Vec::from_iter(BALANCED.lines().map(play_out));
        assert!(lines.iter().all(|line| line.cursor() == 8));
        assert_eq!(HashSet::<_>::from_iter(lines.iter().map(|it| key(it.position()))).len(), 1000);
    }

    #[test]
    fn a_short_search_finds_them_nearly_even() {
        let (mut engine, mut random) = (Engine::built_in(), Random::new(1));
        for _ in 0..20 {
            let line = Given::Balanced.timeline(&mut random);
            let best = engine.best_move(line.position(), Effort::depth(6)).unwrap();
            assert!(best.score.abs() < 6 * DISC, "{line:?}");
        }
    }
}
