//! What reviews say of some games: how many mistakes get a reason, and whether accuracy agrees
//! with the result.

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::json;

use super::share::Share;
use crate::cli::io::{self, Outcome};
use crate::cli::progress;
use crate::common::Cell;
use crate::reversi::coach::{Judgement, accuracy, corner_beside, review};
use crate::reversi::engine::Engine;
use crate::reversi::notation;
use crate::reversi::rules::{Board, Colour};

/// A win by this many discs should show in the accuracies.
const CLEAR_WIN: usize = 20;

#[derive(Default)]
struct Mistakes {
    of_4: Share,
    of_6: Share,
    /// Those of 8 or more beside an empty corner, and whether the reason names it.
    beside_corner: Share,
    reasons: BTreeMap<&'static str, usize>,
}

impl Mistakes {
    fn add(&mut self, board: &Board, by: &Judgement) {
        let (Some(loss @ 4..), Some(why)) = (by.loss, &by.explanation) else { return };
        let has_reason = why.reason.theme().is_some();
        *self.reasons.entry(why.reason.name()).or_default() += 1;
        self.of_4.add(has_reason);
        if loss >= 6 {
            self.of_6.add(has_reason);
        }
        let is_beside = |cell: Cell| corner_beside(board, cell).is_some();
        if loss >= 8 && is_beside(by.played) && !is_beside(by.best) {
            self.beside_corner.add(why.also.unwrap_or(why.reason).corner_beside().is_some());
        }
    }
}

pub(super) fn run(games: &Path) -> Outcome {
    let records = notation::read(&[io::read(games)?]).records;
    let mut engine = Engine::built_in();
    let (mut mistakes, mut winner_is_higher) = (Mistakes::default(), Share::default());
    let mut by_level: BTreeMap<u8, Vec<f64>> = BTreeMap::new();
    let bar = progress::bar("games", records.len() as u64);
    for record in &records {
        let game = record.timeline();
        let moves = review(&mut engine, &game, None, |_, _| {});
        game.positions().zip(&moves).for_each(|(position, by)| mistakes.add(position.board(), by));
        let percents = [Colour::BLACK, Colour::WHITE].map(|colour| accuracy(&moves, colour));
        let [black, white] = record.stones;
        if record.over && black.abs_diff(white) >= CLEAR_WIN {
            winner_is_higher.add(percents[0].cmp(&percents[1]) == black.cmp(&white));
        }
        for (name, percent) in
            [&record.labels.black, &record.labels.white].into_iter().zip(percents)
        {
            if let (Ok(level), Some(percent)) = (name.parse(), percent) {
                by_level.entry(level).or_default().push(percent.into());
            }
        }
        bar.inc(1);
    }
    let mean = |all: &[f64]| (10.0 * all.iter().sum::<f64>() / all.len() as f64).round() / 10.0;
    let by_level: Vec<(u8, f64)> =
        by_level.iter().map(|(&level, all)| (level, mean(all))).collect();
    io::print(&json!({
        "games": records.len(),
        "mistakes_of_4_with_a_reason": mistakes.of_4.summary(),
        "mistakes_of_6_with_a_reason": mistakes.of_6.summary(),
        "corner_named": mistakes.beside_corner.summary(),
        "reasons": mistakes.reasons,
        "clear_winner_is_more_accurate": winner_is_higher.summary(),
        "accuracy_by_level": by_level,
    }))
}
