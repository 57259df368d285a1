//! Rectangular boards, and the cells and directions on them.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// A place on a board, counted from 0 at the top left. It is stored as `[row, column]`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "[u8; 2]", into = "[u8; 2]")]
pub struct Cell {
    /// From 0 at the top.
    pub row: u8,
    /// From 0 at the left.
    pub column: u8,
}

impl Cell {
    /// The cell in this row and column.
    pub const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }

    /// The number of king's moves between two cells.
    pub(crate) fn distance(self, other: Self) -> u8 {
        self.row.abs_diff(other.row).max(self.column.abs_diff(other.column))
    }
}

impl From<[u8; 2]> for Cell {
    fn from([row, column]: [u8; 2]) -> Self {
        Self { row, column }
    }
}

impl From<Cell> for [u8; 2] {
    fn from(cell: Cell) -> Self {
        [cell.row, cell.column]
    }
}

/// A step to one of the eight neighbouring cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Direction {
    /// The change of row: -1, 0 or 1.
    pub down: i8,
    /// The change of column: -1, 0 or 1.
    pub right: i8,
}

impl Direction {
    /// In reading order, so `ALL[i]` is the opposite of `ALL[7 - i]`.
    pub const ALL: [Self; 8] = [
        Self::new(-1, -1),
        Self::new(-1, 0),
        Self::new(-1, 1),
        Self::new(0, -1),
        Self::new(0, 1),
        Self::new(1, -1),
        Self::new(1, 0),
        Self::new(1, 1),
    ];

    pub(crate) const fn new(down: i8, right: i8) -> Self {
        Self { down, right }
    }
}

/// The extent of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Size {
    /// The number of columns.
    pub width: u8,
    /// The number of rows.
    pub height: u8,
}

impl Size {
    /// A board of `width` columns and `height` rows.
    pub const fn new(width: u8, height: u8) -> Self {
        Self { width, height }
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Whether the cell is on the board.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row < self.height && cell.column < self.width
    }

    /// The cell's place in reading order.
    pub(crate) const fn index(self, cell: Cell) -> usize {
        cell.row as usize * self.width as usize + cell.column as usize
    }

    /// The cell at a place in reading order.
    pub(crate) const fn cell(self, index: usize) -> Cell {
        let width = self.width as usize;
        Cell::new((index / width) as u8, (index % width) as u8)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.area()).map(move |index| self.cell(index))
    }

    /// The next cell in a direction, or `None` at the edge.
    pub(crate) fn step(self, from: Cell, direction: Direction) -> Option<Cell> {
        let row = from.row.checked_add_signed(direction.down)?;
        let column = from.column.checked_add_signed(direction.right)?;
        Some(Cell::new(row, column)).filter(|&cell| self.contains(cell))
    }

    /// The cells beyond `from` in a direction, up to the edge.
    pub(crate) fn ray(
        self,
        from: Cell,
        direction: Direction,
    ) -> impl Iterator<Item = Cell> + Clone {
        std::iter::successors(self.step(from, direction), move |&cell| self.step(cell, direction))
    }

    /// The cells that touch `cell`, in reading order.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        Direction::ALL.into_iter().filter_map(move |direction| self.step(cell, direction))
    }
}

/// Why rows of symbols make no grid. Rows count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum GridError {
    /// There is no cell.
    Empty,
    /// There are too many rows or columns.
    TooLarge {
        /// The most that there may be of each.
        limit: u8,
    },
    /// A row is longer or shorter than the first.
    Ragged {
        /// The row at fault.
        row: u8,
        /// Its length.
        found: u8,
        /// The length of the first row.
        expected: u8,
    },
    /// A symbol stands for no value.
    Symbol {
        /// The row at fault.
        row: u8,
        /// Its first unknown symbol.
        symbol: char,
    },
}

impl std::error::Error for GridError {}

impl std::fmt::Display for GridError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match *self {
            Self::Empty => f.write_str("the board is empty"),
            Self::TooLarge { limit } => write!(f, "the board is larger than {limit}×{limit}"),
            Self::Ragged { row, found, expected } => {
                write!(f, "row {} has {found} cells, but the first has {expected}", row + 1)
            }
            Self::Symbol { row, symbol } => {
                write!(f, "row {} has the unknown symbol '{symbol}'", row + 1)
            }
        }
    }
}

/// A value for every cell of a board. Indexing it with a [`Cell`] that is off the board is a bug:
/// use [`Grid::get`] for a cell that may be.
///
/// ```
/// use parlour::common::{Cell, Grid, Size};
///
/// let grid = Grid::from_fn(Size::new(3, 2), |cell| cell.row * 10 + cell.column);
/// assert_eq!(grid[Cell::new(1, 2)], 12);
/// assert_eq!(grid.get(Cell::new(2, 0)), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked<T>")]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

