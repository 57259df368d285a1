//! The openings of the standard board: their names, the book, and those that a game can start from.
//!
//! A name belongs to a position, so it is found in any mirror image and by any order of moves.

pub(crate) mod book;
mod given;
mod named;

use std::sync::LazyLock;

pub(crate) use self::given::Given;
use self::named::NAMED;
use super::coach::Mirror;
use super::rules::{Colour, Position, Preset, Square, parse_cells};
use crate::common::{Cell, Rules, Size, Timeline};
use crate::text::Language;

const SIZE: Size = Size::new(8, 8);

/// With more stones than this the opening is over, and no position has a name.
const MOST_STONES: usize = 28;

/// Its moves as a link spells them, and its name in each of [`Language::ALL`].
#[derive(Debug, PartialEq)]
pub(crate) struct Opening(&'static str, [&'static str; 3]);

impl Opening {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        NAMED.iter()
    }

    pub fn name(&self, language: Language) -> &'static str {
        self.1[language as usize]
    }

    /// Its moves, played from the standard start.
    pub fn timeline(&self) -> Timeline<Position> {
        play_out(self.0)
    }

    /// The last named position that a game reached.
    pub fn reached(start: &Position, moves: &[Cell]) -> Option<&'static Self> {
        let mut position = start.clone();
        let mut last = Self::at(&position);
        for cell in moves {
            if !is_early(&position) || position.play(cell).is_err() {
                break;
            }
            last = Self::at(&position).or(last);
        }
        last
    }

    /// The same, for as long as the game is still in its opening.
    pub fn in_play(start: &Position, moves: &[Cell]) -> Option<&'static Self> {
        (stones(start) + moves.len() <= MOST_STONES).then(|| Self::reached(start, moves))?
    }

    /// The name of this very position.
    pub fn at(position: &Position) -> Option<&'static Self> {
        static KEYS: LazyLock<Vec<Option<Key>>> =
            LazyLock::new(|| NAMED.iter().map(|it| key(it.timeline().position())).collect());
        let wanted = Some(key(position)?);
        KEYS.iter().position(|key| *key == wanted).map(|index| &NAMED[index])
    }
}

fn play_out(moves: &str) -> Timeline<Position> {
    Timeline::replay(Preset::Classic.position(), parse_cells(moves)).expect("a test plays each")
}

/// Black's stones, White's, and whose turn it is.
type Key = (u64, u64, Colour);

/// What a position has in common with its mirror images, and with no other.
fn key(position: &Position) -> Option<Key> {
    let turn = position.turn().filter(|_| is_early(position))?;
    let image = |mirror: Mirror| {
        let squares = mirror.board(position.board());
        let bits = |colour| {
            let is_own = squares.values().iter().map(move |&it| it == Square::Stone(colour));
            is_own.fold(0, |bits, is_own| bits << 1 | u64::from(is_own))
        };
        (bits(Colour::BLACK), bits(Colour::WHITE), turn)
    };
    Mirror::all(SIZE).map(image).min()
}

/// Whether it is early in a game on the standard board.
fn is_early(position: &Position) -> bool {
    let is_standard = position.board().size() == SIZE
        && position.colours() == 2
        && position.count(Square::Hole) == 0;
    is_standard && stones(position) <= MOST_STONES
}

fn stones(position: &Position) -> usize {
    Colour::first(position.colours()).map(|colour| position.count(Square::Stone(colour))).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::Params;
    use crate::reversi::link;

    fn named(
        query: &str,
        find: fn(&Position, &[Cell]) -> Option<&'static Opening>,
    ) -> Option<&'static str> {
        let game = link::read(&Params::parse(query)).unwrap();
        find(game.timeline().start(), game.timeline().played()).map(|it| it.name(Language::English))
    }

    #[test]
    fn every_opening_is_found_in_each_mirror_image() {
        assert!(NAMED.len() >= 60);
        for opening in Opening::all() {
            let timeline = opening.timeline();
            assert_eq!(timeline.cursor() * 2, opening.0.len());
            for mirror in Mirror::all(SIZE) {
                let (start, moves) =
                    (mirror.position(timeline.start()), mirror.line(timeline.played()));
                assert_eq!(Opening::in_play(&start, &moves), Some(opening));
            }
        }
    }

    #[test]
    fn another_order_of_moves_has_the_same_name() {
        for moves in ["f5d6c3d3c4", "e6f4c3c4d3", "f5d6c4d3c3"] {
            assert_eq!(named(&format!("moves={moves}"), Opening::reached), Some("Tiger"));
        }
        let tiger = Opening::all().find(|it| it.0 == "f5d6c3d3c4").unwrap();
        assert_eq!(Language::ALL.map(|it| tiger.name(it)), ["Tiger", "虎定石", "호랑이"]);
    }

    #[test]
    fn a_game_keeps_its_last_name_but_is_not_in_its_opening_for_ever() {
        let game = "moves=f5d6c3d3c4f4c5b3c2e3d2c6b4a3g3f3e6g4b5e1d1c1d7h3";
        assert_eq!(named(game, Opening::in_play), Some("Rose-Bill"));
        assert_eq!(named(&format!("{game}e2"), Opening::in_play), None);
        assert_eq!(named(&format!("{game}e2"), Opening::reached), Some("Rose-Bill"));
    }

    #[test]
    fn the_first_move_and_other_boards_have_no_name() {
        let holed = "_......./......../......../...10.../...01.../......../......../........";
        for query in [
            "moves=f5",
            &format!("board={holed}&moves=f5d6"),
            "board=..../.10./.01./....&moves=d3b4",
        ] {
            assert_eq!(named(query, Opening::reached), None, "{query}");
        }
    }
}
