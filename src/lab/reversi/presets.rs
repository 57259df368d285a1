//! The search for any board, against players that turn as many stones as they can.

use serde_json::json;

use super::tally::Tally;
use crate::cli::io::{self, Outcome};
use crate::cli::progress;
use crate::common::{Random, Rules};
use crate::reversi::engine::{Effort, Engine, native_clock};
use crate::reversi::rules::{Colour, Preset};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Games on each preset. The engine takes each seat in turn.
    #[arg(long, default_value_t = 100)]
    games: usize,
    /// The most milliseconds for a move.
    #[arg(long, default_value_t = 50.0)]
    move_time: f64,
    /// The most nodes for a move. A run that this limits repeats exactly.
    #[arg(long, default_value_t = u64::MAX, hide_default_value = true)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub(super) fn run(options: &Options) -> Outcome {
    // Without weights, the standard board gets the same search as the others.
    let mut engine = Engine::new(None);
    for preset in Preset::ALL {
        let (mut tally, mut random) = (Tally::default(), Random::new(options.seed));
        let colours = preset.position().colours();
        let name = format!("{preset:?}");
        let bar = progress::bar(&name, options.games as u64);
        for seat in Colour::first(colours).cycle().take(options.games) {
            let mut position = preset.position();
            while let Some(colour) = position.turn() {
                let cell = if colour == seat {
                    let effort =
                        Effort::nodes(options.nodes).within(options.move_time, native_clock);
                    engine.best_move(&position, effort).map(|best| best.cell)
                } else {
                    let mut moves = position.legal_moves();
                    random.shuffle(&mut moves);
                    moves.into_iter().max_by_key(|&cell| position.flips(cell, colour).count())
                };
                position.play(&cell.ok_or("the colour to move has no move")?)?;
            }
            tally.add(&position, seat);
            bar.inc(1);
        }
        io::print(&json!({ "preset": name, "seats": colours, "result": tally.summary() }))?;
    }
    Ok(())
}
