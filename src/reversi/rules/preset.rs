//! The boards that come with the game.

use super::{Colour, Position, parse_board};

/// A board that comes with the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Preset {
    /// The standard 8×8 board.
    Classic,
    /// 6×6.
    Small,
    /// 10×10.
    Grand,
    /// 10×10, with the corners cut off.
    Octagon,
    /// 10×10, less four squares at each corner.
    Cross,
    /// 8×8, with four holes.
    Pillars,
    /// 9×9, for three colours.
    Trio,
    /// 11×11 with the corners cut off, for three colours.
    Diamond,
    /// 10×10, for four colours.
    Quartet,
    /// 12×12 with holes, for four colours.
    Courtyard,
}

impl Preset {
    /// Every preset, in the order of the menu.
    pub const ALL: [Self; 10] = [
        Self::Classic,
        Self::Small,
        Self::Grand,
        Self::Octagon,
        Self::Cross,
        Self::Pillars,
        Self::Trio,
        Self::Diamond,
        Self::Quartet,
        Self::Courtyard,
    ];

    /// The preset that a game starts on, if it is one.
    pub(crate) fn of(start: &Position) -> Option<Self> {
        Self::ALL.into_iter().find(|preset| preset.position().board() == start.board())
    }

    /// The start of a game on this board, with Black to move.
    pub fn position(self) -> Position {
        let board = parse_board(self.rows()).expect("a preset is a board");
        let colours = Position::colours_needed(&board);
        Position::new(board, colours, Colour::BLACK).expect("a preset has a seat for each colour")
    }

    #[rustfmt::skip]
    fn rows(self) -> &'static str {
        match self {
            Self::Classic => "\
                ......../\
                ......../\
                ......../\
                ...10.../\
                ...01.../\
                ......../\
                ......../\
                ........",
            Self::Small => "\
                ....../\
                ....../\
                ..10../\
                ..01../\
                ....../\
                ......",
            Self::Grand => "\
                ........../\
                ........../\
                ........../\
                ........../\
                ....10..../\
                ....01..../\
                ........../\
                ........../\
                ........../\
                ..........",
            Self::Octagon => "\
                __......__/\
                _........_/\
                ........../\
                ........../\
                ....10..../\
                ....01..../\
                ........../\
                ........../\
                _........_/\
                __......__",
            Self::Cross => "\
                __......__/\
                __......__/\
                ........../\
                ........../\
                ....10..../\
                ....01..../\
                ........../\
                ........../\
                __......__/\
                __......__",
            Self::Pillars => "\
                ......../\
                ._...._./\
                ......../\
                ...10.../\
                ...01.../\
                ......../\
                ._...._./\
                ........",
            Self::Trio => "\
                ........./\
                ........./\
                ........./\
                ...012.../\
                ...201.../\
                ...120.../\
                ........./\
                ........./\
                .........",
            Self::Diamond => "\
                ___.....___/\
                __.......__/\
                _........._/\
                .........../\
                ....012..../\
                ....201..../\
                ....120..../\
                .........../\
                _........._/\
                __.......__/\
                ___.....___",
            Self::Quartet => "\
                ........../\
                ........../\
                ........../\
                ...2323.../\
                ...1010.../\
                ...2323.../\
                ...1010.../\
                ........../\
                ........../\
                ..........",
            Self::Courtyard => "\
                _.........._/\
                ............/\
                .._......_../\
                ............/\
                ....2323..../\
                ....1010..../\
                ....2323..../\
                ....1010..../\
                ............/\
                .._......_../\
                ............/\
                _.........._",
        }
    }
}
