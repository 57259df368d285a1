//! Flags that can't be proven wrong and mislead all the same.

use crate::common::Cell;
use crate::mines::coach::answers::{BadFlag, Risk};
use crate::mines::coach::odds::Odds;
use crate::mines::coach::sight::Sight;
use crate::mines::rules::Tile;

/// One flag too many around a number, or else a doubtful one that makes a risky cell look safe.
pub(super) fn misleading(sight: &Sight, odds: &Odds) -> Option<BadFlag> {
    let size = sight.tiles.size();
    let mut unproven = None;
    for number in size.cells() {
        let Some(digit) = sight.number(number).map(usize::from) else { continue };
        let is_flag = |cell: &Cell| sight.tiles[*cell] == Tile::FLAG;
        let flags = size.neighbours(number).filter(is_flag);
        let Some(flag) = flags.clone().min_by_key(|&flag| odds.risk(flag)) else { continue };
        let (count, risk) = (flags.count(), odds.risk(flag));
        let looks_safe = |cell: Cell| !is_flag(&cell) && odds.risk(cell) != Risk::Safe;
        if count > digit {
            return Some(BadFlag::Surplus { flag, number });
        } else if count == digit && risk != Risk::Mine && size.neighbours(number).any(looks_safe) {
            unproven = unproven.or(Some(BadFlag::Unproven { flag, number, risk }));
        }
    }
    unproven
}
