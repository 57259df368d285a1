//! A stone: a disc with two faces.

use yew::prelude::*;

use crate::reversi::rules::Colour;

/// How long a flip waits for each square between it and the move.
const RIPPLE_MILLISECONDS: u32 = 60;

#[derive(PartialEq, Properties)]
pub(super) struct StoneProps {
    pub colour: Colour,
    /// How many squares away the last move was.
    pub distance: u8,
}

struct Disc {
    faces: [Colour; 2],
    half_turns: usize,
    delay: u32,
}

/// A flip paints the hidden face and turns it up, so two faces serve any number of colours.
#[component]
pub(super) fn Stone(&StoneProps { colour, distance }: &StoneProps) -> Html {
    let disc = use_mut_ref(|| Disc { faces: [colour; 2], half_turns: 0, delay: 0 });
    let mut disc = disc.borrow_mut();
    if disc.faces[disc.half_turns % 2] != colour {
        disc.half_turns += 1;
        let hidden = disc.half_turns % 2;
        disc.faces[hidden] = colour;
        disc.delay = u32::from(distance) * RIPPLE_MILLISECONDS;
    }

    let style = format!(
        "transform:rotateY({}deg);transition-delay:{}ms",
        disc.half_turns * 180,
        disc.delay
    );
    html! { <div class="reversi-stone" {style}>{ for disc.faces.map(face) }</div> }
}

/// One face of a stone. On its own it is the colour's badge.
pub(super) fn face(colour: Colour) -> Html {
    html! { <span class={format!("reversi-face colour-{}", colour.index())} /> }
}
