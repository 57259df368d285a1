//! `mines stats`: the figures of a board or a replay.

use std::path::Path;

use serde_json::json;

use super::boards::rows;
use crate::cli::io::{self, Outcome};
use crate::mines::coach::{Odds, Sight, find_start, is_no_guess};
use crate::mines::notation::{self, Content};
use crate::mines::rules::{Layout, Status};

pub(super) fn stats(file: &Path) -> Outcome {
    let content = notation::read(&io::read(file)?);
    let (layout, start, replay) =
        match content.map_err(|error| format!("{}: {error}", file.display()))? {
            Content::Board(layout, start) => (layout, start, None),
            Content::Position(sight) => (only_layout(&sight)?, None, None),
            Content::Replay(replay) => {
                (Layout::clone(&replay.layout), replay.play().first_open(), Some(replay))
            }
        };
    let clearing = layout.clearing();
    let start = start.or_else(|| find_start(&layout));
    let mut stats = json!({
        "rows": rows(&layout),
        "mines": layout.mine_count(),
        "bbbv": clearing.bbbv,
        "openings": clearing.openings,
        "start": start,
        "no_guess": start.is_some_and(|start| is_no_guess(&layout, start)),
    });
    if let Some(replay) = replay {
        let playback = replay.play();
        stats["seconds"] = json!(replay.time as f64 / 1e3);
        stats["won"] = json!(playback.status() == Status::Won);
        stats["bbbv_done"] = json!(playback.bbbv());
        stats["clicks"] = json!(playback.clicks.len());
        stats["player"] = json!(replay.player);
    }
    io::print(&stats)
}

/// The mines of a position whose numbers leave no doubt about them.
fn only_layout(sight: &Sight) -> Outcome<Layout> {
    let risks = Odds::of(sight)?.probabilities();
    match risks.values().iter().flatten().filter(|&&risk| 0.0 < risk && risk < 1.0).count() {
        0 => Ok(Layout::new(risks.map(|&risk| risk == Some(1.0)))),
        open => Err(format!(
            "this is a game in progress with {open} undecided cells, so it has no 3BV; `mines analyse` gives the odds of a position"
        )
        .into()),
    }
}
