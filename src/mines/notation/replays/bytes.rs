//! The front of a binary replay, taken off piece by piece. Numbers are big-endian in every format.

use super::Fault;
use crate::common::{Cell, Grid, Size, plain_text};
use crate::mines::rules::{Field, Layout};

/// Running out of bytes is [`Fault::CutShort`].
#[derive(Clone, Copy)]
pub(super) struct Bytes<'a>(pub &'a [u8]);

impl<'a> Bytes<'a> {
    pub fn take(&mut self, count: impl Into<usize>) -> Result<&'a [u8], Fault> {
        self.0.split_off(..count.into()).ok_or(Fault::CutShort)
    }

    pub fn skip(&mut self, count: usize) -> Result<(), Fault> {
        self.take(count).map(drop)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Fault> {
        self.take(N)?.try_into().map_err(|_| Fault::CutShort)
    }

    pub fn u8(&mut self) -> Result<u8, Fault> {
        self.array().map(u8::from_be_bytes)
    }

    pub fn u16(&mut self) -> Result<u16, Fault> {
        self.array().map(u16::from_be_bytes)
    }

    pub fn i16(&mut self) -> Result<i16, Fault> {
        self.array().map(i16::from_be_bytes)
    }

    pub fn u24(&mut self) -> Result<u32, Fault> {
        self.array().map(|[high, middle, low]| u32::from_be_bytes([0, high, middle, low]))
    }

    pub fn u32(&mut self) -> Result<u32, Fault> {
        self.array().map(u32::from_be_bytes)
    }

    /// The bytes before the next `end`, which is taken too.
    pub fn until(&mut self, end: u8) -> Result<&'a [u8], Fault> {
        let taken = self.take(self.0.iter().take_while(|&&byte| byte != end).count())?;
        self.skip(1)?;
        Ok(taken)
    }

    /// As many bytes as the first one says.
    pub fn counted(&mut self) -> Result<&'a [u8], Fault> {
        let count = self.u8()?;
        self.take(count)
    }

    /// A width, a height, a count, and then a column and a row for each mine, counted from `first`.
    pub fn board(&mut self, first: u8) -> Result<Layout, Fault> {
        let [width, height] = self.array()?;
        let field = Field::new(Size::new(width, height), self.u16()?.into())?;
        self.mines(field, |[column, row]| {
            Cell::new(row.wrapping_sub(first), column.wrapping_sub(first))
        })
    }

    /// Two bytes for each mine.
    pub fn mines(&mut self, field: Field, cell: impl Fn([u8; 2]) -> Cell) -> Result<Layout, Fault> {
        let mut mines = Grid::filled(field.size(), false);
        for _ in 0..field.mines() {
            let cell = cell(self.array()?);
            if mines.get(cell) != Some(&false) {
                return Err(Fault::Mines);
            }
            mines[cell] = true;
        }
        Ok(Layout::new(mines))
    }
}

/// A player's name. The older programs write it in their computer's code page.
pub(super) fn name(bytes: &[u8]) -> String {
    plain_text::decode(bytes)
}
