//! A position, and the moves to find in it.

use serde::{Deserialize, Deserializer, Serialize, de};

use super::Lesson;
use super::choice::{Choice, Focus};
use super::spelling::{Rows, Squares};
use crate::common::{Cell, Rules};
use crate::learn::{self, Lesson as _, Mark};
use crate::reversi::coach::{Explanation, Line};
use crate::reversi::engine::ScoredMove;
use crate::reversi::rules::{Colour, Position, Square};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Exercise {
    pub board: Rows,
    /// The player's colour, which is to move.
    #[serde(default = "black", deserialize_with = "black_or_white")]
    pub colour: Colour,
    #[serde(default)]
    pub goal: Goal,
    /// The squares that the question speaks of.
    #[serde(default)]
    pub marks: Squares,
    /// The squares that a lesson speaks of once it is solved.
    #[serde(default)]
    pub then_marks: Squares,
    /// Whether the losses are those of perfect play, and no estimates.
    #[serde(default)]
    pub exact: bool,
    /// Every legal move, the best first, if the goal is [`Goal::Best`].
    #[serde(default)]
    pub choices: Vec<Choice>,
    #[serde(default)]
    pub origin: Origin,
}

fn black() -> Colour {
    Colour::BLACK
}

fn black_or_white<'de, D: Deserializer<'de>>(from: D) -> Result<Colour, D::Error> {
    let colour = Some(Colour::deserialize(from)?).filter(|&colour| colour <= Colour::WHITE);
    colour.ok_or_else(|| de::Error::custom("the colour is 0 for black or 1 for white"))
}

/// What makes a move right. All but the first are for learning the rules, and need no engine.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Goal {
    /// Good moves, for this many turns or until the game ends.
    Best(u8),
    AnyMove,
    /// Any move, with no markers to show where they are.
    Unaided,
    MostFlips,
    ForcePass,
}

impl Default for Goal {
    fn default() -> Self {
        Self::Best(1)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Origin {
    #[default]
    Lesson,
    /// With the name of its lesson.
    Drill(String),
    /// The player's own game, in which they played this.
    Card { played: Cell },
    /// A line that the player has added to Practice, from the exercise's start.
    Line { moves: Squares },
}

impl Exercise {
    pub(super) fn new(
        position: &Position,
        choices: Vec<Choice>,
        scores: &[ScoredMove],
    ) -> Option<Self> {
        Some(Self {
            board: Rows(position.board().clone()),
            colour: position.turn()?,
            goal: Goal::default(),
            marks: Squares::default(),
            then_marks: Squares::default(),
            exact: scores.iter().all(|scored| scored.exact),
            choices,
            origin: Origin::default(),
        })
    }

    /// `blame` is of the tempting move, and `praise` of the best. It makes no search.
    pub fn of_drill(
        lesson: Lesson,
        position: &Position,
        scores: &[ScoredMove],
        [blame, praise]: [Explanation; 2],
    ) -> Option<Self> {
        let follow = |scored: &ScoredMove| Line::play(position, &scored.line);
        let mut choices = Choice::all(position, scores, Focus::Lesson(lesson), follow)?;
        for explanation in [blame, praise] {
            let cell = explanation.line.first().copied();
            choices.iter_mut().find(|choice| choice.cell() == cell)?.explain(explanation);
        }
        let origin = Origin::Drill(lesson.name().to_owned());
        Some(Self { origin, ..Self::new(position, choices, scores)? })
    }

    pub fn start(&self) -> Position {
        let (board, colour) = (self.board.0.clone(), self.colour);
        Position::new(board, 2, colour).expect("an exercise has black and white alone")
    }

    /// The position after as much of a line as is legal.
    pub fn after(&self, line: &[Cell]) -> Position {
        let mut position = self.start();
        let _ = line.iter().try_for_each(|cell| position.play(cell));
        position
    }

    /// The choices that some of the player's moves make, one after another.
    pub fn path(&self, moves: &[Cell]) -> Vec<&Choice> {
        let mut choices = &self.choices;
        let chosen = moves.iter().map_while(|&cell| {
            let choice = choices.iter().find(|choice| choice.cell() == Some(cell))?;
            choices = &choice.next;
            Some(choice)
        });
        chosen.collect()
    }

    /// The play that the player's moves lead to, with the opponent's among them.
    pub fn line(&self, moves: &[Cell]) -> Vec<Cell> {
        match self.goal {
            Goal::Best(_) => self.path(moves).iter().flat_map(|it| it.line.to_vec()).collect(),
            _ => moves.to_vec(),
        }
    }

    /// Whether a move meets a goal of the rules lesson.
    fn meets_goal(&self, cell: Cell) -> bool {
        let start = self.start();
        let flips = |cell| start.flips(cell, self.colour).count();
        flips(cell) > 0
            && match self.goal {
                Goal::MostFlips => start.legal_moves().iter().all(|&it| flips(it) <= flips(cell)),
                Goal::ForcePass => self.after(&[cell]).turn() == Some(self.colour),
                Goal::Best(_) | Goal::AnyMove | Goal::Unaided => true,
            }
    }
}

impl learn::Exercise for Exercise {
    type Move = Cell;

    fn mark(&self, found: &[Cell], &tried: &Cell) -> Option<Mark> {
        if !matches!(self.goal, Goal::Best(_)) {
            let mark = if self.meets_goal(tried) { Mark::Solved } else { Mark::Wrong };
            return (self.board.0.get(tried) == Some(&Square::Empty)).then_some(mark);
        }
        let choice = *self.path(&[found, &[tried]].concat()).get(found.len())?;
        Some(match choice {
            _ if !choice.is_right() => Mark::Wrong,
            _ if choice.next.is_empty() => Mark::Solved,
            _ => Mark::Right,
        })
    }

    fn answer(&self, found: &[Cell]) -> Option<Cell> {
        if !matches!(self.goal, Goal::Best(_)) {
            return self.start().legal_moves().into_iter().find(|&cell| self.meets_goal(cell));
        }
        self.path(found).last().map_or(&self.choices, |choice| &choice.next).first()?.cell()
    }
}
