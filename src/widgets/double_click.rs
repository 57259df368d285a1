//! Makes a double-click one action.
//!
//! Its first click often changes the page: a dialog opens or closes, or a row is deleted. The second
//! would then land on whatever has appeared under the pointer. So it is dropped, unless it is on
//! the same board, or on the same button and that button has `data-repeats`.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::browser::window;

const CONTROLS: &str = "canvas, button, a";
const REPEATING: &str = "[role=grid], canvas, [data-repeats]";
const MOST_MILLISECONDS: f64 = 400.0;
const MOST_PIXELS: i32 = 12;

/// Guards the whole page for as long as the component lives.
#[hook]
pub(crate) fn use_double_click_guard() {
    use_effect_with((), |()| {
        // Capturing on the window comes before every other listener, Yew's included.
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let guard = Rc::new(RefCell::new(Guard::default()));
        let listeners = ["pointerdown", "mousedown", "click", "keydown"].map(|kind| {
            let guard = guard.clone();
            EventListener::new_with_options(&window(), kind, options, move |event| {
                guard.borrow_mut().check(event)
            })
        });
        move || drop(listeners)
    });
}

#[derive(Default)]
struct Guard {
    /// The latest press that was let through.
    first: Option<Press>,
    /// Whether the press under way is a finger's second tap, which not every browser counts.
    is_second_tap: bool,
}

struct Press {
    control: Option<Element>,
    /// Noted at the press, since Yew may turn the same element into another button.
    repeats: bool,
    place: (i32, i32),
    time: f64,
}

impl Guard {
    fn check(&mut self, event: &Event) {
        match event.type_().as_str() {
            "pointerdown" => {
                let event: &PointerEvent = event.unchecked_ref();
                let is_soon = self
                    .first
                    .as_ref()
                    .is_some_and(|first| event.time_stamp() - first.time < MOST_MILLISECONDS);
                let is_stray = is_soon && self.is_stray(event);
                self.is_second_tap = is_stray && event.pointer_type() == "touch";
                // A pointer event has no count of clicks, and a board may act on it.
                if is_stray {
                    event.stop_immediate_propagation();
                }
            }
            "mousedown" | "click" => {
                let event: &MouseEvent = event.unchecked_ref();
                let is_second = event.detail() > 1 || (event.detail() == 1 && self.is_second_tap);
                if is_second && self.is_stray(event) {
                    drop_event(event);
                } else if event.type_() == "mousedown" {
                    self.first = Some(Press::new(event));
                }
            }
            // A held Enter is the keyboard's double-click.
            _ => {
                let is_held = event
                    .dyn_ref::<KeyboardEvent>()
                    .is_some_and(|key| key.repeat() && key.key() == "Enter");
                if is_held && control(event).is_some_and(|control| !repeats(&control)) {
                    drop_event(event);
                }
            }
        }
    }

    /// Whether an event is where the first press was, and is not simply more of the same.
    fn is_stray(&self, event: &MouseEvent) -> bool {
        let Some(first) = &self.first else { return false };
        let second = Press::new(event);
        let distance =
            (first.place.0 - second.place.0).abs().max((first.place.1 - second.place.1).abs());
        let is_same = first.control == second.control && first.repeats && second.repeats;
        distance <= MOST_PIXELS && !is_same
    }
}

impl Press {
    fn new(event: &MouseEvent) -> Self {
        let control = control(event);
        Self {
            repeats: control.as_ref().is_none_or(repeats),
            control,
            place: (event.client_x(), event.client_y()),
            time: event.time_stamp(),
        }
    }
}

fn control(event: &Event) -> Option<Element> {
    let target = event.target_dyn_into::<Element>()?;
    // A cell may be a button, but it is the board that repeats.
    target.closest("[role=grid]").ok()?.or_else(|| target.closest(CONTROLS).ok()?)
}

fn repeats(control: &Element) -> bool {
    control.matches(REPEATING) == Ok(true)
}

fn drop_event(event: &Event) {
    event.prevent_default();
    event.stop_immediate_propagation();
}
