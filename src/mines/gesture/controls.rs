//! What each kind of press means, which the player's choices decide.

use std::rc::Rc;

use super::Press;
use crate::common::{Cell, Grid};
use crate::mines::look::Face;
use crate::mines::reducer::{Intent, Options};

#[derive(Clone)]
pub(in crate::mines) struct Controls {
    pub faces: Rc<Grid<Face>>,
    /// Swaps opening and marking.
    pub flag_mode: bool,
    pub options: Options,
}

impl Controls {
    /// The left button, or a tap.
    pub(super) fn click(&self, cell: Cell) -> Press {
        let intent = match self.flag_mode {
            // A number takes no mark, so this is a click that does nothing.
            _ if self.spares_number(cell) => Intent::Mark,
            true => Intent::MarkOrChord,
            false => Intent::Open,
        };
        Press { intent, cell }
    }

    pub(super) fn right_click(&self, cell: Cell) -> Press {
        Press { intent: if self.flag_mode { Intent::Open } else { Intent::Mark }, cell }
    }

    /// It stands for the right button. Where a tap doesn't chord, it is also a finger's way to.
    pub(super) fn long_press(&self, cell: Cell) -> Press {
        if self.spares_number(cell) {
            Press { intent: Intent::Chord, cell }
        } else {
            self.right_click(cell)
        }
    }

    /// Whether the player should feel this press: it plants a flag, or changes a mark.
    pub fn vibrates(&self, Press { intent, cell }: Press) -> bool {
        let marks = matches!(intent, Intent::Mark | Intent::MarkOrChord);
        self.options.vibrates && marks && !self.is_open(cell)
    }

    pub(super) fn is_open(&self, cell: Cell) -> bool {
        matches!(self.faces.get(cell), Some(Face::Open(_)))
    }

    fn spares_number(&self, cell: Cell) -> bool {
        self.is_open(cell) && !self.options.click_chords
    }
}
