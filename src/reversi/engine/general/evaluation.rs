//! An estimate of who is ahead, from features that every shape has.

use super::bits::Bits;
use super::shape::{Shape, Stones};
use crate::reversi::engine::DISC;

// What each feature is worth, in hundredths of a disc.
const CORNER: i32 = 700;
const STABLE: i32 = 110;
const EDGE: i32 = 20;
/// A stone that may give away the empty corner that it touches, diagonally or along an edge.
const X_SQUARE: i32 = -450;
const C_SQUARE: i32 = -170;
/// A stone that touches an empty square, and so gives the others moves.
const FRONTIER: i32 = -35;
/// The most that having many moves can be worth. The first few count for most.
const MOBILITY: i32 = 2400;
/// The cost of being down to one stone. With more colours than two, a few are soon wiped out.
const WIPEOUT: i32 = -2400;

/// How far `colour` is ahead of the other colours.
pub(super) fn evaluate<const N: usize>(
    shape: &Shape<N>,
    stones: &Stones<N>,
    colours: usize,
    colour: usize,
) -> i32 {
    let empty = shape.empty(stones);
    let frontier = shape.around(empty);
    let risky = shape.around(shape.corners & empty) & !shape.corners;
    // Stones count for nothing until the last few rounds.
    let stone = (DISC - DISC * empty.count() / (6 * colours as i32)).max(0);
    let worth = |colour: usize| {
        let own = stones.of[colour];
        let (count, moves) = (own.count(), shape.moves(stones, colour).count());
        let stable = stable(shape, own).count();
        let wipeout = if colours > 2 && stable == 0 { WIPEOUT / count.max(1) } else { 0 };
        let position = CORNER * (own & shape.corners).count()
            + EDGE * (own & shape.edges).count()
            + X_SQUARE * (own & risky & !shape.edges).count()
            + C_SQUARE * (own & risky & shape.edges).count()
            + FRONTIER * (own & frontier).count()
            + MOBILITY * moves / (moves + 8);
        position * (2 * DISC - stone) / (2 * DISC) + STABLE * stable + stone * count + wipeout
    };
    let others = (0..colours).filter(|&other| other != colour).map(worth);
    let (sum, most) = others.fold((0, i32::MIN), |(sum, most), one| (sum + one, most.max(one)));
    worth(colour) - (sum / (colours as i32 - 1) + most) / 2
}

/// The stones that on every axis end a line or touch another such stone.
fn stable<const N: usize>(shape: &Shape<N>, own: Bits<N>) -> Bits<N> {
    let mut stable = own & shape.corners;
    let mut known = Bits::NONE;
    while stable != known {
        known = stable;
        let axes = shape.steps.into_iter().zip(shape.ends);
        stable = axes.fold(own, |held, (step, ends)| held & (ends | known.beside(step)));
    }
    stable
}
