//! A small board in mid-game, as lessons and cards spell it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::common::{Cell, Grid, GridError, Rules, Size};
use crate::mines::coach::Sight;
use crate::mines::rules::{FieldError, Layout, Mark, Move, Position, Tile};

/// As many cells as a thumb can tell apart across a phone.
pub(super) const LONGEST_SIDE: u8 = 11;

/// A whole board, on which every flag is right. A digit is an open cell, `.` a covered safe one,
/// `*` a covered mine and `F` a flagged one. It is stored as a list of such rows, and written as
/// one text with `/` between them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub(crate) struct Diagram {
    position: Position,
    symbols: Grid<char>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DiagramError {
    Grid(GridError),
    Field(FieldError),
    /// A wrong number, a wrong flag, or a covered cell that a zero would have opened.
    Tile(Cell),
}

impl Diagram {
    pub fn new(layout: Layout, tiles: &Grid<Tile>) -> Result<Self, DiagramError> {
        let field = layout.field().map_err(DiagramError::Field)?;
        let size = field.size();
        if size.width.max(size.height) > LONGEST_SIDE {
            return Err(DiagramError::Grid(GridError::TooLarge { limit: LONGEST_SIDE }));
        }
        let moves = tiles.iter().filter_map(|(cell, &tile)| match (tile, layout.is_mine(cell)) {
            (Tile::Open(_), false) => Some(Move::Open(cell)),
            (Tile::FLAG, true) => Some(Move::Mark(cell, Some(Mark::Flag))),
            _ => None,
        });
        let mut position = Position::new(field);
        for step in [Move::Lay(layout.clone().into())].into_iter().chain(moves) {
            // A flood has opened some of these cells already.
            let _ = position.play(&step);
        }
        if let Some(cell) = size.cells().find(|&cell| position.tiles()[cell] != tiles[cell]) {
            return Err(DiagramError::Tile(cell));
        }
        let symbols = Grid::from_fn(size, |cell| match tiles[cell] {
            Tile::Open(number) => char::from(b'0' + number),
            Tile::FLAG => 'F',
            _ if layout.is_mine(cell) => '*',
            _ => '.',
        });
        Ok(Self { position, symbols })
    }

    fn from_symbols(symbols: &Grid<char>) -> Result<Self, DiagramError> {
        let tiles = symbols.map(|&symbol| match symbol.to_digit(9) {
            Some(number) => Tile::Open(number as u8),
            None if symbol == 'F' => Tile::FLAG,
            None => Tile::BLANK,
        });
        Self::new(Layout::new(symbols.map(|symbol| matches!(symbol, '*' | 'F'))), &tiles)
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn sight(&self) -> Sight {
        Sight::of(&self.position)
    }

    /// One of its eight mirror images, of which 0 is itself.
    pub fn image(&self, image: u8) -> Self {
        let [flips_columns, flips_rows, transposes] = [1, 2, 4].map(|bit| image & bit != 0);
        let Size { width, height } = self.symbols.size();
        let size = if transposes { Size::new(height, width) } else { Size::new(width, height) };
        let symbols = Grid::from_fn(size, |Cell { row, column }| {
            let (row, column) = if transposes { (column, row) } else { (row, column) };
            let row = if flips_rows { height - 1 - row } else { row };
            let column = if flips_columns { width - 1 - column } else { column };
            self.symbols[Cell::new(row, column)]
        });
        Self::from_symbols(&symbols).expect("a mirror changes no number")
    }
}

impl FromStr for Diagram {
    type Err = DiagramError;

    fn from_str(text: &str) -> Result<Self, DiagramError> {
        let read = |symbol| matches!(symbol, '0'..='8' | '.' | '*' | 'F').then_some(symbol);
        let symbols = Grid::parse(text.split('/'), LONGEST_SIDE, read);
        Self::from_symbols(&symbols.map_err(DiagramError::Grid)?)
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.symbols.write('/', |&symbol| symbol))
    }
}

impl TryFrom<Vec<String>> for Diagram {
    type Error = DiagramError;

    fn try_from(rows: Vec<String>) -> Result<Self, DiagramError> {
        rows.join("/").parse()
    }
}

impl From<Diagram> for Vec<String> {
    fn from(diagram: Diagram) -> Self {
        diagram.symbols.rows().map(String::from_iter).collect()
    }
}

impl fmt::Display for DiagramError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Grid(error) => error.fmt(f),
            Self::Field(error) => error.fmt(f),
            Self::Tile(Cell { row, column }) => {
                write!(f, "the cell at row {row}, column {column} doesn't fit the mines")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stored_position_has_eight_images() {
        let diagram: Diagram = "F.*/12.".parse().unwrap();
        let images = (0..8).map(|image| diagram.image(image).to_string());
        assert_eq!(
            images.collect::<Vec<_>>().join(" "),
            "F.*/12. *.F/.21 12./F.* .21/*.F F1/.2/*. *./.2/F1 1F/2./.* .*/2./1F"
        );
    }

    #[test]
    fn a_board_that_no_game_could_show_is_refused_with_the_cell_at_fault() {
        let read = |text: &str| text.parse::<Diagram>();
        assert_eq!(read("*./12"), Err(DiagramError::Tile(Cell::new(1, 1))));
        assert_eq!(read("*10."), Err(DiagramError::Tile(Cell::new(0, 3))));
        assert_eq!(read("00"), Err(DiagramError::Field(FieldError::Mines { most: 1 })));
    }
}
