//! Turns the browser's events into the stage's.

use std::cell::Cell;

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlCanvasElement, KeyboardEvent, PointerEvent, WheelEvent};

use crate::browser::document;
use crate::stage::{Key, Phase, Pointer, SIDE, SharedState, Stage, Wheel};

/// They are heard on the window, so that a drag goes on outside the picture.
pub(super) const EVENTS: [&str; 13] = [
    "keydown",
    "keyup",
    "pointerdown",
    "pointermove",
    "pointerup",
    "pointercancel",
    "contextmenu",
    "wheel",
    "blur",
    "focusin",
    "visibilitychange",
    "pagehide",
    // It comes before `hashchange`, so a scene can still save when a link leads away.
    "popstate",
];

/// The page's own controls, which keep their presses.
const CONTROLS: &str = "a,button,input,select,textarea,label,dialog";

/// Safari marks the Enter that ends a composition only by this.
const IME_KEY_CODE: u32 = 229;

/// Passes an event on, and returns whether the picture should take the keyboard's focus.
///
/// `focus_is_left_over` notes that a click or a closing dialog, and not Tab, put the focus where
/// it is. Space then plays, and doesn't press that button again.
pub(super) fn pass<S: SharedState>(
    event: &Event,
    stage: &mut Stage<S>,
    canvas: &HtmlCanvasElement,
    focus_is_left_over: &Cell<bool>,
) -> bool {
    let inside = |selector| event.target()?.dyn_ref::<Element>()?.closest(selector).ok()?;
    let on_stage = || inside("[data-stage]").is_some() && inside(CONTROLS).is_none();
    let is_tab = event.dyn_ref::<KeyboardEvent>().is_some_and(|event| event.code() == "Tab");
    match event.type_().as_str() {
        "pointerdown" => focus_is_left_over.set(true),
        "focusin" if inside("dialog").is_some() => focus_is_left_over.set(true),
        "keydown" if is_tab && inside("dialog").is_none() => focus_is_left_over.set(false),
        _ => {}
    }
    let phase = match event.type_().as_str() {
        "keydown" => {
            let event: &KeyboardEvent = event.unchecked_ref();
            let key = Key::from_code(&event.code()).filter(|key| {
                let keeps_it = match key {
                    Key::Escape => "dialog",
                    Key::Space if !focus_is_left_over.get() => CONTROLS,
                    Key::Enter => CONTROLS,
                    _ => "input,select,textarea,dialog",
                };
                let is_plain = !(event.ctrl_key() || event.meta_key() || event.alt_key());
                let is_composing = event.is_composing() || event.key_code() == IME_KEY_CODE;
                is_plain && !is_composing && inside(keeps_it).is_none()
            });
            return claim(event, key.is_some_and(|key| stage.key_down(key, event.repeat())));
        }
        "keyup" => {
            let key = Key::from_code(&event.unchecked_ref::<KeyboardEvent>().code());
            key.inspect(|key| stage.key_up(*key));
            return false;
        }
        "wheel" if inside("dialog").is_none() => {
            let over_stage = inside("[data-stage]").is_some();
            let wheel = wheel(event.unchecked_ref(), canvas, over_stage);
            claim(event, wheel.is_some_and(|wheel| stage.wheel(wheel)));
            return false;
        }
        // A long press is a sniff, not a request for a menu.
        "contextmenu" => return claim(event, on_stage()),
        "pointerdown" if on_stage() && event.unchecked_ref::<PointerEvent>().button() == 0 => {
            Phase::Down
        }
        "pointermove" => Phase::Move,
        "pointerup" => Phase::Up,
        "pointercancel" => Phase::Cancel,
        name => {
            let has_turned_away = match name {
                "blur" | "pagehide" | "popstate" => true,
                "focusin" => inside("dialog").is_some(),
                "visibilitychange" => document().hidden(),
                _ => false,
            };
            if has_turned_away {
                stage.lose_focus();
            }
            return false;
        }
    };
    // A finger's events all go to where it went down. A mouse's go to what it is over.
    let pad = inside("[data-stage=pad]");
    stage.pointer(phase, pointer(event.unchecked_ref(), canvas, pad));
    phase == Phase::Down
}

fn claim(event: &Event, is_used: bool) -> bool {
    if is_used {
        event.prevent_default();
    }
    is_used
}

fn pointer(event: &PointerEvent, canvas: &Element, pad: Option<Element>) -> Pointer {
    let is_touch = event.pointer_type() != "mouse";
    let pad = pad.filter(|_| is_touch);
    // Measured at each event, so no resize can leave it stale.
    let area = pad.as_ref().unwrap_or(canvas).get_bounding_client_rect();
    Pointer {
        id: event.pointer_id(),
        x: ((f64::from(event.client_x()) - area.left()) / area.width()) as f32 * SIDE,
        y: ((f64::from(event.client_y()) - area.top()) / area.height()) as f32 * SIDE,
        is_touch,
        on_pad: pad.is_some(),
    }
}

/// With Ctrl, the wheel zooms the page.
fn wheel(event: &WheelEvent, canvas: &Element, over_stage: bool) -> Option<Wheel> {
    let unit = match event.delta_mode() {
        WheelEvent::DOM_DELTA_PIXEL => SIDE / canvas.client_width() as f32,
        WheelEvent::DOM_DELTA_LINE => SIDE / 20.0,
        _ => SIDE,
    };
    (!event.ctrl_key()).then(|| Wheel { distance: event.delta_y() as f32 * unit, over_stage })
}
