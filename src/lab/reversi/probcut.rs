//! How well a shallow search predicts a deep one, beside what ProbCut assumes.

use std::collections::BTreeMap;

use indicatif::ProgressIterator;
use serde_json::json;

use crate::cli::io::{self, Outcome};
use crate::cli::progress;
use crate::common::{Random, Rules};
use crate::reversi::engine::classic::probcut::{shallow_depth, standard_error};
use crate::reversi::engine::{Effort, Engine, Level, native_clock};
use crate::reversi::rules::{Preset, Square};

pub(super) fn run(games: usize) -> Outcome {
    let (mut engine, mut random) = (Engine::built_in(), Random::new(1));
    let mut errors: BTreeMap<(u8, u8), Vec<f64>> = BTreeMap::new();
    for _ in (0..games).progress_with(progress::bar("games", games as u64)) {
        let mut position = Preset::Classic.position();
        // A middling level reaches lopsided positions as well as close ones, as a search does.
        while let Some(cell) =
            Level::new(5).choose(&mut engine, &position, &mut random, native_clock)
        {
            position.play(&cell)?;
            let empties = position.count(Square::Empty) as u8;
            if ![12, 16, 20, 30, 40, 50].contains(&empties) {
                continue;
            }
            for depth in [3, 5, 6, 10].into_iter().chain((empties <= 20).then_some(empties)) {
                let mut score = |depth| {
                    engine.forget();
                    engine.best_move(&position, Effort::depth(depth)).map(|best| best.score)
                };
                if let (Some(deep), Some(shallow)) = (score(depth), score(shallow_depth(depth))) {
                    errors.entry((empties, depth)).or_default().push((deep - shallow).into());
                }
            }
        }
    }
    errors.into_iter().try_for_each(|((empties, depth), errors)| {
        let variance = errors.iter().map(|error| error * error).sum::<f64>() / errors.len() as f64;
        let shallow = shallow_depth(depth);
        io::print(&json!({
            "empties": empties,
            "depths": [shallow, depth],
            "measured": variance.sqrt().round(),
            "assumed": standard_error(empties, shallow, depth),
        }))
    })
}
