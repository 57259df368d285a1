//! Rows of small numbers in few bits, by Rice's code.
//!
//! A row starts with two unary numbers: how many low bits are zero in all its values, and how many
//! of the next bits are written plainly. What is above those is unary too. The sign is folded into
//! the lowest bit. A row of zeros is its first number alone.

use super::weights::{Row, UNITS};

/// That many rows, unless the bytes end too soon.
pub(super) fn unpack(bytes: &[u8], rows: usize) -> Option<Vec<Row>> {
    let mut bits = Reader { bytes, at: 0 };
    (0..rows).map(|_| bits.row()).collect()
}

struct Reader<'a> {
    bytes: &'a [u8],
    /// In bits. The lowest of each byte comes first.
    at: usize,
}

impl Reader<'_> {
    fn row(&mut self) -> Option<Row> {
        let mut row = [0; UNITS];
        let zeros = self.unary()?;
        if zeros < i8::BITS {
            let plain = self.unary().filter(|&plain| plain < i8::BITS)?;
            for value in &mut row {
                let folded = self.unary()? << plain | self.plain(plain)?;
                *value = ((folded >> 1 ^ (folded & 1).wrapping_neg()) << zeros) as i8;
            }
        }
        Some(row)
    }

    /// The number of zeros before the next one.
    fn unary(&mut self) -> Option<u32> {
        let mut number = 0;
        loop {
            let zeros = self.peek()?.trailing_zeros().min(16);
            number += zeros;
            self.at += zeros as usize + usize::from(zeros < 16);
            if zeros < 16 {
                return Some(number);
            }
        }
    }

    fn plain(&mut self, width: u32) -> Option<u32> {
        let number = self.peek()? & ((1 << width) - 1);
        self.at += width as usize;
        Some(number)
    }

    /// The next 25 bits or more. Four spare bytes end the stream, so that this can read ahead.
    fn peek(&self) -> Option<u32> {
        let word = self.bytes.get(self.at / 8..)?.first_chunk()?;
        Some(u32::from_le_bytes(*word) >> (self.at % 8))
    }
}

#[cfg(any(feature = "lab", test))]
pub(super) fn pack(rows: &[Row]) -> Vec<u8> {
    let unary = |number: u32| (0..=number).map(move |place| place == number);
    let mut bits = Vec::new();
    for row in rows {
        let zeros = row.iter().fold(0, |all, value| all | value).trailing_zeros();
        bits.extend(unary(zeros));
        if zeros == i8::BITS {
            continue;
        }
        let folded = row.map(|value| i32::from(value) >> zeros).map(|n| (n << 1 ^ n >> 31) as u32);
        let cost = |&plain: &u32| folded.iter().map(|n| plain + (n >> plain)).sum::<u32>();
        let plain = (0..i8::BITS).min_by_key(cost).unwrap_or_default();
        bits.extend(unary(plain));
        for number in folded {
            bits.extend(unary(number >> plain));
            bits.extend((0..plain).map(|place| number >> place & 1 == 1));
        }
    }
    let byte = |bits: &[bool]| bits.iter().rfold(0, |byte, &bit| byte << 1 | u8::from(bit));
    bits.chunks(8).map(byte).chain([0; 4]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::Random;

    fn rows() -> Vec<Row> {
        let mut random = Random::new(1);
        let mut rows = vec![[0; UNITS], [i8::MIN; UNITS], [i8::MAX; UNITS]];
        // One large value among zeros makes the longest unary numbers.
        rows.push(std::array::from_fn(|unit| if unit == 5 { -127 } else { 0 }));
        for _ in 0..300 {
            let (down, up) = (random.below(8), random.below(4));
            rows.push([(); UNITS].map(|()| (random.next_u64() as i8 >> down) << up));
        }
        rows
    }

    #[test]
    fn packed_rows_come_back_the_same() {
        let rows = rows();
        assert_eq!(unpack(&pack(&rows), rows.len()), Some(rows));
    }

    #[test]
    fn rows_that_are_cut_short_are_refused() {
        let (rows, bytes) = (rows().len(), pack(&rows()));
        assert_eq!(unpack(&bytes[..bytes.len() - 8], rows), None);
        assert_eq!(unpack(&bytes, rows + 1), None);
    }
}
