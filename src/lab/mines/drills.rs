//! The lessons' drills.

use std::time::Instant;

use serde_json::json;

use super::rows;
use crate::cli::io::{self, Outcome};
use crate::learn::Lesson as _;
use crate::mines::coach::{Means, Sight};
use crate::mines::course::{Lesson, drill};

/// Each lesson's drills for `count` seeds from `first` on.
pub(super) fn print(count: u64, first: u64) -> Outcome {
    for &lesson in Lesson::ALL {
        for seed in (0..count).map(|index| first.wrapping_add(index)) {
            let begun = Instant::now();
            let Some(position) = drill::generate(lesson, seed) else { break };
            let millis = begun.elapsed().as_secs_f64() * 1e3;
            let sight = Sight::of(&position);
            io::print(&json!({
                "lesson": lesson.name(),
                "seed": seed,
                "mines": sight.mines,
                "rows": rows(&sight),
                "safe": Means::MineCount.safe_cells(&sight),
                "layout": position.layout(),
                "millis": millis,
            }))?;
        }
    }
    Ok(())
}
