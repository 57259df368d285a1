//! `mines analyse`: the odds in a stream of positions, or in one file of any format.

use std::path::Path;
use std::rc::Rc;

use serde::Serialize;

use crate::cli::io::{self, Faults, Opened, Outcome, Source};
use crate::common::{Cell, Rules};
use crate::mines::coach::{Odds, Sight, find_start};
use crate::mines::notation::{self, Content, MAX_MEGABYTES, Object, opens_json, read_link};
use crate::mines::rules::{Layout, Move, Position};

#[derive(Serialize)]
struct Analysis<'a> {
    probability: Vec<&'a [Option<f64>]>,
    exact: bool,
    best: Option<Cell>,
}

pub(super) fn analyse(file: &Path) -> Outcome {
    // Below a first line, what looks like a game ID may be a part of a save file.
    let mut is_first = true;
    let is_record = |line: &str| {
        opens_json(line)
            || std::mem::take(&mut is_first) && matches!(read_link(&[line]), Some(Ok(_)))
    };
    match Source::open(file)?.stream_if(is_record)? {
        Opened::Whole(bytes) if bytes.trim_ascii().is_empty() => Ok(()),
        Opened::Whole(bytes) => {
            answer(notation::read(&bytes).map_err(|error| format!("{}: {error}", file.display()))?)
        }
        Opened::Stream(source) => {
            let mut stream = Stream::default();
            source.lines(|number, line| stream.take(number, line))?;
            stream.close()?;
            stream.faults.outcome()
        }
    }
}

/// Objects of JSON, each on one line or on several, and game IDs and links, each on one.
#[derive(Default)]
struct Stream {
    /// The first line of an object that hasn't ended yet, and its text so far.
    open: Option<(usize, String)>,
    /// Whether a record has come yet.
    has_begun: bool,
    faults: Faults,
}

impl Stream {
    fn take(&mut self, number: usize, line: &str) -> Outcome {
        // An object that was cut short must not swallow the next.
        if line.starts_with('{') && self.open.as_ref().is_some_and(|(_, text)| !is_nested(text)) {
            self.close()?;
        }
        if self.open.is_none() && !line.starts_with('{') {
            let link = read_link(&[line]);
            if is_decoration(line) || link.is_none() && self.is_title(line) {
                return Ok(());
            }
            self.has_begun = true;
            let expected = r#"expected a game ID, a link or an object such as {"mines": 2, "rows": ["...", "121"]}"#;
            let content = link.ok_or(expected.into());
            return self.faults.note(number, content.and_then(|content| answer(content?)));
        }
        self.has_begun = true;
        let (_, text) = self.open.get_or_insert((number, String::new()));
        *text += line;
        *text += "\n";
        let is_over = |text: &str| !parse(text).is_err_and(|error| error.is_eof());
        if text.len() > MAX_MEGABYTES << 20 || line.contains('}') && is_over(text) {
            self.close()?;
        }
        Ok(())
    }

    /// Any words may head the stream. Further down, a line that was passed over would put the
    /// answers out of step, so only a heading such as `No. 2` is.
    fn is_title(&self, line: &str) -> bool {
        let is_heading = line.starts_with(char::is_alphabetic)
            && line
                .trim_end_matches(':')
                .rsplit_once(' ')
                .is_some_and(|(_, last)| last.parse::<u32>().is_ok());
        !line.contains(['"', '{', '}']) && (!self.has_begun || is_heading)
    }

    /// Answers the open object, or else says what is wrong with it.
    fn close(&mut self) -> Outcome {
        let Some((number, text)) = self.open.take() else { return Ok(()) };
        // The message names the object's first line, and JSON's own count would contradict that.
        let object = parse(&text).map_err(|error| {
            let message = error.to_string();
            message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause).into()
        });
        self.faults.note(number, object.and_then(|object| answer(object.content()?)))
    }
}

fn parse(text: &str) -> serde_json::Result<Object> {
    // A comma follows each object of an array.
    serde_json::from_str(text.trim_end().trim_end_matches(','))
}

/// The brackets of an array, a rule, a comment or Markdown's fence.
fn is_decoration(line: &str) -> bool {
    matches!(line, "[" | "]")
        || ["---", "===", "# ", "//", "```"].iter().any(|it| line.starts_with(it))
}

/// Whether an indented object goes on with a value, which may be an object that isn't read.
fn is_nested(text: &str) -> bool {
    text.starts_with("{\n") && text.trim_end().ends_with(['[', ':']) || text.ends_with("},\n")
}

fn answer(content: Content) -> Outcome {
    let odds = Odds::of(&match content {
        Content::Position(sight) => sight,
        Content::Board(layout, start) => after_start(layout.into(), start)?,
        Content::Replay(replay) => after_start(replay.layout.clone(), replay.play().first_open())?,
    })?;
    let probabilities = odds.probabilities();
    io::print(&Analysis {
        probability: probabilities.rows().collect(),
        exact: odds.is_exact(),
        best: odds.best(),
    })
}

/// A board as the site's Analyse shows it, once the marked start is open.
fn after_start(layout: Rc<Layout>, start: Option<Cell>) -> Outcome<Sight> {
    let start = start.filter(|&start| !layout.is_mine(start)).or_else(|| find_start(&layout));
    let mut position = Position::new(layout.field()?);
    position.play(&Move::Lay(layout))?;
    if let Some(start) = start {
        position.play(&Move::Open(start))?;
    }
    Ok(Sight::of(&position))
}
