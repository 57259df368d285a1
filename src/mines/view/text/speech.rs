//! What a screen reader hears of a cell, a click and a hint.

use yew::AttrValue;

use super::{Text, digit};
use crate::common::Cell;
use crate::mines::coach::{Advice, Reason, Risk, Step, Verdict};
use crate::mines::help::Stage;
use crate::mines::look::{Face, Look, Turn};
use crate::mines::overlay::{Annotation, ShownHint};
use crate::mines::reducer::{Effect, Game};
use crate::mines::rules::{Mark, Move, Status, Tile};

/// As many cells as anyone can listen to.
const CELLS_READ_OUT: usize = 8;

impl Text {
    /// A cell's name, to which a screen reader adds the row and the column. Most names need no
    /// allocation, which would slow a flood of 10,000 cells.
    pub fn look(self, look: Look) -> AttrValue {
        let face = match look.face {
            Face::Covered | Face::Pressed => self.covered(),
            Face::Flag => self.flag(),
            Face::Question => self.question(),
            Face::Open(0) | Face::Revealed(0) => self.empty(),
            Face::Open(count) | Face::Revealed(count) => digit(count),
            Face::WrongFlag(_) => self.wrong_flag(),
            Face::Mine | Face::FlaggedMine => self.mine(),
            Face::Exploded => self.exploded(),
        };
        let remark = match (look.annotation, look.risk) {
            (None, None) if matches!(look.face, Face::Revealed(_)) => self.unopened().to_owned(),
            (None, None) => return face.into(),
            (Some(Annotation::Start), _) => self.start_here().to_owned(),
            (Some(Annotation::Safe), _) | (_, Some(Risk::Safe)) => self.safe().to_owned(),
            (Some(Annotation::Mine), _) | (_, Some(Risk::Mine)) => self.mine().to_owned(),
            (_, Some(Risk::Percent(percent))) => format!("{percent}%"),
            (Some(_), None) => self.highlighted().to_owned(),
        };
        format!("{face}, {remark}").into()
    }

    /// Why the last click opened nothing, if a mark was in its way.
    pub fn blocked_click(self, game: &Game, turn: Turn) -> Option<String> {
        let click = game.last_click().filter(|click| click.effect == Effect::Nothing)?;
        let Tile::Covered(mark) = game.position().tiles()[click.cell] else { return None };
        let place = self.cell(turn.seen(click.cell));
        Some(match mark? {
            Mark::Flag => self.flag_blocks(place),
            Mark::Question => self.question_blocks(place),
        })
    }

    /// How to begin, until the game has begun.
    pub fn prompt(self, game: &Game, turn: Turn) -> Option<String> {
        if game.is_under_way() || game.status() != Status::Playing || game.ticket().is_some() {
            return None;
        }
        Some(match (game.position().layout(), game.start_cell()) {
            (None, _) => self.first_is_safe().to_owned(),
            (_, Some(cell)) => self.start_on_mark(self.cell(turn.seen(cell))),
            (_, None) => self.first_can_lose().to_owned(),
        })
    }

    /// A hint if one shows, or else why the last click was `blocked`, or else that click with any
    /// verdict on it, or else how to begin.
    pub fn announcement(
        self,
        game: &Game,
        hint: Option<&ShownHint>,
        blocked: Option<String>,
        verdict: Option<Verdict>,
        turn: Turn,
    ) -> String {
        let verdict = verdict.map(|verdict| self.verdict(verdict)).unwrap_or_default();
        hint.map(|hint| self.hint(hint))
            .or(blocked)
            .or_else(|| Some(self.sentences(&[&self.last_click(game, turn)?, &verdict])))
            .or_else(|| self.prompt(game, turn))
            .unwrap_or_default()
    }

    /// The cell of the last click, and what that did.
    fn last_click(self, game: &Game, turn: Turn) -> Option<String> {
        let click = game.last_click()?;
        let opened_itself = game.timeline().played().last() == Some(&Move::Open(click.cell));
        let effect = match click.effect {
            _ if game.status() != Status::Playing => {
                format!("{} ({})", self.ending(game), self.duration(game.time().elapsed(0)))
            }
            Effect::Nothing => self.unchanged().to_owned(),
            Effect::Marked => self.left(game.position().mines_left()),
            Effect::Opened(1) if opened_itself => String::new(),
            Effect::Opened(count) => self.opened(count),
        };
        let face = Face::from(game.position().tiles()[click.cell]);
        let cell = format!("{}: {}.", self.cell(turn.seen(click.cell)), self.look(face.into()));
        Some(self.sentences(&[&cell, &effect]))
    }

    /// A hint in one passage. A step of a proof also names the cells that the board outlines.
    pub fn hint(self, hint: &ShownHint) -> String {
        let step = hint.step().map(|step| self.step_in_full(hint, step));
        let advice = step.unwrap_or_else(|| self.advice(hint));
        self.sentences(&[&self.warning(hint).unwrap_or_default(), &advice])
    }

    /// What a hint says until it shows a proof.
    pub fn advice(self, hint: &ShownHint) -> String {
        let place = |cell| self.cell(hint.turn.seen(cell));
        match (&hint.advice, hint.stage, hint.clues()) {
            (Advice::Finished, ..) => self.only_mines().to_owned(),
            (Advice::Guess(guess), ..) => self.guess(*guess, hint.turn),
            (Advice::Safe(_), Stage::Whether, _) => self.safe_exists().to_owned(),
            (Advice::Safe(_), _, &[only]) => self.look_at_one(place(only)),
            (Advice::Safe(_), _, &[.., last]) => self.look_at(place(last)),
            (Advice::Safe(_), _, []) => self.look_at_count().to_owned(),
        }
    }

    fn step_in_full(self, hint: &ShownHint, step: &Step) -> String {
        let is_blank = step.reason == Reason::Satisfied { number: 0 };
        let groups = [
            (self.dashed(), &step.among),
            (self.mines(), &step.mines),
            (self.tally_safe(), &step.safe),
            (if is_blank { self.blank_cell() } else { self.numbers() }, &step.numbers),
        ];
        let named = groups.into_iter().filter(|(_, cells)| !cells.is_empty());
        named.fold(self.step(hint, step), |said, (name, cells)| {
            format!("{said} {name}: {}.", self.places(cells, hint.turn))
        })
    }

    fn places(self, cells: &[Cell], turn: Turn) -> String {
        let places = cells.iter().take(CELLS_READ_OUT).map(|&cell| self.cell(turn.seen(cell)));
        places.collect::<Vec<_>>().join("; ")
    }
}
