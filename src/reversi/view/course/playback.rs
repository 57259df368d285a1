//! A line of play that appears a move at a time.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::common::Cell;

/// Long enough for a beginner to see which stones turned.
const PAUSE_MILLISECONDS: u32 = 900;

/// How many moves of `line` are on the board. The first `at_once` wait for nothing, and nor do
/// those that were there already.
#[hook]
pub(super) fn use_playback(line: &[Cell], at_once: usize) -> usize {
    let played = use_state_eq(Vec::new);
    let kept = line.iter().zip(played.iter()).take_while(|(a, b)| a == b).count();
    let shown = kept.max(at_once).min(line.len());

    let played = played.setter();
    use_effect_with((line.to_vec(), shown), move |(line, shown)| {
        played.set(line[..*shown].to_vec());
        let next = line.get(..=*shown).map(<[Cell]>::to_vec);
        let pause = next.map(|next| Timeout::new(PAUSE_MILLISECONDS, move || played.set(next)));
        move || drop(pause)
    });
    shown
}
