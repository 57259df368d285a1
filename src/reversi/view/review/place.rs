//! Where the player is in a study. It is noted in the tab's history, so that a reload and Back come
//! to the same place, while a link that is followed afresh opens where it says.

use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::line::Preview;
use super::variations::AnalysisHandle;
use crate::browser::{document, location, window};
use crate::reversi::study::analysis::{Action, Analysis};
use crate::reversi::study::lines::{self, Line};
use crate::reversi::study::quiz::Quiz;

/// What the page is showing.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(super) enum Mode {
    /// The game and its variations.
    #[default]
    Game,
    /// One of the engine's lines for the move at the cursor.
    Line(Preview),
    Quiz(Quiz),
}

#[derive(Serialize, Deserialize)]
struct Place {
    at: String,
    mode: Mode,
}

fn pinned() -> Option<Place> {
    serde_json::from_str(&location::pinned()?).ok()
}

/// The moves that were on the board when the player was last here.
pub(super) fn pinned_path(analysis: &Analysis) -> Option<Line> {
    lines::read_one(analysis.game(), &pinned()?.at).ok()
}

#[hook]
pub(super) fn use_place(analysis: &AnalysisHandle) -> (Mode, Callback<Mode>) {
    let mode = use_state_eq(|| pinned().map(|place| place.mode).unwrap_or_default());
    use_effect_with((analysis.is_placed().then(|| analysis.place()), *mode), |(at, mode)| {
        if let Some(at) = at.clone() {
            location::pin(&serde_json::to_string(&Place { at, mode: *mode }).unwrap_or_default());
        }
    });
    // From now on the review no longer chooses the move.
    let stay = analysis.callback(|()| Action::Stay);
    let on_mode = use_callback(mode.setter(), move |next, mode| {
        stay.emit(());
        mode.set(next);
        show_board();
    });
    (*mode, on_mode)
}

/// On a phone the lists lie below the fold, and the board and its verdict above them. When
/// the phone is turned, it is the panel that scrolls.
pub(super) fn show_board() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
    if let Ok(Some(panel)) = document().query_selector(".reversi-review > .panel") {
        panel.scroll_to_with_x_and_y(0.0, 0.0);
    }
}
