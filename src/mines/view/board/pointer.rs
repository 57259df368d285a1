//! Feeds the browser's pointer events to a [`Gesture`], and pinches to the zoom.
//!
//! These listeners aren't Yew's: some must not be passive, and a finger or a release counts
//! wherever it lands.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{Element, EventTarget};
use yew::prelude::*;

use super::viewport::Viewport;
use crate::browser::{self, vibration};
use crate::common::Cell;
use crate::mines::gesture::{
    Controls, Finger, Fingers, Gesture, Input, Motion, Pending, Place, Press,
};
use crate::widgets::cell_at;

const BUZZ_MILLISECONDS: u32 = 20;

/// What the listeners need of the latest render.
#[derive(Clone)]
pub(super) struct Wiring {
    pub controls: Controls,
    /// Each press, as it completes.
    pub on_press: Option<Callback<Press>>,
    /// Where the mouse or a lone finger is, while it is over the board.
    pub on_place: Callback<Place>,
}

struct Tracker {
    gesture: Gesture,
    fingers: Fingers,
    long_press: Option<Timeout>,
    /// Whether the next `click` belongs to a pointer that has already been seen.
    saw_pointer: bool,
    wiring: Wiring,
    show: UseStateSetter<Option<Pending>>,
    viewport: Rc<Viewport>,
}

type Shared = Rc<RefCell<Tracker>>;
type Handler = fn(&Shared, &Event);

/// Follows the pointers on the board in `viewport`, and gives the press that is held.
#[hook]
pub(super) fn use_pointer(viewport: &Rc<Viewport>, wiring: Wiring) -> Option<Pending> {
    let pending = use_state_eq(|| None);
    let tracker = use_mut_ref(|| Tracker {
        gesture: Gesture::default(),
        fingers: Fingers::default(),
        long_press: None,
        saw_pointer: false,
        wiring: wiring.clone(),
        show: pending.setter(),
        viewport: viewport.clone(),
    });
    tracker.borrow_mut().wiring = wiring;
    use_effect_with(viewport.window.clone(), move |window| {
        let listeners = window.cast::<Element>().map(|window| listen(&window, &tracker));
        move || {
            drop(listeners);
            tracker.borrow_mut().long_press = None;
        }
    });
    *pending
}

