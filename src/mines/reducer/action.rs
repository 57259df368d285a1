//! What goes into the reducer, and what it tells the page.

use std::rc::Rc;

use crate::common::{Cell, Millis};
use crate::mines::rules::{Field, Layout};

/// A no-guess board that a game needs. Its answer carries it back, so a late one is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Order {
    pub field: Field,
    pub start: Cell,
    pub seed: u64,
}

/// What the player means by a click, a tap or a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Intent {
    /// Opens a covered cell, and chords on a number.
    Open,
    Chord,
    Mark,
    /// Marks a covered cell, and chords on a number: a tap in flag mode.
    MarkOrChord,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Click {
    pub intent: Intent,
    pub cell: Cell,
    /// Whether a flag turns into "?" before it clears.
    pub questions: bool,
    /// For the mines, if this is the first open.
    pub seed: u64,
}

/// What a click did, for the page to sound and to announce.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Report {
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

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Click(Click, Millis),
    /// The worker has made the board for this order.
    Deliver(Order, Rc<Layout>, Millis),
    /// No board could be made for the order, and the player takes an ordinary one.
    AllowGuesses(Millis),
    /// The page is in view, or no longer is.
    Visible(bool, Millis),
    /// The coach has told the player something.
    Helped,
    /// Takes back the move that lost.
    Undo(Millis),
    /// The same board, from the beginning.
    Retry,
}
