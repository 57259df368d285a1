//! One card. The end of its flip is what settles a turn.

use gloo_timers::callback::Timeout;
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use super::flip::{is_turning, use_missing_transition_end};
use crate::pairs::reducer::{Side, Ticket};
use crate::pairs::rules::Half;
use crate::pairs::view::artwork::{Artwork, CardArt};

#[derive(PartialEq, Properties)]
pub(super) struct CardProps {
    pub side: Side,
    /// In a game that is played face up, whether the player has chosen it.
    pub is_picked: Option<bool>,
    /// A card that is face down is not told its face, so it can't give it away.
    pub face: Option<Artwork>,
    pub label: AttrValue,
    /// Its place in the deal.
    pub order: usize,
    /// In a review, a few words that point at it, and the turn that they are about.
    pub pointer: Option<(AttrValue, usize)>,
    /// The turn that waits for this card, if it is that turn's second.
    pub awaited: Option<Ticket>,
    pub on_turned: Callback<Ticket>,
}

#[component]
pub(super) fn Card(props: &CardProps) -> Html {
    let (cell, node) = (use_node_ref(), use_node_ref());
    use_kept_in_view(&cell, props.pointer.as_ref().map(|&(_, turn)| turn));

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
        Side::Back if props.face.is_none() => ("back", None),
        Side::Back | Side::Front => ("front", None),
        Side::Matched(player) => ("matched", Some((player.0 + 1).to_string())),
    };
    let number = props.face.as_ref().map(|artwork| artwork.face.number.to_string());
    let is_answer = props.face.as_ref().is_some_and(|artwork| artwork.face.half == Half::Answer);
    let is_tinted = is_answer && props.is_picked.is_some() && taker.is_none();
    html! {
        <div ref={cell} role="gridcell" tabindex="-1" aria-label={&props.label}
            aria-selected={props.is_picked.map(|it| it.to_string())} data-answer={is_tinted.then_some("")}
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
            if let Some((pointer, _)) = &props.pointer {
                <span class="pairs-pointer">{ pointer }</span>
            }
        </div>
    }
}

/// Scrolls to a card on each turn on which it is pointed at.
#[hook]
fn use_kept_in_view(cell: &NodeRef, pointed_on: Option<usize>) {
    use_effect_with((cell.clone(), pointed_on), |(cell, pointed_on)| {
        let cell = cell.cast::<Element>().filter(|_| pointed_on.is_some());
        // After the review's panel has taken the focus, which scrolls too.
        let timer = cell.map(|cell| {
            Timeout::new(0, move || {
                let options = ScrollIntoViewOptions::new();
                options.set_block(ScrollLogicalPosition::Nearest);
                cell.scroll_into_view_with_scroll_into_view_options(&options);
            })
        });
        move || drop(timer)
    });
}
