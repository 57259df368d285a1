//! ProbCut: a shallow search that lands far outside the window stands in for the deep one.

use super::board::Bitboard;
use super::search::Search;
use super::table::INFINITY;
use super::vector::Kernel;
use crate::reversi::engine::DISC;
use crate::reversi::engine::effort::Aborted;

/// How readily a search prunes. A greater value prunes less, so its results can stand in for those
/// of a lesser one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Selectivity(pub u8);

impl Selectivity {
    /// As loose as the next, and the midgame also leaves out moves that look futile.
    pub const BOLD: Self = Self(0);
    pub const LOOSE: Self = Self(1);
    pub const MEDIUM: Self = Self(2);
    pub const STRICT: Self = Self(3);
    /// Nothing is pruned.
    pub const EXACT: Self = Self(4);

    /// The margin, in tenths of the shallow search's standard error.
    fn margin(self) -> Option<i32> {
        [11, 11, 17, 24].get(usize::from(self.0)).copied()
    }
}

/// The depth that stands in for `depth`. It has the same parity, so the same side moves last.
pub(crate) fn shallow_depth(depth: u8) -> u8 {
    depth / 5 * 2 + depth % 2
}

/// The standard deviation of a deep score about a shallow one, as `lab reversi probcut` fits it.
pub(crate) fn standard_error(empties: u8, shallow: u8, depth: u8) -> i32 {
    let [empties, shallow, depth] = [empties, shallow, depth].map(i32::from);
    (570 - 9 * empties - 30 * shallow + 16 * depth).max(150)
}

impl<K: Kernel> Search<'_, K> {
    /// Whether the score is very likely `beta` or more, or `alpha` or less; `None` if neither.
    #[inline(always)]
    pub fn probcut(
        &mut self,
        board: Bitboard,
        depth: u8,
        alpha: i32,
        beta: i32,
    ) -> Result<Option<bool>, Aborted> {
        let Some(tenths) = self.selectivity.margin().filter(|_| depth >= 3) else {
            return Ok(None);
        };
        let shallow = shallow_depth(depth);
        let margin = standard_error(board.empties(), shallow, depth) * tenths / 10;
        // The evaluation tells which of the two tests could succeed, if either.
        let guess = self.midgame(board, 0, -INFINITY, INFINITY)?;
        let (high, low) = (beta + margin, alpha - margin);

        Ok(if guess >= beta && high < 64 * DISC {
            (self.midgame(board, shallow, high - 1, high)? >= high).then_some(true)
        } else if guess <= alpha && low > -64 * DISC {
            (self.midgame(board, shallow, low, low + 1)? <= low).then_some(false)
        } else {
            None
        })
    }
}
