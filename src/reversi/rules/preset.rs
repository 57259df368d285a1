//! The boards that come with the game.

use super::{Colour, Position, parse_board};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Preset {
    Classic,
    Small,
    Grand,
    Octagon,
    Cross,
    Pillars,
    Trio,
    Diamond,
    Quartet,
    Courtyard,
}

impl Preset {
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
