//! Links to PTTACG's calculator, which Llamasweeper uses too: `?b=SIZE&m=MINES`.
//!
//! `b` is a level from 1 to 3, or the width and the height in halves of equal length. `m` has five
//! cells to a base-32 digit, in reading order from the highest bit.

use super::error::checked_size;
use super::{Content, ReadError};
use crate::common::{Grid, GridError, Size};
use crate::mines::rules::{Field, FieldError, Layout};

/// The first link in the text. A mail program may have wrapped it.
pub(super) fn read(lines: &[&str]) -> Option<Result<Content, ReadError>> {
    lines.iter().enumerate().find_map(|(index, line)| {
        let (size, mines) = (parameter(line, "b")?, parameter(line, "m")?);
        Some(read_size(size).and_then(|size| decode(size, mines, &lines[index + 1..])))
    })
}

fn parameter<'a>(line: &'a str, name: &str) -> Option<&'a str> {
    // A `;` ends `&amp;`.
    let mut pairs = line.split(['?', '&', ';', '#', ' ']).filter_map(|pair| pair.split_once('='));
    let (_, value) = pairs.find(|(key, _)| key.eq_ignore_ascii_case(name))?;
    value.split(|symbol: char| !symbol.is_alphanumeric()).next()
}

fn read_size(text: &str) -> Result<Size, ReadError> {
    match text {
        "1" => Ok(Field::BEGINNER.size()),
        "2" => Ok(Field::INTERMEDIATE.size()),
        "3" => Ok(Field::EXPERT.size()),
        _ => {
            let halves = text.split_at_checked(text.len() / 2).filter(|(a, b)| a.len() == b.len());
            let sides = halves.and_then(|(a, b)| a.parse().ok().zip(b.parse().ok()));
            let (width, height) = sides.ok_or(FieldError::Size)?;
            checked_size(width, height)
        }
    }
}

fn decode(size: Size, mines: &str, below: &[&str]) -> Result<Content, ReadError> {
    let expected = size.area().div_ceil(5);
    let mut text = mines.to_owned();
    for line in below.iter().take_while(|line| line.chars().all(|digit| digit.is_digit(32))) {
        if text.len() < expected {
            text += line;
        }
    }
    let value = |(at, symbol): (usize, char)| {
        let row = (5 * at / usize::from(size.width)).min(usize::from(size.height) - 1) as u8;
        symbol.to_digit(32).ok_or(GridError::Symbol { row, symbol })
    };
    let digits = text.chars().enumerate().map(value).collect::<Result<Vec<u32>, _>>()?;
    ReadError::check_digits(digits.len(), expected)?;
    let is_mine = |index: usize| digits[index / 5] & (16 >> (index % 5)) != 0;
    Ok(Content::Board(Layout::new(Grid::from_fn(size, |cell| is_mine(size.index(cell)))), None))
}
