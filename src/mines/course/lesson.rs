//! Minesweeper's lessons.

use crate::learn;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lesson {
    Rules,
    OneNumber,
    Chords,
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    KnownMines,
    CornersAndHoles,
    MineCount,
    FiftyFifty,
    Guessing,
}

impl learn::Lesson for Lesson {
    const ALL: &'static [Self] = &[
        Self::Rules,
        Self::OneNumber,
        Self::Chords,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::KnownMines,
        Self::CornersAndHoles,
        Self::MineCount,
        Self::FiftyFifty,
        Self::Guessing,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Rules => "rules",
            Self::OneNumber => "one-number",
            Self::Chords => "chords",
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
            Self::KnownMines => "known-mines",
            Self::CornersAndHoles => "corners-and-holes",
            Self::MineCount => "mine-count",
            Self::FiftyFifty => "fifty-fifty",
            Self::Guessing => "guessing",
        }
    }
}
