//! Feeds the browser's pointer events to a [`Gesture`], and pinches to the zoom.
//!
//! These listeners aren't Yew's: some must not be passive, and a release counts wherever it lands.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{Element, EventTarget};
use yew::prelude::*;

use super::zoom::{Point, Zoom};
use crate::browser;
use crate::common::Cell;
use crate::mines::gesture::{Gesture, Input, Press};
use crate::widgets::cell_at;

const LONG_PRESS_MILLISECONDS: u32 = 350;
/// How far a finger may wander, in CSS pixels, and still be pressing.
const SLOP: f64 = 10.0;

struct Tracker {
    gesture: Gesture,
    /// Each finger's pointer ID and place. A lone finger keeps the place where it came down.
    fingers: Vec<(i32, Point)>,
    long_press: Option<Timeout>,
    /// Whether the next `click` belongs to a press that the gesture has already seen.
    saw_press: bool,
    flag_mode: bool,
    on_press: Callback<Press>,
    show: UseStateSetter<Option<Press>>,
    zoom: Rc<Zoom>,
}

type Shared = Rc<RefCell<Tracker>>;
type Handler = fn(&Shared, &Event);

/// Reports each press on the board in `window` as it completes, and gives the one that is held.
#[hook]
pub(super) fn use_pointer(
    window: &NodeRef,
    zoom: &Rc<Zoom>,
    flag_mode: bool,
    on_press: Callback<Press>,
) -> Option<Press> {
    let pressed = use_state_eq(|| None);
    let tracker = use_mut_ref(|| Tracker {
        gesture: Gesture::default(),
        fingers: Vec::new(),
        long_press: None,
        saw_press: false,
        flag_mode,
        on_press: Callback::noop(),
        show: pressed.setter(),
        zoom: zoom.clone(),
    });
    tracker.borrow_mut().flag_mode = flag_mode;
    tracker.borrow_mut().on_press = on_press;
    use_effect_with(window.clone(), move |window| {
        let listeners = window.cast::<Element>().map(|window| listen(&window, &tracker));
        move || {
            drop(listeners);
            tracker.borrow_mut().long_press = None;
        }
    });
    *pressed
}

