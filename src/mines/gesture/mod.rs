//! Turns buttons and fingers into intents. It knows no DOM, so `cargo test` can play every order.

mod controls;
mod fingers;
#[cfg(test)]
mod tests;

pub(super) use self::controls::Controls;
pub(super) use self::fingers::{Finger, Fingers, Motion, Place};
use super::reducer::Intent;
use crate::common::Cell;

/// The bits of `PointerEvent.buttons`.
const LEFT: u16 = 1;
const RIGHT: u16 = 2;
const MIDDLE: u16 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    /// The mouse moved or its buttons changed, over this cell or off the board.
    Mouse {
        buttons: u16,
        over: Option<Cell>,
    },
    Touch(Cell),
    /// The finger has stayed down long enough for a long press.
    Hold,
    Lift,
    /// The browser ended a still finger's touch after its `contextmenu`, so no `Lift` will come.
    Interrupt,
    /// The touch is no press: it slides, pinches, or stops a gliding board.
    Cancel,
    /// A `contextmenu` event. Systems send it at different moments, or never.
    Menu(Cell),
}

/// What the player means to do to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Press {
    pub intent: Intent,
    pub cell: Cell,
}

/// A press that will act when it is released. Even a long press waits for that, since a finger
/// that rests may yet drag or pinch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pending {
    pub press: Press,
    pub is_long: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Held {
    #[default]
    Nothing,
    Button {
        press: Press,
        is_over: bool,
    },
    Finger(Pending),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Gesture {
    held: Held,
    buttons: u16,
    /// Whether the latest press has acted or been dropped, so that its `contextmenu` must not act.
    ignores_menu: bool,
}

impl Gesture {
    /// The press to draw.
    pub fn pending(self) -> Option<Pending> {
        match self.held {
            Held::Button { press, is_over: true } => Some(Pending { press, is_long: false }),
            Held::Finger(pending) => Some(pending),
            _ => None,
        }
    }

    /// Whether a mouse button that went down on the board is still down.
    pub fn has_mouse(self) -> bool {
        self.buttons != 0
    }

    /// Takes an input, and gives the press that it completes.
    pub(super) fn feed(&mut self, input: Input, controls: &Controls) -> Option<Press> {
        match (input, std::mem::take(&mut self.held)) {
            (Input::Mouse { buttons, over }, held) => self.mouse(held, buttons, over, controls),
            (Input::Touch(cell), _) => {
                self.held = Held::Finger(Pending { press: controls.click(cell), is_long: false });
                self.ignores_menu = true;
                None
            }
            (Input::Menu(_), held @ Held::Finger(_)) if controls.options.has_slow_long_press() => {
                self.held = held;
                None
            }
            (Input::Hold | Input::Menu(_), Held::Finger(Pending { press, .. })) => {
                let press = controls.long_press(press.cell);
                self.held = Held::Finger(Pending { press, is_long: true });
                None
            }
            (Input::Lift, Held::Finger(Pending { press, .. })) => Some(press),
            // What the finger did next is unknown, so it may mark, which can be taken back.
            (Input::Interrupt, Held::Finger(Pending { press, is_long })) => {
                (is_long && press.intent == Intent::Mark).then_some(press)
            }
            (Input::Cancel, _) => {
                self.buttons = 0;
                self.ignores_menu = true;
                None
            }
            // No right button came first: it is the menu key, or Control and a click on a Mac.
            (Input::Menu(cell), _) if !self.ignores_menu => {
                Some(Press { intent: Intent::Mark, cell })
            }
            (input, held) => {
                self.ignores_menu &= !matches!(input, Input::Menu(_));
                self.held = held;
                None
            }
        }
    }

    fn mouse(
        &mut self,
        held: Held,
        buttons: u16,
        over: Option<Cell>,
        controls: &Controls,
    ) -> Option<Press> {
        let before = std::mem::replace(&mut self.buttons, buttons);
        if buttons & !before == 0 {
            let Held::Button { press, .. } = held else {
                self.held = held;
                return None;
            };
            let is_over = over == Some(press.cell);
            if buttons != before {
                return is_over.then_some(press);
            }
            self.held = Held::Button { press, is_over };
            return None;
        }
        self.ignores_menu = buttons & RIGHT != 0;
        let cell = over?;
        let press = match buttons {
            LEFT => controls.click(cell),
            RIGHT => controls.right_click(cell),
            _ if buttons & MIDDLE != 0 || buttons == LEFT | RIGHT => {
                Press { intent: Intent::Chord, cell }
            }
            _ => return None,
        };
        // A flag goes down with the button, so that a player can slide on to a chord in one motion.
        // On a number the button may be the first half of a chord, which is one click.
        if press.intent == Intent::Mark && !controls.is_open(cell) {
            return Some(press);
        }
        self.held = Held::Button { press, is_over: true };
        None
    }
}
