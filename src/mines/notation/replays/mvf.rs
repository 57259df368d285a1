//! MVF, from Minesweeper Clone 0.97, 2006 and 2007: a header, the mines, and samples of the mouse
//! whose bits are shuffled by a key.

use super::Fault;
use super::bytes::{Bytes, name};
use super::recorder::{Claims, Recorder};
use crate::common::Millis;
use crate::mines::notation::Content;

const SIGNATURE: &[u8] = b"\x11Minesweeper Clone";
/// From 2006 on, places are measured from this far outside the board.
const MARGIN: i32 = 32;

pub(super) fn is_mvf(file: &[u8]) -> bool {
    file.starts_with(SIGNATURE) || file.len() > 2 && SIGNATURE.starts_with(file)
}

pub(super) fn read(file: &[u8]) -> Result<Content, Fault> {
    let mut bytes = Bytes(file);
    // The last digit of the copyright's years tells the release. An 8 is an altered 0.97.
    bytes.skip(27)?;
    let is_097 = match bytes.u8()? {
        b'5' | b'8' => true,
        b'6' | b'7' => false,
        _ => return Err(Fault::Version),
    };
    // The rest of the credits, then the date, the level, the mode and the time. 0.97 adds five counts.
    bytes.skip(if is_097 { 46 + 12 + 10 } else { 43 + 12 })?;
    let questions = bytes.u8()? != 0;
    let mut recorder = Recorder::new(bytes.board(1)?, 16)?;
    let player = name(bytes.counted()?);

    let length = if is_097 { 5 } else { 6 };
    let order = bit_order(bytes.u16()?, length);
    for _ in 0..bytes.u24()? {
        let mut sample = Sample::unshuffle(bytes.take(length)?, &order);
        let [right, middle, left] = [(); 3].map(|()| sample.take(1) == 1);
        let (y, x, time) = if is_097 {
            (sample.take(9), sample.take(9), 10 * sample.take(7) + 1_000 * sample.take(10))
        } else {
            (sample.take(11) - MARGIN, sample.take(11) - MARGIN, sample.take(22))
        };
        recorder.sample(time as Millis, [x, y], [left, right, middle]);
    }
    // The header's time runs from the first press, and others count from its release.
    recorder.finish(Claims { player, questions, ..Claims::default() })
}

/// Where each bit of a sample of `length` bytes lies in the file.
///
/// The key gives a number for each byte, and that number's first eight decimals label the byte's
/// bits. The bits come in the order of their labels.
pub(super) fn bit_order(key: u16, length: usize) -> Vec<usize> {
    let key = f64::from(key);
    let deepen = |root: f64| (root + 1_000.0).sqrt();
    let (plain, deep) = (key.sqrt(), deepen(key));
    let numbers = [
        (deepen(plain) + 1_000.0).cos(),
        deep.sqrt().sin(),
        deepen(plain).cos(),
        (plain.sqrt() + 1_000.0).sin(),
        deepen(deep).cos(),
        deepen(deep).sin(),
    ];
    let label = |bit: usize| {
        let decimals = (numbers[bit / 8].abs() * 1e8).round() as u32;
        decimals / 10u32.pow(7 - bit as u32 % 8) % 10
    };
    let mut order: Vec<usize> = (0..8 * length).collect();
    order.sort_by_key(|&bit| label(bit));
    order
}

/// Fields of bits, the first in the lowest.
struct Sample(u64);

impl Sample {
    fn unshuffle(bytes: &[u8], order: &[usize]) -> Self {
        let bit = |place: usize| u64::from(bytes[place / 8] >> (place % 8) & 1);
        Self(order.iter().rev().fold(0, |bits, &place| bits << 1 | bit(place)))
    }

    fn take(&mut self, bits: u32) -> i32 {
        let field = self.0 & ((1 << bits) - 1);
        self.0 >>= bits;
        field as i32
    }
}
