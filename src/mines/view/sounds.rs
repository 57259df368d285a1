//! The sound of each click.

use yew::prelude::*;

use crate::browser::sound::{self, Tone, Wave};
use crate::mines::reducer::{Effect, Game};
use crate::mines::rules::Status;
use crate::widgets::use_change;

const OPEN: &[Tone] = &[Tone::new(Wave::Soft, 0, 45, [700, 560], 9)];
const FLOOD: &[Tone] =
    &[Tone::new(Wave::Soft, 0, 170, [420, 840], 9), Tone::new(Wave::Noise, 0, 150, [900, 2400], 6)];
const MARK: &[Tone] = &[Tone::new(Wave::Soft, 0, 70, [300, 460], 13)];
const BLAST: &[Tone] =
    &[Tone::new(Wave::Noise, 0, 520, [700, 60], 38), Tone::new(Wave::Soft, 0, 380, [120, 40], 26)];

/// A game that was loaded, here or from another tab, has no last click, and so makes no sound.
#[hook]
pub(super) fn use_sounds(game: &Game) {
    let status = game.status();
    use_change(game.last_click(), move |_, click| {
        let Some(click) = click else { return };
        match (status, click.effect) {
            (Status::Won, _) => sound::play(sound::FANFARE),
            (Status::Lost, _) => sound::play(BLAST),
            (_, Effect::Opened(9..)) => sound::play(FLOOD),
            (_, Effect::Opened(_)) => sound::play(OPEN),
            (_, Effect::Marked) => sound::play(MARK),
            (_, Effect::Nothing) => {}
        }
    });
}
