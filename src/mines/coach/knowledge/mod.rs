//! What is proven about a board.

mod deduce;

use super::sight::Sight;
use crate::common::{Cell, Direction, Size};
use crate::mines::rules::Tile;

/// An index into a board with a margin of two cells, so that steps need no check for the edge.
pub(super) type Spot = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum State {
    Unknown,
    /// Proven safe and still covered.
    Safe,
    Open,
    Mine,
    Margin,
}

/// The open number at this spot can't be met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Unmet(pub Spot);

#[derive(Clone, Copy)]
struct Square {
    state: State,
    /// For an open square, its number less the proven mines around it.
    need: i8,
    /// A bit for each unknown neighbour, in the order of [`Direction::ALL`].
    around: u8,
    awaits_pairing: bool,
}

#[derive(Clone)]
pub(super) struct Knowledge {
    size: Size,
    steps: [isize; 8],
    squares: Vec<Square>,
    unknown: usize,
    mines_left: i32,
    /// Cells proven safe that [`Knowledge::take_safe`] has not given out yet.
    newly_safe: Vec<Spot>,
    /// Numbers that changed since they were last looked at alone, and in pairs.
    singles: Vec<Spot>,
    pairs: Vec<Spot>,
}

impl Knowledge {
    pub fn covered(size: Size, mines: usize) -> Self {
        let (width, height) = (usize::from(size.width), usize::from(size.height));
        let stride = width + 2;
        let margin = Square { state: State::Margin, need: 0, around: 0, awaits_pairing: false };
        let mut known = Self {
            size,
            steps: Direction::ALL
                .map(|to| isize::from(to.down) * stride as isize + to.right as isize),
            squares: vec![margin; (height + 4) * stride + 2],
            unknown: size.area(),
            mines_left: mines as i32,
            newly_safe: Vec::new(),
            singles: Vec::new(),
            pairs: Vec::new(),
        };
        let unless = |at_edge: bool, lost: u8| if at_edge { !lost } else { u8::MAX };
        for row in 0..height {
            let vertical = unless(row == 0, 0b0000_0111) & unless(row + 1 == height, 0b1110_0000);
            for column in 0..width {
                let around = vertical
                    & unless(column == 0, 0b0010_1001)
                    & unless(column + 1 == width, 0b1001_0100);
                known.squares[(row + 2) * stride + column + 2] =
                    Square { state: State::Unknown, around, ..margin };
            }
        }
        known
    }

    /// The numbers as they are shown, with nothing deduced yet.
    pub fn of(sight: &Sight) -> Self {
        let mut known = Self::covered(sight.tiles.size(), sight.mines.into());
        for (cell, &tile) in sight.tiles.iter() {
            match tile {
                Tile::Open(number) => known.open(known.spot(cell), number),
                Tile::Exploded => known.settle(known.spot(cell), State::Mine),
                Tile::Covered(_) => {}
            }
        }
        known
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The distance from a spot to the one below it.
    pub fn stride(&self) -> usize {
        usize::from(self.size.width) + 2
    }

    /// One more than the last spot.
    pub fn extent(&self) -> usize {
        self.squares.len()
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        (usize::from(cell.row) + 2) * self.stride() + usize::from(cell.column) + 2
    }

    pub fn cell(&self, spot: Spot) -> Cell {
        Cell::new(((spot - 2) / self.stride() - 2) as u8, ((spot - 2) % self.stride()) as u8)
    }

    pub fn state(&self, spot: Spot) -> State {
        self.squares[spot].state
    }

    /// How many cells are neither open nor proven.
    pub fn unknown(&self) -> usize {
        self.unknown
    }

    /// How many mines are not proven. It is negative only in an impossible position.
    pub fn mines_left(&self) -> i32 {
        self.mines_left
    }

    /// How many mines an open number still needs among its unknown neighbours.
    pub fn need(&self, spot: Spot) -> i32 {
        self.squares[spot].need.into()
    }

    /// How many unknown neighbours a spot has.
    pub fn room(&self, spot: Spot) -> i32 {
        self.squares[spot].around.count_ones() as i32
    }

    pub fn neighbours(&self, spot: Spot) -> [Spot; 8] {
        self.steps.map(|step| spot.wrapping_add_signed(step))
    }

    pub fn unknown_around(&self, spot: Spot) -> impl Iterator<Item = Spot> + Clone {
        bits(self.squares[spot].around.into())
            .map(move |bit| spot.wrapping_add_signed(self.steps[bit]))
    }

    pub fn mines_around(&self, spot: Spot) -> u8 {
        self.neighbours(spot).iter().filter(|&&next| self.state(next) == State::Mine).count() as u8
    }

    pub fn spots(&self, state: State) -> impl Iterator<Item = Spot> + Clone {
        let squares = self.squares.iter().enumerate();
        squares.filter(move |(_, square)| square.state == state).map(|(spot, _)| spot)
    }

    /// Whether this is an open number with an unknown neighbour.
    pub fn is_clue(&self, spot: Spot) -> bool {
        self.squares[spot].state == State::Open && self.squares[spot].around != 0
    }

    pub fn clues(&self) -> Vec<Spot> {
        let mut clues = Vec::with_capacity(64);
        clues.extend((0..self.squares.len()).filter(|&spot| self.is_clue(spot)));
        clues
    }

    /// The cells proven safe that [`Knowledge::take_safe`] has not given out yet.
    pub fn newly_safe(&self) -> &[Spot] {
        &self.newly_safe
    }

    /// Takes a cell that was proven safe since the last call.
    pub fn take_safe(&mut self) -> Option<Spot> {
        self.newly_safe.pop()
    }

    /// Records that an unknown cell is [`State::Safe`], [`State::Mine`] or about to be opened.
    pub fn settle(&mut self, spot: Spot, state: State) {
        debug_assert_eq!(self.state(spot), State::Unknown);
        let mine = state == State::Mine;
        self.squares[spot].state = state;
        self.unknown -= 1;
        self.mines_left -= i32::from(mine);
        if state == State::Safe {
            self.newly_safe.push(spot);
        }
        for (direction, next) in self.neighbours(spot).into_iter().enumerate() {
            let square = &mut self.squares[next];
            square.around &= !(0x80 >> direction);
            if square.state == State::Open {
                square.need -= i8::from(mine);
                if square.around != 0 || square.need != 0 {
                    self.singles.push(next);
                }
            }
        }
    }

    pub fn open(&mut self, spot: Spot, number: u8) {
        if self.state(spot) == State::Unknown {
            self.settle(spot, State::Open);
        }
        self.squares[spot].state = State::Open;
        self.squares[spot].need = number as i8 - self.mines_around(spot) as i8;
        self.singles.push(spot);
    }

    /// Records that the generator has put a mine on this spot, or taken one away.
    pub fn amend(&mut self, spot: Spot, mine: bool) {
        if self.state(spot) != State::Unknown {
            self.squares[spot].state = if mine { State::Mine } else { State::Safe };
            self.newly_safe.retain(|&other| other != spot);
            self.newly_safe.extend((!mine).then_some(spot));
            return;
        }
        let change = if mine { 1 } else { -1 };
        self.mines_left += i32::from(change);
        for next in self.neighbours(spot) {
            if self.state(next) == State::Open {
                self.squares[next].need += change;
                self.singles.push(next);
            }
        }
    }
}

/// The places of the set bits, from the lowest.
pub(super) fn bits(mut set: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let bit = (set != 0).then_some(set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(bit)
    })
}
