//! Notices a flip that has ended without a `transitionend`.

use gloo_timers::callback::Interval;
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use crate::browser::document;

const CHECK_MILLISECONDS: u32 = 150;

/// No event comes for a card that was up already, with motion off, or in a hidden tab. While there
/// is an `on_rest`, this calls it in the event's place. A slow flip is never cut short.
#[hook]
pub(super) fn use_missing_transition_end(card: &NodeRef, on_rest: Option<Callback<()>>) {
    use_effect_with((card.clone(), on_rest), |(card, on_rest)| {
        let timer = on_rest.clone().map(|on_rest| {
            let card = card.clone();
            // A card that is still for the first time may have its event on the way.
            let mut was_still = !is_turning(&card);
            Interval::new(CHECK_MILLISECONDS, move || {
                let is_still = document().hidden() || !is_turning(&card);
                if is_still && was_still {
                    on_rest.emit(());
                }
                was_still = is_still;
            })
        });
        move || drop(timer)
    });
}

pub(super) fn is_turning(card: &NodeRef) -> bool {
    // web-sys still counts this method as unstable.
    #[wasm_bindgen]
    extern "C" {
        type Animatable;
        #[wasm_bindgen(method, js_name = getAnimations)]
        fn animations(this: &Animatable) -> js_sys::Array;
    }
    card.get().is_some_and(|card| card.unchecked_ref::<Animatable>().animations().length() > 0)
}
