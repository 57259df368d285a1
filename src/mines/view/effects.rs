//! What follows from a change to the game: sounds, records, the clock and the focus.

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement};
use yew::prelude::*;

use crate::browser::sound::{self, Tone, Wave};
use crate::browser::{clock, document, storage};
use crate::mines::history::Summary;
use crate::mines::link::ROUTE;
use crate::mines::reducer::{Action, Effect, Game, Source};
use crate::mines::rules::Status;
use crate::previous::{GameHandle, record_daily, use_change, use_visibility};

const OPEN: &[Tone] = &[Tone::new(Wave::Soft, 0, 45, [700, 560], 9)];
const FLOOD: &[Tone] =
    &[Tone::new(Wave::Soft, 0, 170, [420, 840], 9), Tone::new(Wave::Noise, 0, 150, [900, 2400], 6)];
const MARK: &[Tone] = &[Tone::new(Wave::Soft, 0, 70, [300, 460], 13)];
const BLAST: &[Tone] =
    &[Tone::new(Wave::Noise, 0, 520, [700, 60], 38), Tone::new(Wave::Soft, 0, 380, [120, 40], 26)];

/// Gives the records of the game's category, which a finish brings up to date.
#[hook]
pub(super) fn use_effects(game: &GameHandle<Game>) -> Summary {
    use_visibility(game.callback(|is_visible| Action::Visible(is_visible, clock::now())));

    let finishes = use_state(|| 0u32);
    let summary = use_memo((game.category(), *finishes), |&(category, _)| {
        Summary::of(&storage::entries(), category)
    });
    let game = game.clone();
    // A click is the only way to end a game, and none is reported after the end.
    use_change((game.last_click(), game.status()), move |_, &(click, status)| {
        let Some(click) = click else { return };
        match (status, click.effect) {
            (Status::Won, _) => sound::play(sound::FANFARE),
            (Status::Lost, _) => sound::play(BLAST),
            (_, Effect::Opened(9..)) => sound::play(FLOOD),
            (_, Effect::Opened(_)) => sound::play(OPEN),
            (_, Effect::Marked) => sound::play(MARK),
            (_, Effect::Nothing) => {}
        }
        if status != Status::Playing {
            record(&game);
            finishes.set(*finishes + 1);
        }
    });
    *summary
}

fn record(game: &Game) {
    if let Some(finished) = game.finished() {
        storage::append(&finished);
    }
    if let Source::Daily(date) = game.source() {
        let time = if game.is_helped() { 0 } else { game.time().elapsed(0) };
        record_daily(
            ROUTE,
            date,
            game.status() == Status::Won,
            time.try_into().unwrap_or(u32::MAX),
        );
    }
}

/// F2 starts a new game from anywhere on the page, as it always has in Minesweeper.
#[hook]
pub(super) fn use_f2(new_game: Callback<()>) {
    use_effect(move || {
        let listener = EventListener::new(&document(), "keydown", move |event| {
            if event.dyn_ref().is_some_and(|event: &KeyboardEvent| event.key() == "F2") {
                new_game.emit(());
            }
        });
        move || drop(listener)
    });
}

/// A button such as Undo or Review removes itself. The keyboard then goes to what took its place.
pub(super) fn rescue_focus() -> Option<()> {
    let page = document();
    page.active_element().filter(|active| active.tag_name() == "BODY")?;
    let find = |selector| page.query_selector(selector).ok()?;
    let heir = find(".mines-steps button").or_else(|| find("[role=gridcell][tabindex='0']"))?;
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    heir.unchecked_into::<HtmlElement>().focus_with_options(&options).ok()
}
