//! An imported position. Its mines are unknown, so it can be studied but not played.

use std::rc::Rc;

use yew::prelude::*;

use super::board::Board;
use super::coach::use_coach;
use super::look::{Face, Overlay};
use super::text::Text;
use crate::mines::coach::Sight;
use crate::mines::link::ROUTE;
use crate::previous::GamePage;
use crate::previous::controls::{say, tool, toolbar, wrap};
use crate::settings::use_language;

#[derive(PartialEq, Properties)]
pub(super) struct AnalysisProps {
    pub position: Sight,
    pub on_close: Callback<()>,
}

#[component]
pub(super) fn Analysis(AnalysisProps { position, on_close }: &AnalysisProps) -> Html {
    let text = Text(use_language());
    let overlay = use_state_eq(Overlay::default);
    let show = overlay.setter();
    let coach = use_coach(
        text,
        Some(position.clone()),
        true,
        Callback::from(move |next| show.set(next)),
        Callback::noop(),
    );
    let faces = position.tiles.map(|&tile| Face::from(tile));
    let board = html! { <Board looks={Rc::new(overlay.draw(&faces))} spotlight={overlay.spotlight()} on_letter={coach.on_letter} /> };
    let size = faces.size();
    let heading = [
        say("h2", "", text.analysis()),
        say("p", "muted", &text.custom(size.width, size.height, position.mines)),
    ];
    let [hint, odds] = coach.tools;
    html! {
        <GamePage class={ROUTE} status="playing" {board} announcement={overlay.spoken.clone().unwrap_or_default()}>
            { wrap("section", "box", heading.into_iter().collect()) }
            { toolbar(vec![hint, odds, tool("back", text.back_to_game(), on_close.clone())]) }
            { coach.panel }
        </GamePage>
    }
}
