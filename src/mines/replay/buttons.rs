//! What a mouse's buttons mean in Windows' Minesweeper, and in the programs that follow it.
//!
//! The left button opens where it is released. The right one marks where it goes down. With both
//! down, the first to be released chords, and the other then does nothing. The middle one chords.

use super::{Button, Input};

/// A click that the buttons have completed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stroke {
    Left,
    Right,
    Middle,
    /// `after_right` tells that it began as a [`Stroke::Right`].
    Both {
        after_right: bool,
    },
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Buttons {
    left: bool,
    right: bool,
    /// Whether the left button has been part of a chord since it went down.
    has_chorded: bool,
    /// Whether the right button went down alone, and has been part of no chord since.
    right_led: bool,
}

impl Buttons {
    /// Recordings do hold a press of a button that is down, and a release of one that is up, as
    /// when the window lost the focus. Those do nothing.
    pub fn feed(&mut self, input: Input) -> Option<Stroke> {
        match input {
            Input::Press(Button::Left) if !self.left => {
                (self.left, self.has_chorded) = (true, false);
                None
            }
            Input::Press(Button::Right) if !self.right => {
                (self.right, self.right_led) = (true, !self.left);
                self.right_led.then_some(Stroke::Right)
            }
            Input::Release(Button::Left) if self.left => {
                self.left = false;
                if self.right {
                    Some(self.chord())
                } else {
                    (!self.has_chorded).then_some(Stroke::Left)
                }
            }
            Input::Release(Button::Right) if self.right => {
                self.right = false;
                self.left.then(|| self.chord())
            }
            Input::Release(Button::Middle) => Some(Stroke::Middle),
            _ => None,
        }
    }

    fn chord(&mut self) -> Stroke {
        self.has_chorded = true;
        Stroke::Both { after_right: std::mem::take(&mut self.right_led) }
    }
}
