//! The ways in which programs and people spell a square and a side.

use crate::reversi::rules::{Colour, Square};

const SIDES: [(Colour, &[&str]); 2] = [
    (Colour::BLACK, &["black", "黒", "흑", "x", "*", "b", "●"]),
    (Colour::WHITE, &["white", "白", "백", "o", "w", "○"]),
];

pub(super) fn square(symbol: char) -> Option<Square> {
    match symbol {
        'X' | 'x' | '*' | 'B' | 'b' | '●' | '⚫' => Some(Square::Stone(Colour::BLACK)),
        'O' | 'o' | 'W' | 'w' | '○' | '◯' | '⚪' => Some(Square::Stone(Colour::WHITE)),
        '-' | '.' | '·' | '・' | '□' => Some(Square::Empty),
        _ => None,
    }
}

/// The side that is spelled at the front of some text, and the rest.
pub(super) fn split_side(text: &str) -> Option<(Colour, &str)> {
    SIDES.iter().find_map(|&(colour, names)| {
        let rest = names.iter().find_map(|name| {
            let (head, rest) = text.split_at_checked(name.len())?;
            head.eq_ignore_ascii_case(name).then_some(rest)
        });
        Some((colour, rest?))
    })
}

pub(super) fn side(word: &str) -> Option<Colour> {
    split_side(word).filter(|(_, rest)| rest.is_empty()).map(|(colour, _)| colour)
}

/// A square with this symbol for Black, and the usual ones for the rest.
pub(super) fn write(square: Square, black: char) -> char {
    match square {
        Square::Stone(Colour::BLACK) => black,
        Square::Stone(_) => 'O',
        Square::Empty => '-',
        Square::Hole => '_',
    }
}
