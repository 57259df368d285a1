//! One card. The end of its flip is what settles a turn.

use gloo_timers::callback::Interval;
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use super::print::Print;
use crate::browser::document;
use crate::pairs::reducer::{Side, Ticket};
use crate::previous::controls::{filtered, say, wrap};

/// How often a card that waits for `transitionend` checks that the event can still come.
const WATCH_MILLISECONDS: u32 = 150;

#[derive(Clone, PartialEq, Properties)]
pub(super) struct CardProps {
    pub side: Side,
    /// The face's number and its print. A card that is face down is not told them.
    pub face: Option<(u8, Print)>,
    pub label: String,
    /// Its place in the deal.
    pub order: usize,
    /// A few words that point at it, in a review.
    pub pointer: Option<String>,
    /// The turn that waits for this card, if it is that turn's second.
    pub awaited: Option<Ticket>,
    pub on_turned: Callback<Ticket>,
}

#[component]
pub(super) fn Card(props: &CardProps) -> Html {
    let node = use_node_ref();
    let refresh = use_force_update();
    // The print stays drawn until the card has turned away.
    let drawn = use_mut_ref(|| None);
    if let Some((_, print)) = &props.face {
        drawn.replace(Some(print.clone()));
    }
    let turning_away = props.face.is_none() && drawn.borrow().is_some();

    let (awaited, on_turned, print) = (props.awaited, props.on_turned.clone(), drawn.clone());
    let at_rest = Callback::from(move |()| {
        if let Some(ticket) = awaited {
            on_turned.emit(ticket);
        } else if turning_away {
            print.take();
            refresh.force_update();
        }
    });

    // The event also comes from the hover, from children, and from a flip back that ended just as
    // the card was clicked again. In that last case the card is already turning once more.
    let card = node.clone();
    let ontransitionend = filtered(&at_rest, move |event: TransitionEvent| {
        let is_flip =
            event.property_name() == "transform" && event.target() == card.get().map(Into::into);
        (is_flip && !is_turning(&card)).then_some(())
    });

    // No event comes for a card that was up already, with motion off, or in a hidden tab.
    let card = node.clone();
    use_effect_with((awaited, turning_away), move |_| {
        if turning_away && !is_turning(&card) {
            at_rest.emit(());
        }
        let watch = (awaited.is_some() || turning_away).then(|| watch(card, at_rest));
        move || drop(watch)
    });

    let (state, taker) = match props.side {
        Side::Back => ("back", None),
        Side::Front => ("front", None),
        Side::Matched(player) => ("matched", Some((player.0 + 1).to_string())),
    };
    html! {
        <div role="gridcell" tabindex="-1" aria-label={props.label.clone()} data-state={state}
            data-face={props.face.as_ref().map(|(number, _)| number.to_string())} data-player={taker}>
            <div class="pairs-place" style={format!("--order:{}", props.order)}>
                <div ref={node} class="pairs-card" {ontransitionend}>
                    { say("div", "pairs-back", "") }
                    { wrap("div", "pairs-front", drawn.borrow().iter().map(Print::draw).collect()) }
                </div>
            </div>
            { props.pointer.as_ref().map(|pointer| say("span", "pairs-pointer", pointer)) }
        </div>
    }
}

/// Stands in for the event once the card is found still twice running. The first time, the flip
/// may only just have ended, with its event on the way.
fn watch(card: NodeRef, at_rest: Callback<()>) -> Interval {
    let mut was_still = false;
    Interval::new(WATCH_MILLISECONDS, move || {
        let is_still = document().hidden() || !is_turning(&card);
        if is_still && was_still {
            at_rest.emit(());
        }
        was_still = is_still;
    })
}

fn is_turning(card: &NodeRef) -> bool {
    // web-sys still counts this method as unstable.
    #[wasm_bindgen]
    extern "C" {
        type Animatable;
        #[wasm_bindgen(method, js_name = getAnimations)]
        fn animations(this: &Animatable) -> js_sys::Array;
    }
    card.get().is_some_and(|card| card.unchecked_ref::<Animatable>().animations().length() > 0)
}
