//! The offer of another level, after a streak.

use stylist::css;
use yew::prelude::*;

use super::text::Text;
use crate::reversi::history::{STREAK, Suggestion};
use crate::reversi::reducer::Game;
use crate::settings::use_language;
use crate::widgets::Button;

#[derive(PartialEq, Properties)]
pub(super) struct LevelSuggestionProps {
    pub suggestion: Suggestion,
    /// The player keeps the colour that they have in this game.
    pub game: Game,
    pub on_start: Callback<Game>,
}

#[component]
pub(super) fn LevelSuggestion(props: &LevelSuggestionProps) -> Html {
    let text = Text(use_language());
    let Suggestion { from, to } = props.suggestion;
    let next = props.suggestion.game(&props.game);
    let style = css!(
        r#"
        & { display: flex; align-items: center; justify-content: space-between; gap: var(--space-2); }
        & > p { font-size: 0.9375rem; line-height: 1.25; }
        & > button { flex: none; min-height: 2.25rem; padding-inline: var(--space-3); }
        "#
    );
    html! {
        <div class={classes!("reversi-suggestion", style)}>
            <p>{ if to > from { text.move_up(STREAK, from) } else { text.move_down(STREAK, from) } }</p>
            <Button onclick={props.on_start.reform(move |_| next.clone())}>{ text.try_level(to) }</Button>
        </div>
    }
}
