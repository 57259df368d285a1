//! What the coach draws on the board.

use yew::prelude::*;

use super::text::Text;
use crate::common::{Cell, Rules};
use crate::reversi::coach::{Explanation, Score};
use crate::reversi::rules::Position;

#[derive(Clone, PartialEq)]
pub(super) struct Note {
    pub cell: Cell,
    class: String,
    text: String,
    /// What it adds to the square's accessible name.
    pub label: String,
}

impl Note {
    fn new(cell: Cell, class: &str, text: String, label: String) -> Self {
        Self { cell, class: ["reversi-note ", class].concat(), text, label }
    }

    pub fn draw(&self) -> Html {
        html! { <span class={self.class.clone()}>{ &self.text }</span> }
    }

    pub fn best(text: Text, cell: Cell) -> Self {
        Self::new(cell, "best", String::new(), text.best_move().to_owned())
    }

    pub fn score(text: Text, score: &Score) -> Self {
        let class = match (score.exact, score.rank) {
            (true, 1) => "score exact top",
            (true, _) => "score exact",
            (false, 1) => "score top",
            (false, _) => "score",
        };
        let figure = score.discs.map_or_else(|| format!("#{}", score.rank), signed);
        Self::new(score.cell, class, figure, text.score(score))
    }

    /// Faint numbered stones for a line of play. A square is played only once, so none collide.
    pub fn line(text: Text, position: &Position, line: &[Cell]) -> Vec<Self> {
        let mut position = position.clone();
        let step = |(number, cell): (usize, &Cell)| {
            let colour = position.turn()?;
            position.play(cell).ok()?;
            let class = format!("step colour-{}", colour.index());
            Some(Self::new(
                *cell,
                &class,
                number.to_string(),
                text.step(number, text.colour(colour)),
            ))
        };
        (1..).zip(line).map_while(step).collect()
    }

    /// The squares that a reason is about.
    pub fn marks(text: Text, explanation: &Explanation) -> Vec<Self> {
        let mark = |&cell| Self::new(cell, "mark", String::new(), text.marked().to_owned());
        explanation.marks.iter().map(mark).collect()
    }
}

/// A lead with its sign: +4, 0 or −4.
pub(super) fn signed(lead: i32) -> String {
    let sign = ["−", "", "+"][(lead.signum() + 1) as usize];
    format!("{sign}{}", lead.unsigned_abs())
}
