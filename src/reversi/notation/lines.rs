//! Text without markup: move strings and OBF positions, with titles and comments among them.
//!
//! Such a file may have a game on each line, or one game over many lines. What tells them apart
//! is whether most lines begin as a game does.

use super::obf;
use super::record::{Collection, Draft, Labels};
use super::steps::{Step, Steps, narrowed};
use crate::common::{Cell, Size};

const STANDARD: Size = Size::new(8, 8);

/// Every way to play the first two moves.
const OPENINGS: &str = "f5d6 f5f6 f5f4 e6f4 e6f6 e6d6 d3c5 d3c3 d3e3 c4e3 c4c3 c4c5";

/// A label before a line's moves is looked for in this many bytes.
const LONGEST_LABEL: usize = 400;

enum Line<'a> {
    Title(&'a str),
    Position(&'a str),
    Moves { label: &'a str, steps: Vec<Step<'a>> },
}

pub(super) fn read(text: &str, first_line: usize, collection: &mut Collection) {
    let text = narrowed(text);
    let lines =
        || (first_line..).zip(text.lines()).filter_map(|(n, line)| Some((n, classify(line)?)));
    let votes = lines().map(|(_, line)| match line {
        Line::Moves { steps, .. } if opens(&steps) => 1,
        Line::Moves { .. } => -1,
        Line::Title(_) | Line::Position(_) => 0,
    });
    let game_a_line = votes.sum::<i64>() > 0;

    let mut game: Option<Draft<'_>> = None;
    let mut title = "";
    for (number, line) in lines() {
        let mut next = Draft { line: Some(number), ..Draft::default() };
        match line {
            Line::Title(text) => {
                title = text;
                continue;
            }
            Line::Position(text) => obf::read(text, &mut next),
            Line::Moves { label, steps } => {
                if let Some(game) = game.as_mut().filter(|game| !game_a_line && fits(game, &steps))
                {
                    game.steps.extend(steps);
                    continue;
                }
                title = if label.is_empty() { title } else { label };
                next.steps = steps;
            }
        }
        let event = std::mem::take(&mut title).chars().take(80).collect();
        next.labels = Labels { event, ..Labels::default() };
        game.replace(next).into_iter().for_each(|game| collection.add(game));
    }
    game.into_iter().for_each(|game| collection.add(game));
}

/// What a line is, or `None` if it is blank or a comment.
fn classify(line: &str) -> Option<Line<'_>> {
    let line = line.trim().trim_matches('"');
    if line.is_empty() || line.starts_with(['#', '%', ';']) || line.starts_with("//") {
        return None;
    }
    if obf::detect(line) {
        return Some(Line::Position(line));
    }
    let steps: Vec<Step<'_>> = Steps::new(line).collect();
    let starts_on_board = steps.first().and_then(Step::cell).is_some_and(|c| STANDARD.contains(c));
    if starts_on_board {
        return Some(Line::Moves { label: "", steps });
    }
    if let Some(labelled) = labelled(line) {
        return Some(labelled);
    }
    let squares = line.as_bytes().windows(2);
    let squares = squares.filter(|pair| matches!(pair, [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8']));
    let squares = squares.count();
    let only_moves = steps.iter().all(|step| !matches!(step, Step::Unknown(_)))
        && steps.iter().any(|step| step.cell().is_some());
    let numbered = squares > 0 && line.starts_with(|symbol: char| symbol.is_ascii_digit());
    Some(if only_moves || numbered || squares > 2 {
        Line::Moves { label: "", steps }
    } else {
        Line::Title(line)
    })
}

/// A line such as `Ada v Ben: f5d6c3`.
fn labelled(line: &str) -> Option<Line<'_>> {
    // The moves of a link that names a board are not from the standard start.
    if line.contains("board=") {
        return None;
    }
    let gaps = line.char_indices().take_while(|&(index, _)| index < LONGEST_LABEL);
    gaps.filter(|(_, symbol)| !symbol.is_alphanumeric()).find_map(|(index, gap)| {
        let rest = &line[index + gap.len_utf8()..];
        let first: Vec<Step<'_>> = Steps::new(rest).take(2).collect();
        (rest.starts_with(char::is_alphabetic) && opens(&first)).then(|| Line::Moves {
            label: line[..index].trim_end_matches([':', ',', ' ']),
            steps: Steps::new(rest).collect(),
        })
    })
}

fn opens(steps: &[Step<'_>]) -> bool {
    let [Step::Move(first, _), Step::Move(second, _), ..] = steps else { return false };
    let name = |cell: &Cell| [cell.column.wrapping_add(b'a'), cell.row.saturating_add(b'1')];
    let played = [name(first), name(second)];
    OPENINGS.split(' ').any(|opening| opening.as_bytes() == played.as_flattened())
}

/// Whether these steps go on with a game, as opposed to starting the next.
fn fits(game: &Draft<'_>, steps: &[Step<'_>]) -> bool {
    let full = game.steps.iter().filter_map(Step::cell).nth(59).is_some();
    let played = |step| step != &Step::Pass && game.steps.contains(step);
    let repeats = || game.start.is_some() || steps.iter().any(played);
    !(full || opens(steps) && repeats())
}