fn listen(board: &Element, tracker: &Shared) -> Vec<EventListener> {
    let (page, screen) = (browser::document(), browser::window());
    let handlers: [(&EventTarget, &'static str, Handler); 12] = [
        (&page, "pointerdown", down),
        (&page, "pointermove", moved),
        (&page, "pointerup", up),
        (&page, "pointercancel", |tracker, event| {
            let id = event.unchecked_ref::<PointerEvent>().pointer_id();
            let input = tracker.borrow_mut().fingers.lose(id);
            feed(tracker, input);
        }),
        (&page, "scroll", scrolled),
        (&screen, "resize", |tracker, _| {
            // The phone has turned, and the finger that holds it is over another cell.
            if tracker.borrow().fingers.count() > 0 {
                feed(tracker, Input::Cancel);
            }
        }),
        (board, "touchstart", |tracker, event| {
            // Chrome marks a touch during a glide so, even if the page is too busy for scroll events.
            if !event.cancelable() {
                scrolled(tracker, event);
            }
        }),
        (&page, "click", click),
        (&page, "touchmove", |tracker, event| {
            // Left alone, the browser would take two fingers for a scroll and cancel the pinch.
            if tracker.borrow().fingers.are_pinching() {
                event.prevent_default();
            }
        }),
        (board, "contextmenu", menu),
        (board, "wheel", wheel),
        (board, "mousedown", |_, event| {
            // The middle button chords. It would also start the browser's auto-scroll.
            if event.unchecked_ref::<MouseEvent>().button() == 1 {
                event.prevent_default();
            }
        }),
    ];
    let listener = |(target, kind, handler): (&EventTarget, &'static str, Handler)| {
        let tracker = tracker.clone();
        // A scroll doesn't bubble.
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        EventListener::new_with_options(target, kind, options, move |event| {
            handler(&tracker, event)
        })
    };
    handlers.into_iter().map(listener).collect()
}

fn down(tracker: &Shared, event: &Event) {
    let pointer: &PointerEvent = event.unchecked_ref();
    let is_on_board = tracker.borrow().viewport.holds(event);
    let mut state = tracker.borrow_mut();
    state.saw_pointer = true;
    let input = if pointer.pointer_type() == "touch" || pointer.pointer_type() == "pen" {
        let held = tracker.clone();
        let wait = state.wiring.controls.options.long_press.into();
        state.long_press = Some(Timeout::new(wait, move || feed(&held, Input::Hold)));
        let (id, is_first) = (pointer.pointer_id(), pointer.is_primary());
        let finger = Finger { id, place: place(pointer), is_first, is_on_board, cell: cell(event) };
        state.fingers.land(finger, event.time_stamp())
    } else if is_on_board {
        mouse(pointer)
    } else {
        return;
    };
    drop(state);
    report(tracker, pointer);
    feed(tracker, input);
}

fn moved(tracker: &Shared, event: &Event) {
    let pointer: &PointerEvent = event.unchecked_ref();
    report(tracker, pointer);
    let motion = tracker.borrow_mut().fingers.slide(pointer.pointer_id(), place(pointer));
    let has_mouse = tracker.borrow().gesture.has_mouse();
    match motion {
        Motion::Drag => feed(tracker, Input::Cancel),
        Motion::Pinch { factor, from, to } => tracker.borrow().viewport.pinch(factor, from, to),
        // A second button's press or release comes as a move.
        Motion::Idle if has_mouse => feed(tracker, mouse(pointer)),
        Motion::Idle => {}
    }
}

fn up(tracker: &Shared, event: &Event) {
    let pointer: &PointerEvent = event.unchecked_ref();
    let lift = tracker.borrow_mut().fingers.lift(pointer.pointer_id());
    let release = tracker.borrow().gesture.has_mouse().then(|| mouse(pointer));
    lift.or(release).inspect(|&input| feed(tracker, input));
}

fn scrolled(tracker: &Shared, event: &Event) {
    let input = tracker.borrow_mut().fingers.scroll(event.time_stamp());
    input.inspect(|&input| feed(tracker, input));
}

fn menu(tracker: &Shared, event: &Event) {
    event.prevent_default();
    tracker.borrow_mut().fingers.note_menu();
    cell(event).inspect(|&cell| feed(tracker, Input::Menu(cell)));
}

/// A screen reader or voice control may click without any pointer event.
fn click(tracker: &Shared, event: &Event) {
    let saw_pointer = std::mem::take(&mut tracker.borrow_mut().saw_pointer);
    let is_new = event.unchecked_ref::<MouseEvent>().detail() == 0 || !saw_pointer;
    if let Some(cell) = cell(event).filter(|_| is_new) {
        feed(tracker, Input::Touch(cell));
        feed(tracker, Input::Lift);
    }
}

/// A trackpad's pinch also arrives as the wheel with Ctrl.
fn wheel(tracker: &Shared, event: &Event) {
    let wheel: &WheelEvent = event.unchecked_ref();
    if wheel.ctrl_key() {
        event.prevent_default();
        let factor = 1.0 - wheel.delta_y().clamp(-20.0, 20.0) / 100.0;
        tracker.borrow().viewport.pinch(factor, place(wheel), place(wheel));
    }
}

fn feed(tracker: &Shared, input: Input) {
    let mut state = tracker.borrow_mut();
    let Wiring { controls, on_press, .. } = state.wiring.clone();
    let was_long = state.gesture.pending().is_some_and(|pending| pending.is_long);
    let press = state.gesture.feed(input, &controls);
    let (pending, show) = (state.gesture.pending(), state.show.clone());
    drop(state);
    show.set(pending);
    let Some(on_press) = on_press else { return };
    // A long press is felt as soon as it is long enough, which tells the finger to lift.
    let long = pending.filter(|pending| pending.is_long).map(|pending| pending.press);
    if !was_long && press.or(long).is_some_and(|press| controls.vibrates(press)) {
        vibration::vibrate(BUZZ_MILLISECONDS);
    }
    press.inspect(|&press| on_press.emit(press));
}

fn report(tracker: &Shared, pointer: &PointerEvent) {
    let state = tracker.borrow();
    let is_wanted = state.fingers.count() <= 1 && state.viewport.holds(pointer);
    let on_place = state.wiring.on_place.clone();
    drop(state);
    if is_wanted {
        on_place.emit(place(pointer));
    }
}

fn mouse(pointer: &PointerEvent) -> Input {
    Input::Mouse { buttons: pointer.buttons(), over: cell(pointer) }
}

fn cell(event: &Event) -> Option<Cell> {
    cell_at(&event.target_dyn_into()?)
}

fn place(event: &MouseEvent) -> Place {
    [event.client_x().into(), event.client_y().into()]
}