fn listen(board: &Element, tracker: &Shared) -> Vec<EventListener> {
    let page = browser::window();
    let handlers: [(&EventTarget, &'static str, Handler); 9] = [
        (board, "pointerdown", down),
        (&page, "pointermove", moved),
        (&page, "pointerup", up),
        (&page, "pointercancel", cancelled),
        (board, "contextmenu", menu),
        (board, "click", click),
        (board, "wheel", wheel),
        (board, "touchmove", |tracker, event| {
            // Left alone, the browser would take two fingers for a scroll and cancel the pinch.
            if tracker.borrow().fingers.len() > 1 {
                event.prevent_default();
            }
        }),
        (board, "mousedown", |_, event| {
            // The middle button chords. It would also start the browser's auto-scroll.
            if event.unchecked_ref::<MouseEvent>().button() == 1 {
                event.prevent_default();
            }
        }),
    ];
    let listener = |(target, kind, handler): (&EventTarget, &'static str, Handler)| {
        let tracker = tracker.clone();
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(target, kind, options, move |event| {
            handler(&tracker, event)
        })
    };
    handlers.into_iter().map(listener).collect()
}

fn down(tracker: &Shared, event: &Event) {
    let pointer: &PointerEvent = event.unchecked_ref();
    if pointer.pointer_type() != "touch" && pointer.pointer_type() != "pen" {
        return feed(tracker, mouse(pointer));
    }
    let mut state = tracker.borrow_mut();
    if pointer.is_primary() {
        state.fingers.clear();
    }
    state.fingers.push((pointer.pointer_id(), place(pointer)));
    let held = tracker.clone();
    state.long_press =
        Some(Timeout::new(LONG_PRESS_MILLISECONDS, move || feed(&held, Input::Hold)));
    let alone = cell(event).filter(|_| state.fingers.len() == 1);
    drop(state);
    feed(tracker, alone.map_or(Input::Cancel, Input::Touch));
}

fn moved(tracker: &Shared, event: &Event) {
    let pointer: &PointerEvent = event.unchecked_ref();
    let (id, to) = (pointer.pointer_id(), place(pointer));
    let mut state = tracker.borrow_mut();
    let Tracker { fingers, zoom, gesture, .. } = &mut *state;
    let input = match &mut fingers[..] {
        [(finger, from)] if *finger == id && distance(*from, to) > SLOP => Input::Cancel,
        [(finger, from), (_, other)] | [(_, other), (finger, from)] if *finger == id => {
            let middle = |[x, y]: Point| [(x + other[0]) / 2.0, (y + other[1]) / 2.0];
            let factor = distance(to, *other).max(1.0) / distance(*from, *other).max(1.0);
            zoom.pinch(factor, middle(*from), middle(to));
            *from = to;
            return;
        }
        // A second button's press or release comes as a move.
        [] if gesture.has_mouse() => mouse(pointer),
        _ => return,
    };
    drop(state);
    feed(tracker, input);
}

fn up(tracker: &Shared, event: &Event) {
    let pointer: &PointerEvent = event.unchecked_ref();
    if forget_finger(tracker, pointer) {
        feed(tracker, Input::Lift);
    } else if tracker.borrow().gesture.has_mouse() {
        feed(tracker, mouse(pointer));
    }
}

fn cancelled(tracker: &Shared, event: &Event) {
    forget_finger(tracker, event.unchecked_ref());
    feed(tracker, Input::Cancel);
}

fn menu(tracker: &Shared, event: &Event) {
    event.prevent_default();
    if let Some(cell) = cell(event) {
        feed(tracker, Input::Menu(cell));
    }
}

/// A screen reader or voice control may click without any pointer event.
fn click(tracker: &Shared, event: &Event) {
    let is_new = event.unchecked_ref::<MouseEvent>().detail() == 0 || !tracker.borrow().saw_press;
    if let Some(cell) = cell(event).filter(|_| is_new) {
        feed(tracker, Input::Touch(cell));
        feed(tracker, Input::Lift);
    }
    tracker.borrow_mut().saw_press = false;
}

/// A trackpad's pinch also arrives as the wheel with Ctrl.
fn wheel(tracker: &Shared, event: &Event) {
    let wheel: &WheelEvent = event.unchecked_ref();
    if wheel.ctrl_key() {
        event.prevent_default();
        let factor = 1.0 - wheel.delta_y().clamp(-20.0, 20.0) / 100.0;
        tracker.borrow().zoom.pinch(factor, place(wheel), place(wheel));
    }
}

fn feed(tracker: &Shared, input: Input) {
    let mut state = tracker.borrow_mut();
    let flag_mode = state.flag_mode;
    let press = state.gesture.feed(input, flag_mode);
    state.saw_press = true;
    let (pressed, show, on_press) =
        (state.gesture.pressed(), state.show.clone(), state.on_press.clone());
    drop(state);
    show.set(pressed);
    press.inspect(|&press| on_press.emit(press));
}

fn forget_finger(tracker: &Shared, pointer: &PointerEvent) -> bool {
    let fingers = &mut tracker.borrow_mut().fingers;
    let index = fingers.iter().position(|&(finger, _)| finger == pointer.pointer_id());
    index.map(|index| fingers.swap_remove(index)).is_some()
}

fn mouse(pointer: &PointerEvent) -> Input {
    Input::Mouse { buttons: pointer.buttons(), over: cell(pointer) }
}

fn cell(event: &Event) -> Option<Cell> {
    cell_at(&event.target_dyn_into()?)
}

fn place(event: &MouseEvent) -> Point {
    [event.client_x().into(), event.client_y().into()]
}

fn distance(a: Point, b: Point) -> f64 {
    let (across, down) = (a[0] - b[0], a[1] - b[1]);
    (across * across + down * down).sqrt()
}
