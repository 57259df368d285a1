//! A line of play that the player wants to know by heart, such as an opening.

use std::fmt;

use super::choice::Choice;
use super::exercise::{Exercise, Goal, Origin};
use super::spelling::{Squares, read_position, read_square, symbol, write_position};
use crate::common::{Cell, Rules, Timeline};
use crate::learn::practice;
use crate::reversi::coach::Mirror;
use crate::reversi::engine::is_classic;
use crate::reversi::link::ROUTE;
use crate::reversi::rules::{Colour, Position, Preset, Square, cell_name, parse_cells};

/// Of a longer line, only so many of the last moves are asked.
const LONGEST: usize = 20;

/// Its text is an OBF line, the moves and the player's colour: `…--- X f5d6c3 O`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LineCard {
    pub line: Timeline<Position>,
    colour: Colour,
}

impl LineCard {
    /// A card for the line up to its cursor, if that is on the standard board and has a move to ask.
    pub fn new(line: &Timeline<Position>, colour: Colour) -> Option<Self> {
        let skipped = line.cursor().saturating_sub(LONGEST);
        let start = line.positions().nth(skipped).filter(is_classic)?;
        let line = Timeline::replay(start, line.played()[skipped..].iter().copied()).ok()?;
        Some(Self { line, colour }).filter(|card| card.question().is_some())
    }

    pub fn read(text: &str) -> Option<Self> {
        let [board, turn, moves, colour] = Vec::from_iter(text.split(' '))[..] else { return None };
        let line = Timeline::replay(read_position(board, turn)?, parse_cells(moves)).ok()?;
        Self::new(&line, read_square(colour.parse().ok()?)?.colour()?)
    }

    pub fn for_practice(&self) -> practice::Card {
        let (game, position) = (ROUTE.to_owned(), self.to_string());
        practice::Card { game, position, lesson: None, fault: None, from: None }
    }

    /// A mirror image, of which 0 is the line itself. An opening keeps the standard start.
    pub fn image(&self, image: u8) -> Self {
        let start = self.line.start();
        let mirrors: Vec<Mirror> = match self.is_opening() {
            true => Mirror::symmetries_of(start.board()).collect(),
            false => Mirror::all(start.board().size()).collect(),
        };
        let others = mirrors.len() - 1;
        let mirror = mirrors[usize::from(image).checked_sub(1).map_or(0, |it| 1 + it % others)];
        let line = Timeline::replay(mirror.position(start), mirror.line(self.line.played()));
        Self { line: line.expect("an image is as legal as its line"), ..*self }
    }

    pub fn exercise(&self) -> Option<Exercise> {
        let (position, moves) = self.question()?;
        let choices = choices(&position, moves);
        let own =
            self.line.positions().zip(self.line.played()).skip(self.line.cursor() - moves.len());
        let turns = own.filter(|(before, _)| before.turn() == Some(self.colour)).count();
        let origin = Origin::Line { moves: Squares(moves.to_vec()) };
        Some(Exercise {
            goal: Goal::Best(turns as u8),
            origin,
            ..Exercise::new(&position, choices, &[])?
        })
    }

    fn is_opening(&self) -> bool {
        *self.line.start() == Preset::Classic.position()
    }

    /// The position in which the player is first asked, and the moves from there. A game's first
    /// move is never asked, since all four are alike.
    fn question(&self) -> Option<(Position, &[Cell])> {
        let moves = self.line.played();
        let turns = self.line.positions().enumerate().take(moves.len());
        let mut asked = turns.skip(usize::from(self.is_opening()));
        let (number, position) = asked.find(|(_, it)| it.turn() == Some(self.colour))?;
        Some((position, &moves[number..]))
    }
}

