//! The moves of a game, and the passes between them.

use crate::common::{Cell, Timeline};
use crate::reversi::rules::{Colour, Position};

/// A move that has been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// Who played it.
    pub colour: Colour,
    /// Where.
    pub cell: Cell,
    /// How many stones it turned.
    pub flips: usize,
}

impl Move {
    /// The move at `cell` of the colour to move.
    pub(super) fn new(before: &Position, cell: Cell) -> Option<Self> {
        let colour = before.turn()?;
        Some(Self { colour, cell, flips: before.flips(cell, colour).count() })
    }

    pub(super) fn all(timeline: &Timeline<Position>) -> Vec<Self> {
        let moves = timeline.moves().iter().zip(timeline.positions());
        moves.filter_map(|(&cell, before)| Self::new(&before, cell)).collect()
    }
}

/// What one colour did in one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    /// The game began after its turn, or has not come to it.
    None,
    Pass,
    /// It played the move with this index.
    Move(usize, Cell),
}

/// The moves as a table, with a row for each round and a column for each colour. `next` is the
/// colour to move after them, which shows who has passed since the last.
pub(crate) fn rounds(start: &Position, moves: &[Move], next: Option<Colour>) -> Vec<Vec<Turn>> {
    let colours = start.colours();
    let pass_until = |turns: &mut Vec<Turn>, colour: Colour| {
        while turns.len() % colours != colour.index() % colours {
            turns.push(Turn::Pass);
        }
    };
    let mut turns = vec![Turn::None; start.due().index()];
    for (index, played) in moves.iter().enumerate() {
        pass_until(&mut turns, played.colour);
        turns.push(Turn::Move(index, played.cell));
    }
    if let Some(next) = next {
        pass_until(&mut turns, next);
    }
    if turns.iter().all(|&turn| turn == Turn::None) {
        return Vec::new();
    }
    turns.resize(turns.len().next_multiple_of(colours), Turn::None);
    turns.chunks(colours).map(<[Turn]>::to_vec).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::Params;
    use crate::reversi::link;
    use crate::reversi::rules::cell_name;

    fn table(query: &str) -> Vec<String> {
        let game = link::read(&Params::parse(query)).unwrap();
        let name = |turn: &Turn| match *turn {
            Turn::None => "-".to_owned(),
            Turn::Pass => "pass".to_owned(),
            Turn::Move(_, cell) => cell_name(cell),
        };
        let rounds = rounds(game.timeline().start(), game.played(), game.position().turn());
        rounds.iter().map(|round| round.iter().map(name).collect::<Vec<_>>().join(" ")).collect()
    }

    #[test]
    fn each_colour_keeps_its_column_through_passes() {
        assert_eq!(table("moves=f5d6c3"), ["f5 d6", "c3 -"]);
        assert_eq!(table("board=01./.../01.&moves=c1"), ["c1 pass"]);
        assert_eq!(table("board=01./.../01.&moves=c1c3"), ["c1 pass", "c3 -"]);
        assert_eq!(table("turn=1&moves=f4"), ["- f4"]);
    }

    #[test]
    fn before_the_first_move_there_is_no_round_unless_someone_passed() {
        assert!(table("turn=1").is_empty());
        assert_eq!(table("board=10."), ["pass -"]);
    }
}
