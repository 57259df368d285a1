//! The buttons of play.

use yew::prelude::*;

use crate::reversi::reducer::{Action, Game};
use crate::reversi::view::coach::Coach;
use crate::reversi::view::text::Text;
use crate::saving::GameHandle;
use crate::settings::use_language;
use crate::widgets::{Tool, Toolbar, Words};

#[derive(PartialEq, Properties)]
pub(super) struct ToolsProps {
    pub game: GameHandle<Game>,
    pub coach: Coach,
    pub on_restart: Callback<()>,
}

#[component]
pub(super) fn Tools(ToolsProps { game, coach, on_restart }: &ToolsProps) -> Html {
    let language = use_language();
    let (text, words) = (Text(language), Words(language));
    html! {
        <Toolbar>
            if game.allows_undo() {
                <Tool icon="undo" label={words.undo()} disabled={!game.can_undo()}
                    onclick={game.callback(|_| Action::Undo)} />
                <Tool icon="redo" label={words.redo()} disabled={!game.can_redo()}
                    onclick={game.callback(|_| Action::Redo)} />
            }
            if !game.has_friends() {
                <Tool icon="restart" label={words.restart()} repeats=false onclick={on_restart.reform(drop)} />
            }
            if game.allows_help() {
                <Tool icon="hint" label={words.hint()} pressed={coach.asked.hint}
                    disabled={!game.can_be_advised()} onclick={coach.toggle_hint.reform(drop)} />
                <Tool icon="eye" label={text.scores()} pressed={coach.asked.scores}
                    onclick={coach.toggle_scores.reform(drop)} />
            }
        </Toolbar>
    }
}
