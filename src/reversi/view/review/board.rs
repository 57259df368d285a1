//! The board of a study, on which any legal move can be tried.

use yew::prelude::*;

use crate::common::Cell;
use crate::reversi::overlay::{Annotation, Overlay};
use crate::reversi::reducer::Options;
use crate::reversi::rules::Position;
use crate::reversi::view::board::Board;
use crate::saving::use_stored;
use crate::widgets::filtered;

#[derive(PartialEq, Properties)]
pub(super) struct StudyBoardProps {
    pub position: Position,
    pub last: Option<Cell>,
    pub overlay: Overlay,
    /// A legal square was picked. Without this, none is legal.
    pub on_play: Option<Callback<Cell>>,
}

#[component]
pub(super) fn StudyBoard(props: &StudyBoardProps) -> Html {
    let StudyBoardProps { position, last, overlay, on_play } = props;
    let (options, _) = use_stored::<Options>();
    let legal = if on_play.is_some() { position.legal_moves() } else { Vec::new() };
    let on_pick = filtered(&on_play.clone().unwrap_or_default(), {
        let legal = legal.clone();
        move |cell| legal.contains(&cell).then_some(cell)
    });
    // Around a verdict's star and its line, the ▼s would only be clutter.
    let has_verdict = overlay.annotations().iter().any(|&(_, it)| it == Annotation::Best);
    let markers = options.markers && !has_verdict;
    html! {
        <Board squares={position.board().clone()} colours={position.colours()} last={*last}
            overlay={overlay.clone()} {legal} {markers} {on_pick} />
    }
}
