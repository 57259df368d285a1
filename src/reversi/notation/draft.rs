//! What a reader finds, and the check of it against the rules.

use super::fault::{Cause, Fault, excerpt};
use super::labels::Labels;
use super::record::Record;
use super::result::{self, GameResult};
use super::steps::Step;
use crate::common::Rules;
use crate::reversi::rules::{Board, Colour, Position, Preset, cell_name};
use crate::reversi::study::lines::{self, Line};

/// A game as a reader found it.
#[derive(Default)]
pub(super) struct Draft<'a> {
    pub line: Option<usize>,
    pub labels: Labels,
    pub start: Option<Position>,
    pub steps: Vec<Step<'a>>,
    /// As in [`Record::lines`].
    pub lines: Vec<Vec<Step<'a>>>,
    /// The first thing that the reader itself found wrong.
    pub flaw: Option<Fault>,
}

thread_local!(static STANDARD: Position = Preset::Classic.position());

impl Draft<'_> {
    pub fn flawed(flaw: impl Into<Fault>) -> Self {
        Self { flaw: Some(flaw.into()), ..Self::default() }
    }

    pub fn starting_from(start: Result<Position, Cause>) -> Self {
        let mut draft = Self::default();
        draft.start_from(start);
        draft
    }

    pub fn start_from(&mut self, start: Result<Position, Cause>) {
        match start {
            Ok(position) => self.start = Some(position),
            Err(cause) => self.refuse(cause),
        }
    }

    pub fn refuse(&mut self, cause: Cause) {
        self.flaw.get_or_insert(cause.into());
    }

    pub fn validate(self, number: usize) -> Result<Record, Fault> {
        if let Some(fault) = self.flaw {
            return Err(fault);
        }
        let standard = STANDARD.with(Position::clone);
        let start = self.start.filter(|start| *start != standard);
        let first = start.as_ref().unwrap_or(&standard);
        let (moves, end) = play(first.clone(), &self.steps)?;
        let lines = variations(first, &moves, &self.lines)?;
        let mut labels = self.labels.tidied();
        labels.result.take_if(|result| end.colours() > 2 || result.is_shown_by(&end));
        if labels.site == "Edax" && labels.result.is_some_and(|it| is_edax_slip(it, first, &end)) {
            labels.result = None;
        }
        let (stones, over) = (result::stones(&end), end.turn().is_none());
        Ok(Record { number, labels, start, moves, lines, stones, over })
    }
}

/// A game of as many colours as the board has, in which Black or White is to move.
pub(super) fn position(board: Board, turn: Colour) -> Position {
    let colours = Position::colours_needed(&board);
    Position::new(board, colours, turn).expect("Black and White always have seats")
}

/// Edax's GGF scores an unfinished game as -127, and a finished one for whoever moved first.
fn is_edax_slip(result: GameResult, start: &Position, end: &Position) -> bool {
    let turned = GameResult { winner: result.winner.map(|colour| colour.next(2)), ..result };
    result == GameResult::of_discs([0, 127])
        || start.due() == Colour::WHITE && turned.is_shown_by(end)
}

fn variations(start: &Position, game: &Line, all: &[Vec<Step<'_>>]) -> Result<Vec<Line>, Fault> {
    let mut lines: Vec<Line> = Vec::new();
    for (number, steps) in all.iter().enumerate() {
        let (line, _) = play(start.clone(), steps)
            .map_err(|fault| Fault { variation: Some(number.max(1)), ..fault })?;
        // A branch that has only a comment is no variation.
        if lines.last().is_none_or(|last| !last.starts_with(&line)) {
            lines.push(line);
        }
    }
    if lines.iter().all(|line| line == game) {
        return Ok(Vec::new());
    }
    // The page opens a record by its link.
    if lines::write(game, &lines).len() > lines::LONGEST {
        return Err(Cause::TooManyVariations.into());
    }
    Ok(lines)
}

/// The moves of some steps, and the position that they lead to.
fn play(mut position: Position, steps: &[Step<'_>]) -> Result<(Line, Position), Fault> {
    let mut moves = Vec::with_capacity(steps.len());
    let mut rest = steps;
    loop {
        // Legal moves are played in bulk, which is faster. A pass or a fault ends the run.
        let mut plain = rest.iter();
        let played = position.play_in_order(|due| match *plain.next()? {
            Step::Move(cell, by) if by.is_none_or(|by| by == due) => Some(cell),
            _ => None,
        });
        moves.extend(rest[..played].iter().filter_map(Step::cell));
        let Some((&step, later)) = rest[played..].split_first() else { break };
        rest = later;
        let fault = |text, cause| Fault::at_move(moves.len() + 1, text, cause);
        match step {
            Step::Move(cell, by) => {
                if by.zip(position.turn()).is_some_and(|(by, turn)| by != turn) {
                    return Err(fault(cell_name(cell), Cause::OutOfTurn));
                }
                position.play(&cell).map_err(|why| fault(cell_name(cell), Cause::Illegal(why)))?;
                moves.push(cell);
            }
            Step::Pass if position.turn() == Some(position.due()) => {
                return Err(fault("pass".to_owned(), Cause::NeedlessPass));
            }
            Step::Pass => {}
            // Words after a finished game can only be a remark, such as "Black wins".
            Step::Unknown(_) if position.turn().is_none() => break,
            Step::Unknown(text) => return Err(fault(excerpt(text), Cause::NotAMove)),
        }
    }
    Ok((moves, position))
}
