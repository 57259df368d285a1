//! Turns buttons and fingers into intents. It knows no DOM, so `cargo test` can play every order.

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
    /// The finger slid, a second one came down, or the browser took over to scroll.
    Cancel,
    /// A `contextmenu` event. Systems send it at different moments, or never.
    Menu(Cell),
}

/// A press that will act when it is released.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Press {
    pub intent: Intent,
    pub cell: Cell,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Held {
    #[default]
    Nothing,
    Button {
        press: Press,
        is_over: bool,
    },
    Finger(Press),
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
    pub fn pressed(self) -> Option<Press> {
        match self.held {
            Held::Button { press, is_over: true } | Held::Finger(press) => Some(press),
            _ => None,
        }
    }

    /// Whether a mouse button that went down on the board is still down.
    pub fn has_mouse(self) -> bool {
        self.buttons != 0
    }

    /// Takes an input, and gives the press that it completes. `flag_mode` swaps opening and marking.
    pub fn feed(&mut self, input: Input, flag_mode: bool) -> Option<Press> {
        let (primary, secondary) = if flag_mode {
            (Intent::MarkOrChord, Intent::Open)
        } else {
            (Intent::Open, Intent::Mark)
        };
        match (input, std::mem::take(&mut self.held)) {
            (Input::Mouse { buttons, over }, held) => {
                self.mouse(held, buttons, over, primary, secondary)
            }
            (Input::Touch(cell), _) => {
                self.held = Held::Finger(Press { intent: primary, cell });
                self.ignores_menu = true;
                None
            }
            (Input::Lift, Held::Finger(press)) => Some(press),
            (Input::Hold | Input::Menu(_), Held::Finger(press)) => {
                Some(Press { intent: secondary, ..press })
            }
            (Input::Cancel, _) => {
                self.buttons = 0;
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
        primary: Intent,
        secondary: Intent,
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
        let intent = match buttons {
            LEFT => primary,
            RIGHT => secondary,
            _ if buttons & MIDDLE != 0 || buttons == LEFT | RIGHT => Intent::Chord,
            _ => return None,
        };
        let press = Press { intent, cell: over? };
        // A flag goes down with the button, so that a player can slide on to a chord in one motion.
        if intent == Intent::Mark {
            return Some(press);
        }
        self.held = Held::Button { press, is_over: true };
        None
    }
}

#[cfg(test)]
mod tests {
    use super::Input::{Cancel, Hold, Lift, Menu, Touch};
    use super::*;

    const A: Cell = Cell::new(0, 0);
    const B: Cell = Cell::new(0, 1);

    fn on(cell: Cell, buttons: u16) -> Input {
        Input::Mouse { buttons, over: Some(cell) }
    }

    fn acts(flag_mode: bool, inputs: &[Input]) -> Vec<(Intent, Cell)> {
        let mut gesture = Gesture::default();
        let presses = inputs.iter().filter_map(|&input| gesture.feed(input, flag_mode));
        presses.map(|press| (press.intent, press.cell)).collect()
    }

    #[test]
    fn a_cell_shows_pressed_and_opens_on_release() {
        let mut gesture = Gesture::default();
        let press = Some(Press { intent: Intent::Open, cell: A });
        assert_eq!((gesture.feed(on(A, LEFT), false), gesture.pressed()), (None, press));
        assert_eq!((gesture.feed(on(B, LEFT), false), gesture.pressed()), (None, None));
        assert_eq!((gesture.feed(on(A, LEFT), false), gesture.pressed()), (None, press));
        assert_eq!((gesture.feed(on(A, 0), false), gesture.pressed()), (press, None));
    }

    #[test]
    fn sliding_off_cancels() {
        assert_eq!(acts(false, &[on(A, LEFT), on(B, LEFT), on(B, 0)]), []);
        assert_eq!(acts(false, &[on(A, LEFT), Input::Mouse { buttons: 0, over: None }]), []);
        assert_eq!(
            acts(false, &[Input::Mouse { buttons: LEFT, over: None }, on(A, LEFT), on(A, 0)]),
            []
        );
        assert_eq!(acts(false, &[Touch(A), Cancel, Menu(A), Hold, Lift]), []);
    }

    #[test]
    fn both_buttons_chord_once_in_either_order_of_release() {
        for still_down in [LEFT, RIGHT] {
            let inputs = [on(A, LEFT), on(A, LEFT | RIGHT), Menu(A), on(A, still_down), on(A, 0)];
            assert_eq!(acts(false, &inputs), [(Intent::Chord, A)]);
        }
        assert_eq!(acts(false, &[on(A, MIDDLE), on(A, 0)]), [(Intent::Chord, A)]);
    }

    #[test]
    fn a_flag_can_slide_on_to_a_chord() {
        let inputs = [on(A, RIGHT), on(B, RIGHT), on(B, LEFT | RIGHT), on(B, 0), Menu(B)];
        assert_eq!(acts(false, &inputs), [(Intent::Mark, A), (Intent::Chord, B)]);
    }

    #[test]
    fn every_way_to_flag_flags_exactly_once() {
        for inputs in [
            &[on(A, RIGHT), Menu(A), on(A, 0)][..],
            &[on(A, RIGHT), on(A, 0), Menu(A)],
            &[on(A, LEFT), Menu(A), on(A, 0)],
            &[Menu(A)],
            &[Touch(A), Hold, Lift],
            &[Touch(A), Hold, Menu(A), Lift],
            &[Touch(A), Menu(A), Hold, Cancel],
            &[Touch(A), Hold, Lift, Menu(A)],
        ] {
            assert_eq!(acts(false, inputs), [(Intent::Mark, A)], "{inputs:?}");
        }
    }

    #[test]
    fn flag_mode_swaps_a_tap_and_a_long_press() {
        let inputs = [Touch(A), Lift, Touch(B), Hold, Lift];
        assert_eq!(acts(false, &inputs), [(Intent::Open, A), (Intent::Mark, B)]);
        assert_eq!(acts(true, &inputs), [(Intent::MarkOrChord, A), (Intent::Open, B)]);
    }
}
