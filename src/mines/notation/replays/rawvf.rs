//! RAWVF: `Key: value` lines, `Board:` and its rows, then events such as `1.250 lc 4 1 (56 8)`.

use super::evf::INPUTS;
use super::recorder::{CLOCK_TOLERANCE, Claims, Pixel, Recorder};
use super::{Fault, Format};
use crate::common::{GridError, Millis};
use crate::mines::notation::grid::layout;
use crate::mines::notation::{Content, Measure, ReadError};
use crate::mines::rules::{Layout, Status};

/// The names of the first of [`INPUTS`].
const NAMES: [&str; 7] = ["mv", "lc", "lr", "rc", "rr", "mc", "mr"];
/// Added to every time, as flags that are set before the game have negative ones.
const LEAD: Millis = 60_000;
const CUT_SHORT: ReadError = ReadError::Replay(Format::Rawvf, Fault::CutShort);

pub(in crate::mines::notation) fn read(lines: &[&str]) -> Option<Result<Content, ReadError>> {
    let Some(board) = lines.iter().position(|line| value(line, "board") == Some("")) else {
        let is_replay = lines.iter().any(|line| value(line, "rawvf_version").is_some());
        return is_replay.then_some(Err(CUT_SHORT));
    };
    let (header, rest) = (Header(&lines[..board]), &lines[board + 1..]);
    let has_events = rest.iter().any(|line| line.contains('(') && line.starts_with(is_time));
    // With neither, `Board:` is just the title of a grid.
    if header.get("width").is_none() && !has_events {
        return None;
    }
    // Some replays leave out `Events:`. An event has a word in it, and a row has none.
    let is_row = |line: &str| !line.contains(':') && line.matches(char::is_alphabetic).count() < 2;
    let (rows, events) = rest.split_at(rest.iter().take_while(|line| is_row(line)).count());
    let board = header.board(rows).map_err(|error| match error {
        ReadError::Grid(GridError::Ragged { .. } | GridError::Empty) if events.is_empty() => {
            CUT_SHORT
        }
        _ => error,
    });
    Some(board.and_then(|layout| {
        replay(&header, layout, events).map_err(|fault| ReadError::Replay(Format::Rawvf, fault))
    }))
}

struct Header<'a>(&'a [&'a str]);

impl Header<'_> {
    fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().find_map(|line| value(line, key))
    }

    fn board(&self, rows: &[&str]) -> Result<Layout, ReadError> {
        let layout = layout(rows)?;
        let size = layout.size();
        for (measure, key, found) in [
            (Measure::Columns, "width", size.width.into()),
            (Measure::Rows, "height", size.height.into()),
            (Measure::Mines, "mines", layout.mine_count()),
        ] {
            measure
                .check(found, self.get(key).and_then(|text| text.parse().ok()).unwrap_or(found))?;
        }
        layout.field()?;
        Ok(layout)
    }
}

fn value<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let (name, value) = line.split_once(':')?;
    name.trim().eq_ignore_ascii_case(key).then(|| value.trim())
}

fn is_time(first: char) -> bool {
    first.is_ascii_digit() || first == '-'
}

fn replay(header: &Header<'_>, layout: Layout, lines: &[&str]) -> Result<Content, Fault> {
    let cell_pixels = header.get("squaresize").map_or(Ok(16), str::parse).or(Err(Fault::Header))?;
    let mut recorder = Recorder::new(layout, cell_pixels)?;
    let mut latest = None;
    // The other lines tell how cells changed.
    let is_event = |line: &&&str| line.starts_with(is_time) && line.contains(char::is_alphanumeric);
    let mut events = lines.iter().filter(is_event).peekable();
    while let Some(line) = events.next() {
        match add(&mut recorder, &line.to_ascii_lowercase(), cell_pixels) {
            Some(time) => latest = latest.max(Some(time)),
            None if events.peek().is_none() => return Err(Fault::CutShort),
            None => return Err(recorder.bad_event()),
        }
    }
    let marks = header.get("marks").or(header.get("questionmarks"));
    let questions = marks.is_some_and(|marks| marks.eq_ignore_ascii_case("on"));
    let time = header.get("time").and_then(millis);
    let ends_early =
        latest.zip(time).is_some_and(|(latest, time)| latest + CLOCK_TOLERANCE < LEAD + time);
    let says_won = header.get("status").is_some_and(|status| status.eq_ignore_ascii_case("won"));
    if (ends_early || says_won && latest.is_some())
        && recorder.play(questions).status() == Status::Playing
    {
        return Err(Fault::CutShort);
    }
    let player = header.get("player").unwrap_or_default().to_owned();
    recorder.finish(Claims { player, time, status: None, questions })
}

/// Adds the event on a line, and gives its time.
fn add(recorder: &mut Recorder, line: &str, cell_pixels: u8) -> Option<Millis> {
    let (clock, rest) = line.split_once(char::is_whitespace)?;
    let time = match clock.strip_prefix('-') {
        Some(clock) => LEAD.saturating_sub(millis(clock)?),
        None => LEAD + millis(clock)?,
    };
    let rest = rest.trim_start();
    let (name, place) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
    match NAMES.iter().position(|&known| known == name) {
        Some(index) => recorder.add(time, pixel(place, cell_pixels)?, INPUTS[index]),
        None if name == "sc" => recorder.shift_press(time, pixel(place, cell_pixels)?),
        // Scrolling, a switch of question marks, and words such as `start` and `won`.
        None if matches!(name, "sx" | "sy" | "mt") || name.len() > 2 => {}
        None => return None,
    }
    Some(time)
}

/// `4 1 (56 8)` is a column and a row from 1, then pixels. Either may be left out.
fn pixel(place: &str, cell_pixels: u8) -> Option<Pixel> {
    let pair = |text: &str| -> Option<[i16; 2]> {
        let mut numbers = text.split_whitespace().map(str::parse);
        Some([numbers.next()?.ok()?, numbers.next()?.ok()?])
    };
    let side = i32::from(cell_pixels);
    match place.split_once('(') {
        Some((_, pixels)) => Some(pair(pixels.split_once(')')?.0)?.map(i32::from)),
        None => Some(pair(place)?.map(|line| i32::from(line) * side - side / 2 - side % 2)),
    }
}

/// Seconds with a decimal point or a comma.
pub(super) fn millis(seconds: &str) -> Option<Millis> {
    let millis = (seconds.trim().replace(',', ".").parse::<f64>().ok()? * 1e3).round();
    (0.0..=f64::from(u32::MAX)).contains(&millis).then_some(millis as Millis)
}
