//! Follows every finger on the screen, to tell a press from a drag, a pinch and a brake.

use super::Input;
use crate::common::Cell;

/// How far a finger may wander, in CSS pixels, and still be pressing.
const SLOP: f64 = 10.0;
/// A touch this soon after a glide's last movement was meant to stop it.
const BRAKE_MILLISECONDS: f64 = 250.0;

/// A place in the browser's viewport.
pub(crate) type Place = [f64; 2];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Finger {
    pub id: i32,
    /// A lone finger keeps the place where it came down.
    pub place: Place,
    /// Whether the screen was untouched until it came down.
    pub is_first: bool,
    /// Whether it came down in the board's window, and on which cell.
    pub is_on_board: bool,
    pub cell: Option<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Motion {
    /// Nothing that the board need follow.
    Idle,
    Drag,
    /// The fingers have spread by `factor`, and their middle has moved.
    Pinch {
        factor: f64,
        from: Place,
        to: Place,
    },
}

#[derive(Debug, Default)]
pub(crate) struct Fingers {
    down: Vec<Finger>,
    /// Whether the browser took the latest touch for a scroll. Only such a scroll glides.
    has_flung: bool,
    glided_at: Option<f64>,
    /// Whether a `contextmenu` has come, and nothing has moved since.
    is_at_menu: bool,
}

impl Fingers {
    pub fn count(&self) -> usize {
        self.down.len()
    }

    /// One finger on the board is enough, as the other may have missed its edge.
    pub fn are_pinching(&self) -> bool {
        self.down.len() > 1 && self.down.iter().any(|finger| finger.is_on_board)
    }

    pub fn land(&mut self, finger: Finger, now: f64) -> Input {
        if finger.is_first {
            self.down.clear();
        }
        self.down.push(finger);
        self.is_at_menu = false;
        let brakes = self.glided_at.is_some_and(|time| now - time < BRAKE_MILLISECONDS);
        finger.cell.filter(|_| finger.is_first && !brakes).map_or(Input::Cancel, Input::Touch)
    }

    pub fn slide(&mut self, id: i32, to: Place) -> Motion {
        self.is_at_menu = false;
        let are_pinching = self.are_pinching();
        match &mut self.down[..] {
            [finger] if finger.id == id && distance(finger.place, to) > SLOP => Motion::Drag,
            [finger, other] | [other, finger] if finger.id == id && are_pinching => {
                let (from, pivot) = (std::mem::replace(&mut finger.place, to), other.place);
                let middle = |[x, y]: Place| [(x + pivot[0]) / 2.0, (y + pivot[1]) / 2.0];
                let factor = distance(to, pivot).max(1.0) / distance(from, pivot).max(1.0);
                Motion::Pinch { factor, from: middle(from), to: middle(to) }
            }
            _ => Motion::Idle,
        }
    }

    /// `None` if the pointer is no finger.
    pub fn lift(&mut self, id: i32) -> Option<Input> {
        let index = self.down.iter().position(|finger| finger.id == id)?;
        self.down.swap_remove(index);
        self.has_flung = false;
        Some(Input::Lift)
    }

    /// The browser has taken the pointer over.
    pub fn lose(&mut self, id: i32) -> Input {
        self.has_flung = self.lift(id).is_some();
        if self.has_flung && self.is_at_menu { Input::Interrupt } else { Input::Cancel }
    }

    pub fn note_menu(&mut self) {
        self.is_at_menu = true;
    }

    /// The board or the page has scrolled. A glide's last movement may be told after the touch
    /// that stopped it.
    pub fn scroll(&mut self, now: f64) -> Option<Input> {
        self.has_flung.then(|| {
            self.glided_at = Some(now);
            Input::Cancel
        })
    }
}

fn distance(a: Place, b: Place) -> f64 {
    let (across, down) = (a[0] - b[0], a[1] - b[1]);
    (across * across + down * down).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    const CELL: Cell = Cell::new(0, 0);
    const ON: Finger =
        Finger { id: 1, place: [0.0, 0.0], is_first: true, is_on_board: true, cell: Some(CELL) };
    const OFF: Finger =
        Finger { id: 2, place: [0.0, 100.0], is_first: true, is_on_board: false, cell: None };

    #[test]
    fn a_touch_that_stops_a_glide_is_no_press_but_a_later_one_is() {
        let mut fingers = Fingers::default();
        fingers.land(ON, 0.0);
        assert_eq!(fingers.lose(ON.id), Input::Cancel);
        fingers.scroll(900.0);
        assert_eq!(fingers.land(ON, 916.0), Input::Cancel);
        fingers.lift(ON.id);
        assert_eq!(fingers.land(ON, 1_300.0), Input::Touch(CELL));
    }

    #[test]
    fn only_a_fingers_scroll_is_a_glide() {
        let mut fingers = Fingers::default();
        assert_eq!(fingers.scroll(0.0), None);
        assert_eq!(fingers.land(ON, 16.0), Input::Touch(CELL));
        fingers.lose(ON.id);
        fingers.land(ON, 500.0);
        assert_eq!(fingers.scroll(516.0), Some(Input::Cancel));
    }

    #[test]
    fn a_finger_off_the_board_makes_a_pinch_whichever_lands_first() {
        for (first, second) in [(ON, OFF), (OFF, ON)] {
            let mut fingers = Fingers::default();
            fingers.land(first, 0.0);
            assert_eq!(fingers.land(Finger { is_first: false, ..second }, 0.0), Input::Cancel);
            let pinch = Motion::Pinch { factor: 2.0, from: [0.0, 50.0], to: [0.0, 100.0] };
            assert_eq!(fingers.slide(OFF.id, [0.0, 200.0]), pinch);
        }
    }

    #[test]
    fn a_drag_after_the_menu_event_is_still_a_drag() {
        for (slides, input) in [(false, Input::Interrupt), (true, Input::Cancel)] {
            let mut fingers = Fingers::default();
            fingers.land(ON, 0.0);
            fingers.note_menu();
            if slides {
                assert_eq!(fingers.slide(ON.id, [0.0, 9.0]), Motion::Idle);
            }
            assert_eq!(fingers.lose(ON.id), input);
        }
    }
}
