//! One card. The end of its flip is what settles a turn.

use yew::prelude::*;

use super::flip::{is_turning, use_missing_transition_end};
use crate::pairs::reducer::{Side, Ticket};
use crate::pairs::view::artwork::{Artwork, CardArt};

#[derive(PartialEq, Properties)]
pub(super) struct CardProps {
    pub side: Side,
    /// A card that is face down is not told its face, so it can't give it away.
    pub face: Option<Artwork>,
    pub label: AttrValue,
    /// Its place in the deal.
    pub order: usize,
    /// A few words that point at it, in a review.
    pub pointer: Option<AttrValue>,
    /// The turn that waits for this card, if it is that turn's second.
    pub awaited: Option<Ticket>,
    pub on_turned: Callback<Ticket>,
}

#[component]
pub(super) fn Card(props: &CardProps) -> Html {
    let node = use_node_ref();

    // The face stays drawn until the card has turned away.
    let last_face = use_state_eq(|| None);
    use_effect_with(props.face.clone(), {
        let last_face = last_face.clone();
        move |face| {
            if face.is_some() {
                last_face.set(face.clone());
            }
        }
    });
    let drawn = props.face.clone().or_else(|| (*last_face).clone());
    let turning_away = props.face.is_none() && drawn.is_some();

    let on_rest = use_callback((props.awaited, turning_away, props.on_turned.clone()), {
        move |(), (awaited, turning_away, on_turned)| match awaited {
            Some(ticket) => on_turned.emit(*ticket),
            None if *turning_away => last_face.set(None),
            None => {}
        }
    });
    let is_waiting = props.awaited.is_some() || turning_away;
    use_missing_transition_end(&node, is_waiting.then(|| on_rest.clone()));

    let ontransitionend = {
        let node = node.clone();
        move |event: TransitionEvent| {
            // The event also bubbles up from the faces, and comes for a flip back that ended just
            // as the card was clicked again. In that last case the card is turning once more.
            let is_own = event.target() == node.get().map(Into::into);
            if is_own && event.property_name() == "transform" && !is_turning(&node) {
                on_rest.emit(());
            }
        }
    };

    let (state, taker) = match props.side {
        Side::Back => ("back", None),
        Side::Front => ("front", None),
        Side::Matched(player) => ("matched", Some((player.0 + 1).to_string())),
    };
    let number = props.face.as_ref().map(|face| face.number.to_string());
    html! {
        <div role="gridcell" tabindex="-1" aria-label={&props.label}
            data-state={state} data-face={number} data-player={taker}>
            <div class="pairs-place" style={format!("--order: {}", props.order)}>
                <div ref={node} class="pairs-card" {ontransitionend}>
                    <div class="pairs-back" />
                    <div class="pairs-front">
                        if let Some(artwork) = drawn {
                            <CardArt {artwork} />
                        }
                    </div>
                </div>
            </div>
            if let Some(pointer) = &props.pointer {
                <span class="pairs-pointer">{ pointer }</span>
            }
        </div>
    }
}
