//! The board of a RAWVF replay: `Key: value` lines, `Board:` and its rows, then `Events:`.

use super::grid::layout;
use super::{Content, Measure, ReadError};

pub(super) fn read(lines: &[&str]) -> Option<Result<Content, ReadError>> {
    let Some(board) = lines.iter().position(|line| value(line, "board") == Some("")) else {
        let is_replay = lines.iter().any(|line| value(line, "rawvf_version").is_some());
        return is_replay.then_some(Err(ReadError::NoMines));
    };
    let stated = |key| lines[..board].iter().find_map(|line| value(line, key)?.parse().ok());
    // Some replays leave out `Events:`. An event has a word in it, and a row has none.
    let is_row = |line: &&str| !line.contains(':') && line.matches(char::is_alphabetic).count() < 2;
    let rows: Vec<&str> = lines[board + 1..].iter().copied().take_while(is_row).collect();
    Some(layout(&rows).and_then(|layout| {
        let size = layout.size();
        for (measure, key, found) in [
            (Measure::Columns, "width", size.width.into()),
            (Measure::Rows, "height", size.height.into()),
            (Measure::Mines, "mines", layout.mine_count()),
        ] {
            measure.check(found, stated(key).unwrap_or(found))?;
        }
        Ok(Content::Board(layout, None))
    }))
}

fn value<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let (name, value) = line.split_once(':')?;
    name.trim().eq_ignore_ascii_case(key).then(|| value.trim())
}
