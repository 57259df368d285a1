//! The page for an imported position. Its mines are unknown, so it can be studied but not played.

use std::rc::Rc;

use yew::prelude::*;

use super::board::{Board, page_layout};
use super::coach::{CoachAdvice, CoachTools, use_coach};
use super::text::Text;
use crate::browser::location;
use crate::common::Params;
use crate::mines::coach::Sight;
use crate::mines::link::ROUTE;
use crate::mines::look::Face;
use crate::mines::rules::Tile;
use crate::settings::use_language;
use crate::widgets::{Figure, Figures, GamePage, Muted, Section, Tool, Toolbar};

#[derive(PartialEq, Properties)]
pub(super) struct AnalysisPageProps {
    pub position: Sight,
}

#[component]
pub(super) fn AnalysisPage(AnalysisPageProps { position }: &AnalysisPageProps) -> Html {
    let text = Text(use_language());
    let coach = use_coach(Some(position.clone()), true);
    let size = position.tiles.size();

    let announcement = coach.hint.as_ref().map(|hint| text.hint(hint)).unwrap_or_default();
    let faces = Rc::new(position.tiles.map(|&tile| Face::from(tile)));
    let board = html! { <Board {faces} overlay={Rc::new(coach.overlay())} /> };
    let flags = position.tiles.values().iter().filter(|&&tile| tile == Tile::FLAG).count();
    let summary = html! {
        <Section title={text.analysis()}>
            <Muted>{ text.custom(size.width, size.height, position.mines) }</Muted>
            <Figures>
                <Figure label={text.mines()}>{ i32::from(position.mines) - flags as i32 }</Figure>
            </Figures>
        </Section>
    };
    let tools = html! {
        <Toolbar>
            <CoachTools coach={&coach} />
            <Tool icon="back" label={text.back_to_game()} repeats=false
                onclick={|_| location::leave(&Params::default().href(ROUTE))} />
        </Toolbar>
    };
    html! {
        <GamePage class={page_layout(size)} status="playing" {announcement} {board} {summary} {tools}
            coach={html! { <CoachAdvice {coach} /> }} />
    }
}
