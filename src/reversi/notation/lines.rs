//! Text without markup: move strings, positions, diagrams and links, with titles and comments among them.
//!
//! Such a file may have a game on each line, or one game over many lines. What tells them apart
//! is whether most lines begin as a game does.

use super::draft::Draft;
use super::record::Reading;
use super::result::{self, GameResult};
use super::steps::{Step, Steps, narrowed};
use super::{diagram, obf, pasted_link, pgn, wrapping};
use crate::common::{Cell, Size};
use crate::reversi::rules::Colour;

const STANDARD: Size = Size::new(8, 8);

/// Every way to play the first two moves.
const OPENINGS: &str = "f5d6 f5f6 f5f4 e6f4 e6f6 e6d6 d3c5 d3c3 d3e3 c4e3 c4c3 c4c5";

/// A label before a line's moves is looked for in this many bytes.
const LONGEST_LABEL: usize = 400;

/// This many lines decide whether a file has a game on each.
const VOTING_LINES: usize = 2_000;

pub(super) enum Line<'a> {
    Title(&'a str),
    /// A game that has its own start: a position, a diagram or a link.
    Start(Box<Draft<'a>>),
    Moves(Moves<'a>),
}

pub(super) struct Moves<'a> {
    label: &'a str,
    steps: Vec<Step<'a>>,
    result: Option<GameResult>,
}

impl<'a> Moves<'a> {
    fn new(label: &'a str, text: &'a str) -> Self {
        let mut reader = Steps::new(text);
        let mut steps = Vec::from_iter(reader.by_ref());
        // Words after a run of moves are a remark, such as the opening's name.
        let is_word = |step: &Step<'_>| matches!(step, Step::Unknown(word) if word.len() > 2 && word.chars().all(char::is_alphabetic));
        if opens(&steps) {
            while steps.pop_if(|step| is_word(step)).is_some() {}
        }
        // Two other numbers are more likely a day or an hour.
        let numbers =
            reader.result.split('-').map(|number| number.parse::<u8>().map_or(0, usize::from));
        let is_result = [0, 1, STANDARD.area()].contains(&numbers.sum());
        Self {
            label,
            steps,
            result: pgn::result::read(reader.result)
                .filter(|_| is_result && reader.result.contains('-')),
        }
    }

    /// Only the first word that is no move matters. Leaving out the others keeps a game short, and
    /// so keeps the time for a file that is no record in proportion to its length.
    pub fn add_to(self, game: &mut Draft<'a>) {
        let mut has_unknown = game.steps.iter().any(|step| matches!(step, Step::Unknown(_)));
        for step in self.steps {
            let is_needed = match step {
                Step::Move(..) => true,
                Step::Pass => game.steps.last() != Some(&Step::Pass),
                Step::Unknown(_) => !std::mem::replace(&mut has_unknown, true),
            };
            game.steps.extend(is_needed.then_some(step));
        }
        game.labels.result = self.result.or(game.labels.result);
    }
}

pub(super) fn read(text: &str, first_line: usize, reading: &mut Reading<'_>) {
    let text = wrapping::mended(narrowed(text));
    let votes = classified(&text, first_line).take(VOTING_LINES).map(|(_, line)| match line {
        Line::Moves(moves) if opens(&moves.steps) => 1,
        Line::Moves(_) => -1,
        Line::Title(_) | Line::Start(_) => 0,
    });
    let game_a_line = votes.sum::<i64>() > 0;

    let mut game: Option<Draft<'_>> = None;
    let (mut title, mut names) = ("", [""; 2]);
    for (number, line) in classified(&text, first_line) {
        let mut next = Draft::default();
        match line {
            Line::Title(text) if let Some((colour, name)) = player(text) => {
                names[colour.index()] = name;
                continue;
            }
            Line::Title(text) => {
                // A rule under a title, or a table's empty row, is not the title.
                title = if text.contains(char::is_alphanumeric) { text } else { title };
                continue;
            }
            Line::Start(start) => next = *start,
            Line::Moves(moves) => {
                if let Some(game) =
                    game.as_mut().filter(|it| !game_a_line && fits(it, &moves.steps))
                {
                    moves.add_to(game);
                    continue;
                }
                title = if moves.label.is_empty() { title } else { moves.label };
                moves.add_to(&mut next);
            }
        }
        next.line = Some(number);
        let title = std::mem::take(&mut title);
        if next.labels.event.is_empty() {
            next.labels.event = title.chars().take(80).collect();
        }
        if names != [""; 2] {
            [next.labels.black, next.labels.white] = std::mem::take(&mut names).map(str::to_owned);
        }
        game.replace(next).into_iter().for_each(|game| reading.add(game));
    }
    game.into_iter().for_each(|game| reading.add(game));
}

/// A line such as `Black: Ada`.
fn player(line: &str) -> Option<(Colour, &str)> {
    let (side, name) = line.split_once(':')?;
    let mut sides = ["black", "white"].into_iter().zip(Colour::first(2));
    let (_, colour) = sides.find(|(word, _)| side.trim().eq_ignore_ascii_case(word))?;
    Some((colour, name.trim()))
}

/// Each line that says something, with its number. A diagram counts as one.
fn classified(text: &str, first_line: usize) -> impl Iterator<Item = (usize, Line<'_>)> {
    let mut lines = (first_line..).zip(text.lines());
    std::iter::from_fn(move || {
        loop {
            let diagram = diagram::read(lines.clone().map(|(_, line)| line));
            let (number, line) = lines.next()?;
            if let Some((start, length)) = diagram {
                lines.by_ref().take(length - 1).for_each(drop);
                return Some((number, Line::Start(Draft::starting_from(start).into())));
            }
            if let Some(line) = classify(line) {
                return Some((number, line));
            }
        }
    })
}

/// What a line is, or `None` if it is blank or a comment.
pub(super) fn classify(line: &str) -> Option<Line<'_>> {
    let line = line.trim().trim_matches('"');
    let is_comment = line.starts_with(['#', '%', ';']) && !line.starts_with("#/");
    if line.is_empty() || is_comment || line.starts_with("//") || line.starts_with("```") {
        return None;
    }
    if obf::detect(line) && pasted_link::find(line.split(';').next()?).is_none() {
        return Some(Line::Start(obf::read(line).into()));
    }
    if let Some(query) = pasted_link::find(line) {
        return Some(Line::Start(pasted_link::read(query).into()));
    }
    let moves = Moves::new("", line);
    let steps = &moves.steps;
    let starts_on_board = steps.first().and_then(Step::cell).is_some_and(|c| STANDARD.contains(c));
    if starts_on_board {
        return Some(Line::Moves(moves));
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
    Some(if only_moves || numbered || squares > 2 { Line::Moves(moves) } else { Line::Title(line) })
}

/// A line such as `Ada v Ben: f5d6c3`.
fn labelled(line: &str) -> Option<Line<'_>> {
    // The moves of another site's link that names a board are not from the standard start.
    if line.contains("board=") {
        return None;
    }
    let gaps = line.char_indices().take_while(|&(index, _)| index < LONGEST_LABEL);
    gaps.filter(|(_, symbol)| !symbol.is_alphanumeric()).find_map(|(index, gap)| {
        let rest = &line[index + gap.len_utf8()..];
        let first_two = || Vec::from_iter(Steps::new(rest).take(2));
        (rest.starts_with(char::is_alphabetic) && opens(&first_two()))
            .then(|| Line::Moves(Moves::new(line[..index].trim_end_matches([':', ',', ' ']), rest)))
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
    let most = game.start.as_ref().map_or(STANDARD.area() - 4, result::area);
    let full = game.steps.iter().filter_map(Step::cell).count() >= most;
    let played = |step| step != &Step::Pass && game.steps.contains(step);
    let repeats = || game.start.is_some() || steps.iter().any(played);
    !(full || !game.lines.is_empty() || opens(steps) && repeats())
}