#[derive(Deserialize)]
struct Unchecked<T> {
    size: Size,
    values: Vec<T>,
}

impl<T> TryFrom<Unchecked<T>> for Grid<T> {
    type Error = &'static str;

    fn try_from(grid: Unchecked<T>) -> Result<Self, Self::Error> {
        Self::from_values(grid.size, grid.values).ok_or("the cells don't fill the board")
    }
}

impl<T> Grid<T> {
    /// A grid with `value(cell)` in each cell. It is called in reading order.
    pub fn from_fn(size: Size, value: impl FnMut(Cell) -> T) -> Self {
        Self { size, values: size.cells().map(value).collect() }
    }

    /// A grid from values in reading order, if there is one for each cell and at least one cell.
    pub(crate) fn from_values(size: Size, values: Vec<T>) -> Option<Self> {
        (!values.is_empty() && values.len() == size.area()).then_some(Self { size, values })
    }

    /// Reads rows of one symbol a cell, at most `limit` cells each way.
    pub(crate) fn parse<'a>(
        rows: impl IntoIterator<Item = &'a str>,
        limit: u8,
        read: impl Fn(char) -> Option<T>,
    ) -> Result<Self, GridError> {
        let mut size = Size::new(0, 0);
        let mut values = Vec::new();
        for line in rows {
            let row = size.height;
            let found = u8::try_from(line.chars().count())
                .ok()
                .filter(|&found| found <= limit && row < limit)
                .ok_or(GridError::TooLarge { limit })?;
            if row > 0 && found != size.width {
                return Err(GridError::Ragged { row, found, expected: size.width });
            }
            for symbol in line.chars() {
                values.push(read(symbol).ok_or(GridError::Symbol { row, symbol })?);
            }
            size = Size::new(found, row + 1);
        }
        Self::from_values(size, values).ok_or(GridError::Empty)
    }

    /// The rows as symbols, joined by `separator`: the inverse of [`Grid::parse`].
    pub(crate) fn write(&self, separator: char, symbol: impl Fn(&T) -> char) -> String {
        let mut text = String::new();
        for row in self.rows() {
            text.extend(row.iter().map(&symbol));
            text.push(separator);
        }
        text.pop();
        text
    }

    /// The extent of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value in a cell, or `None` if the cell is off the board.
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.size.contains(cell).then(|| &self[cell])
    }

    /// The values in reading order.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(self.size.width.into())
    }

    /// Each cell with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> {
        self.size.cells().zip(&self.values)
    }

    pub(crate) fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, values: self.values.iter().map(change).collect() }
    }
}

impl<T: Clone> Grid<T> {
    /// A grid with the same value in every cell.
    pub fn filled(size: Size, value: T) -> Self {
        Self { size, values: vec![value; size.area()] }
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        debug_assert!(self.size.contains(cell));
        &self.values[self.size.index(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        debug_assert!(self.size.contains(cell));
        &mut self.values[self.size.index(cell)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn digits(text: &str) -> Result<Grid<u32>, GridError> {
        Grid::parse(text.split('/'), 3, |symbol| symbol.to_digit(10))
    }

    #[test]
    fn no_step_wraps_round_an_edge() {
        let around: Vec<_> = Size::new(3, 2).neighbours(Cell::new(0, 2)).collect();
        assert_eq!(around, [Cell::new(0, 1), Cell::new(1, 1), Cell::new(1, 2)]);
    }

    #[test]
    fn a_grid_is_written_as_it_was_read() {
        let grid = digits("012/345").unwrap();
        assert_eq!(grid[Cell::new(1, 0)], 3);
        assert_eq!(grid.write('/', |&n| char::from_digit(n, 10).unwrap()), "012/345");
    }

    #[test]
    fn bad_rows_are_refused_with_their_cause() {
        assert_eq!(digits(""), Err(GridError::Empty));
        assert_eq!(digits("01/0"), Err(GridError::Ragged { row: 1, found: 1, expected: 2 }));
        assert_eq!(digits("0/x"), Err(GridError::Symbol { row: 1, symbol: 'x' }));
        assert_eq!(digits("0000"), Err(GridError::TooLarge { limit: 3 }));
        assert_eq!(digits("0/0/0/0"), Err(GridError::TooLarge { limit: 3 }));
    }

    #[test]
    fn a_stored_grid_must_be_full() {
        let short = r#"{"size":{"width":2,"height":2},"values":[1,2,3]}"#;
        assert!(serde_json::from_str::<Grid<u8>>(short).is_err());
    }
}
