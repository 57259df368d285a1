//! What goes into the reducer, and what it tells the page.

use std::rc::Rc;

use crate::common::{Cell, Millis};
use crate::mines::rules::{Field, Layout};

/// A request for a no-guess board. The answer carries it back, so a late one is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ticket {
    /// The size and the count of mines.
    pub field: Field,
    /// The cell from which logic must finish the board.
    pub start: Cell,
    /// The same seed must give the same board.
    pub seed: u64,
}

/// What the player means by a click, a tap or a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Intent {
    /// Opens a covered cell, and chords on a number.
    Open,
    /// Chords on a number, and leaves a covered cell alone.
    Chord,
    /// Gives a covered cell its next mark.
    Mark,
    /// Marks a covered cell, and chords on a number: a tap in flag mode.
    MarkOrChord,
}

/// A click, a tap or a key on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Click {
    /// What the player means by it.
    pub intent: Intent,
    /// Where it fell.
    pub cell: Cell,
    /// Whether a flag turns into "?" before it clears.
    pub questions: bool,
    /// For the mines, if this is the first open.
    pub seed: u64,
}

impl Click {
    /// A click with question marks on, and a seed of 0.
    pub fn new(intent: Intent, cell: Cell) -> Self {
        Self { intent, cell, questions: true, seed: 0 }
    }
}

/// A way to pass a board on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Export {
    /// A link. It spells out the mines, unless the board is a daily, whose link is its date.
    Link,
    /// The mines themselves, as text or in a file.
    Mines,
}

/// What a click did, for the page to sound and to announce.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LastClick {
    /// Which of the game's clicks it was, so that two alike are still two.
    pub number: u32,
    pub cell: Cell,
    pub effect: Effect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Nothing,
    Marked,
    /// This many safe cells.
    Opened(usize),
}

/// What can happen to a [`Game`](super::Game). Each [`Millis`] is the time on any one clock.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Action {
    /// The player acts on a cell.
    Click(Click, Millis),
    /// The board for this ticket has been made.
    Lay(Ticket, Rc<Layout>, Millis),
    /// No board could be made for the ticket, and the player takes an ordinary one.
    AllowGuesses(Millis),
    /// The page is in view, or no longer is.
    Visible(bool, Millis),
    /// The coach has told the player something.
    Helped,
    /// The player has seen some of this board in another game, which makes this one a retry.
    SeenElsewhere,
    /// Another game on this board has ended and shown every mine, which counts as help.
    EndedElsewhere,
    /// The player has passed the board on. That counts as help if it shows the mines.
    Export(Export),
    /// Takes back the move that lost.
    Undo(Millis),
}
