//! The commands that read a position or a board.

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::boards::rows;
use crate::cli::io::{self, Outcome};
use crate::common::Cell;
use crate::mines::coach::{Odds, Sight, find_start, is_no_guess};
use crate::mines::notation::{self, Content};
use crate::mines::rules::Layout;

#[derive(Deserialize)]
#[serde(expecting = r#"an object such as {"mines": 2, "rows": ["...", "121"]}"#)]
struct Position {
    /// Some writers of JSON spell every number as `2.0`.
    mines: f64,
    rows: Vec<String>,
}

#[derive(Serialize)]
struct Analysis<'a> {
    probability: Vec<&'a [Option<f64>]>,
    exact: bool,
    best: Option<Cell>,
}

pub(super) fn analyse(file: &Path) -> Outcome {
    io::for_each_line(file, |line| {
        // The caller names the line, and JSON's own count of lines would contradict it.
        let Position { mines, rows } =
            serde_json::from_str(line).map_err(|error| error.to_string().replace("line 1 ", ""))?;
        if f64::from(mines as u16) != mines {
            return Err(format!("no board has a mine total of {mines}").into());
        }
        let odds = Odds::of(&Sight::parse(rows.iter().map(String::as_str), mines as u16)?)?;
        let probabilities = odds.probabilities();
        io::print(&Analysis {
            probability: probabilities.rows().collect(),
            exact: odds.is_exact(),
            best: odds.best(),
        })
    })
}

pub(super) fn stats(file: &Path) -> Outcome {
    let content = notation::read(&io::read(file)?);
    let (layout, start) = match content.map_err(|error| format!("{}: {error}", file.display()))? {
        Content::Board(layout, start) => (layout, start),
        Content::Position(sight) => (only_layout(&sight)?, None),
    };
    let clearing = layout.clearing();
    let start = start.or_else(|| find_start(&layout));
    io::print(&json!({
        "rows": rows(&layout),
        "mines": layout.mine_count(),
        "bbbv": clearing.bbbv,
        "openings": clearing.openings,
        "start": start,
        "no_guess": start.is_some_and(|start| is_no_guess(&layout, start)),
    }))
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
