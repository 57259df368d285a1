//! Parlour's own links as records. They hold any board, with its labels and variations.

use super::draft::Draft;
use super::fault::{Cause, Fault};
use super::labels::Labels;
use super::steps::Step;
use crate::common::{Cell, LinkError, Params, Timeline};
use crate::reversi::link::{self, Problem};
use crate::reversi::reducer::Game;
use crate::reversi::rules::{Position, cell_name};
use crate::reversi::study::lines;

/// The parameters of a link that lies anywhere in a line.
pub(crate) fn find(line: &str) -> Option<&str> {
    let (_, query) = line.split_once("#/reversi?")?;
    query.split(|symbol: char| symbol.is_whitespace() || "\"<>)]".contains(symbol)).next()
}

pub(super) fn read(query: &str) -> Draft<'static> {
    let read = |query: &str| draft(&Params::parse(&query.replace("&amp;", "&")));
    // A full stop may be a square of the board, or the end of the sentence that the link is in.
    let found = read(query).or_else(|fault| read(query.strip_suffix(['.', ',']).ok_or(fault)?));
    found.unwrap_or_else(Draft::flawed)
}

fn draft(params: &Params) -> Result<Draft<'static>, Fault> {
    let refused = |parameter: &str| Fault::from(Cause::Link(parameter.to_owned()));
    if params.only(link::UNSEATED).is_empty()
        && let Some(name) = ["game", "puzzle", "daily"].iter().find(|it| params.get(it).is_some())
    {
        return Err(refused(name));
    }
    let game = link::read(params).map_err(|LinkError { parameter, problem }| match problem {
        Problem::Board(error) => Cause::Rows(error).into(),
        Problem::Illegal { number, cell, cause } => {
            Fault::at_move(number, cell_name(cell), Cause::Illegal(cause))
        }
        _ => refused(parameter),
    })?;
    let moves = game.timeline().played();
    let text = params.get("lines").unwrap_or_default();
    if text.len() > lines::LONGEST {
        return Err(Cause::TooManyVariations.into());
    }
    let lines = lines::read(moves, text).map_err(|_| refused("lines"))?;
    let mut labels = Labels::of_link(params);
    if labels.event.is_empty() {
        labels.event = game.name().unwrap_or_default().to_owned();
    }
    let steps = |line: &[Cell]| line.iter().map(|&cell| Step::Move(cell, None)).collect();
    Ok(Draft {
        labels,
        start: Some(game.timeline().start().clone()),
        steps: steps(moves),
        lines: lines.iter().filter(|_| !text.is_empty()).map(|line| steps(line)).collect(),
        ..Draft::default()
    })
}

/// The parameters of a game that nobody sits at. It has seats only where they tell how many
/// colours play, because the board doesn't.
pub(crate) fn unseated_link(game: &Timeline<Position>) -> Params {
    let link = link::write(&Game::new(game.clone(), Vec::new()));
    let start = game.start();
    if start.colours() > Position::colours_needed(start.board()) {
        return link;
    }
    link.only(link::UNSEATED)
}
