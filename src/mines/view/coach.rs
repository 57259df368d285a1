//! The coach's buttons, and what the player has asked of it.

use yew::prelude::*;

use super::advice::{Advice, Question};
use super::look::Overlay;
use super::text::Text;
use crate::mines::coach::Sight;
use crate::mines::reducer::Game;
use crate::mines::rules::{Status, Tile};
use crate::previous::controls::{Button, set_to, tool};
use crate::previous::lazy;

pub(super) struct Coach {
    pub tools: [Button; 2],
    /// H asks for a hint, and O switches the odds.
    pub on_letter: Callback<char>,
    pub panel: Option<Html>,
}

/// What there is to coach on. Before a first click that is sure to be safe, there is nothing.
pub(super) fn sight(game: &Game) -> Option<Sight> {
    let position = game.position();
    let can_lose = position.layout().is_some() && game.start_cell().is_none();
    (can_lose && game.status() == Status::Playing).then(|| Sight::of(position))
}

/// A hint lasts until a cell opens, so that the player can flag what it proves.
#[hook]
pub(super) fn use_coach(
    text: Text,
    sight: Option<Sight>,
    odds_at_first: bool,
    on_overlay: Callback<Overlay>,
    on_help: Callback<()>,
) -> Coach {
    let odds_on = use_state(|| odds_at_first);
    let asked = use_state(|| None::<Question>);
    let is_current = |question: &Question| {
        sight.as_ref().map(without_flags) == Some(without_flags(&question.sight))
    };
    let question = (*asked).clone().filter(is_current);
    let forget = set_to(&asked, None);
    use_effect_with(asked.is_some() && question.is_none(), move |&is_stale| {
        if is_stale {
            forget.emit(());
        }
    });

    let presses = question.as_ref().map_or(0, |question| question.presses);
    let subject = question.as_ref().map(|question| &question.sight).or(sight.as_ref()).cloned();
    let on_presses = Callback::from(move |presses| {
        asked.set(subject.clone().map(|sight| Question { sight, presses }))
    });
    let ask = on_presses.reform(move |()| presses + 1);
    let is_on = *odds_on;
    let switch_odds = set_to(&odds_on, !is_on);
    Coach {
        tools: [
            tool("hint", text.words().hint(), ask.clone()).enabled(sight.is_some()),
            tool("percent", text.odds(), switch_odds.clone()).pressed(is_on),
        ],
        on_letter: Callback::from(move |letter| match letter {
            'h' => ask.emit(()),
            'o' => switch_odds.emit(()),
            _ => {}
        }),
        panel: sight.filter(|_| is_on || question.is_some()).map(|sight| {
            let odds_of = is_on.then(|| without_flags(&sight));
            lazy!(extras, Advice { sight, question, odds_of, on_presses, on_overlay, on_help })
        }),
    }
}

/// Flags prove nothing, so planting one needs no new answer.
fn without_flags(sight: &Sight) -> Sight {
    let tiles =
        sight.tiles.map(|&tile| if let Tile::Covered(_) = tile { Tile::BLANK } else { tile });
    Sight { tiles, mines: sight.mines }
}
