//! The quick rules: one number, or two that overlap, settle nearly every cell of a game.
//!
//! They are applied where something has changed, so that the costly counting only sees what is left.

use super::{Knowledge, Spot, Square, State, Unmet, bits};

impl Knowledge {
    /// Applies the quick rules until they prove nothing more.
    pub fn deduce(&mut self) -> Result<(), Unmet> {
        self.deduce_singly()?;
        while self.deduce_from_a_pair() {
            self.deduce_singly()?;
        }
        Ok(())
    }

    /// Settles the neighbours of each number that needs none of them, or all.
    pub fn deduce_singly(&mut self) -> Result<(), Unmet> {
        while let Some(spot) = self.singles.pop() {
            let Square { state, need, around, awaits_pairing } = self.squares[spot];
            let room = around.count_ones() as i8;
            if state != State::Open {
                continue;
            } else if need < 0 || need > room {
                return Err(Unmet(spot));
            } else if need == 0 || need == room {
                let state = if need == 0 { State::Safe } else { State::Mine };
                for bit in bits(around.into()) {
                    self.settle(spot.wrapping_add_signed(self.steps[bit]), state);
                }
            } else if !awaits_pairing {
                self.squares[spot].awaits_pairing = true;
                self.pairs.push(spot);
            }
        }
        Ok(())
    }

    /// Finds two numbers whose difference settles the cells that they don't share.
    pub fn deduce_from_a_pair(&mut self) -> bool {
        while let Some(&spot) = self.pairs.last() {
            if let Some((mines, safe)) = self.is_clue(spot).then(|| self.pair_up(spot)).flatten() {
                let corner = spot as isize - 3 * self.stride() as isize - 3;
                for (window, state) in [(mines, State::Mine), (safe, State::Safe)] {
                    for bit in bits(window) {
                        let offset = bit / 8 * self.stride() + bit % 8;
                        self.settle(offset.wrapping_add_signed(corner), state);
                    }
                }
                return true;
            }
            self.squares[spot].awaits_pairing = false;
            self.pairs.pop();
        }
        false
    }

    /// Mines and safe cells, as bits of an 8×8 window in which `spot` is at row 3, column 3.
    fn pair_up(&self, spot: Spot) -> Option<(u64, u64)> {
        // A number's neighbours in that window, if the number were at row 1, column 1.
        let window = |around: u8| {
            let around = u64::from(around);
            (around & 0x07) | (around & 0x08) << 5 | (around & 0x10) << 6 | (around & 0xE0) << 11
        };
        let own = window(self.squares[spot].around) << 18;
        for row in 0..5 {
            let first = spot + row * self.stride() - 2 * self.stride() - 2;
            for (column, other) in self.squares[first..first + 5].iter().enumerate() {
                let theirs = window(other.around) << (row * 8 + column);
                if other.state != State::Open || own & theirs == 0 || own == theirs {
                    continue;
                }
                let surplus = self.need(spot) - i32::from(other.need);
                let (only_own, only_theirs) = (own & !theirs, theirs & !own);
                if surplus == only_own.count_ones() as i32 {
                    return Some((only_own, only_theirs));
                } else if -surplus == only_theirs.count_ones() as i32 {
                    return Some((only_theirs, only_own));
                }
            }
        }
        None
    }
}
