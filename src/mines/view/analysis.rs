//! An imported position. Its mines are unknown, so it can be studied but not played.

use std::rc::Rc;

use yew::prelude::*;

use super::board::Board;
use super::coach::use_coach;
use super::look::Face;
use super::text::Text;
use crate::mines::coach::Sight;
use crate::mines::link::ROUTE;
use crate::settings::use_language;
use crate::widgets::GamePage;
use crate::widgets::controls::{say, tool, toolbar, wrap};

#[derive(PartialEq, Properties)]
pub(super) struct AnalysisProps {
    pub position: Sight,
    pub on_close: Callback<()>,
}

#[component]
pub(super) fn Analysis(AnalysisProps { position, on_close }: &AnalysisProps) -> Html {
    let text = Text(use_language());
    let coach = use_coach(text, Some(position.clone()), true);
    let faces = position.tiles.map(|&tile| Face::from(tile));
    let looks = Rc::new(coach.remarks.draw(&faces, coach.risks()));
    let board = html! { <Board {looks} spotlight={coach.remarks.spotlight()} on_letter={coach.on_letter} /> };
    let size = faces.size();
    let heading = [
        say("h2", "", text.analysis()),
        say("p", "muted", &text.custom(size.width, size.height, position.mines)),
    ];
    let [hint, odds] = coach.tools;
    html! {
        <GamePage class={ROUTE} status="playing" {board} announcement={coach.remarks.spoken.unwrap_or_default()}>
            { wrap("section", "box", heading.into_iter().collect()) }
            { toolbar(vec![hint, odds, tool("back", text.back_to_game(), on_close.clone())]) }
            { Html::from_iter(coach.remarks.panel) }
        </GamePage>
    }
}