/// Every legal move, with the line's first. In a symmetric position its mirror image is right too.
fn choices(position: &Position, line: &[Cell]) -> Vec<Choice> {
    let mut all: Vec<Choice> = Vec::new();
    let images =
        Mirror::symmetries_of(position.board()).map(|it| following(position, &it.line(line)));
    let others = position.legal_moves().into_iter().map(|cell| Choice {
        line: Squares(vec![cell]),
        strays: true,
        ..Choice::default()
    });
    for choice in images.chain(others) {
        if all.iter().all(|earlier| earlier.cell() != choice.cell()) {
            all.push(choice);
        }
    }
    all
}

/// The line's first move, with the opponent's replies and then the player's next choices.
fn following(position: &Position, line: &[Cell]) -> Choice {
    let mut after = position.clone();
    let mut played = 0;
    while played < line.len() && (played == 0 || after.turn() != position.turn()) {
        after.play(&line[played]).expect("a card's line is legal");
        played += 1;
    }
    let (shown, rest) = line.split_at(played);
    let next = if rest.is_empty() { Vec::new() } else { choices(&after, rest) };
    Choice { line: Squares(shown.to_vec()), next, ..Choice::default() }
}

impl fmt::Display for LineCard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves: String = self.line.played().iter().copied().map(cell_name).collect();
        let colour = symbol(Square::Stone(self.colour));
        write!(f, "{} {moves} {colour}", write_position(self.line.start()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::learn::{Exercise as _, Mark};
    use crate::reversi::openings::Opening;

    const VERSION_1: &str =
        "---------------------------OX------XO--------------------------- X f5d6c3d3c4 O";

    fn card(moves: &str, colour: Colour) -> Option<LineCard> {
        LineCard::new(
            &Timeline::replay(Preset::Classic.position(), parse_cells(moves)).unwrap(),
            colour,
        )
    }

    fn marks(card: &LineCard, tries: &str) -> Vec<Option<Mark>> {
        let (exercise, tries) = (card.exercise().unwrap(), Vec::from_iter(parse_cells(tries)));
        (0..tries.len()).map(|index| exercise.mark(&tries[..index], &tries[index])).collect()
    }

    #[test]
    fn only_the_lines_own_moves_are_right() {
        let tiger = LineCard::read(VERSION_1).unwrap();
        assert_eq!(card("f5d6c3d3c4", Colour::WHITE).unwrap().to_string(), VERSION_1);
        assert_eq!(marks(&tiger, "d6d3"), [Some(Mark::Right), Some(Mark::Solved)]);
        assert_eq!(marks(&tiger, "d6f4"), [Some(Mark::Right), Some(Mark::Wrong)]);
        assert_eq!(marks(&tiger, "a1"), [None]);
    }

    #[test]
    fn a_mirror_image_of_the_move_is_right_where_the_position_is_symmetric() {
        let cow = card("f5f6e6f4e3d6", Colour::WHITE).unwrap();
        assert_eq!(marks(&cow, "f6f4d6").pop(), Some(Some(Mark::Solved)));
        assert_eq!(marks(&cow, "f6d6f4").pop(), Some(Some(Mark::Solved)));
    }

    #[test]
    fn every_opening_can_be_played_through_in_each_image_and_keeps_its_name() {
        for (opening, image) in Opening::all().zip((0..8).cycle()) {
            let card = LineCard::new(&opening.timeline(), Colour::WHITE).unwrap().image(image);
            assert_eq!(card.line.played() == opening.timeline().played(), image == 0);
            let (exercise, mut found) = (card.exercise().unwrap(), Vec::new());
            for _ in 0..card.line.cursor() / 2 {
                found.push(exercise.answer(&found).unwrap());
            }
            assert_eq!(Opening::reached(&exercise.start(), &exercise.line(&found)), Some(opening));
        }
    }

    #[test]
    fn a_card_needs_a_move_to_ask_and_has_twenty_at_most() {
        assert_eq!(card("f5d6", Colour::BLACK), None);
        let long = card("f5d6c3d3c4f4c5b3c2e3d2c6b4a3g3f3e6g4b5e1d1c1d7h3", Colour::BLACK).unwrap();
        assert_eq!(long.line.cursor(), LONGEST);
        assert_eq!(LineCard::read(&long.to_string()), Some(long));
    }
}
