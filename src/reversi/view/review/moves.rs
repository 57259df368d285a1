//! The list of a study's moves: its main line, with the variations between the rounds.

use std::rc::Rc;

use yew::prelude::*;

use super::findings::loss_mark;
use super::place::show_board;
use super::variations::AnalysisHandle;
use crate::reversi::coach::{Judgement, Review};
use crate::reversi::study::StudiedGame;
use crate::reversi::study::analysis::Action;
use crate::reversi::study::lines::{Line, shared_moves};
use crate::reversi::view::move_list::{Mark, MoveList, Variations};
use crate::reversi::view::text::Text;
use crate::settings::use_language;

#[derive(PartialEq, Properties)]
pub(super) struct StudyMovesProps {
    pub studied: StudiedGame,
    pub analysis: AnalysisHandle,
    pub review: Option<Rc<Review>>,
    /// Whether a move of the game is shown on the position before it. Any other is shown played.
    pub looks_ahead: bool,
}

#[component]
pub(super) fn StudyMoves(props: &StudyMovesProps) -> Html {
    let &StudyMovesProps { ref studied, ref analysis, ref review, looks_ahead } = props;
    let text = Text(use_language());
    let (main, variations) = analysis.listing();
    let game = use_memo(main.clone(), |main| studied.game_along(main));

    let selected = match (looks_ahead && analysis.is_in_game(), analysis.played()) {
        (true, Some(played)) => [analysis.path(), vec![played]].concat(),
        (true, None) => Line::new(),
        (false, _) => analysis.path(),
    };
    let on_select = analysis.callback({
        let game = analysis.game().to_vec();
        move |line: Line| {
            show_board();
            let is_ahead = looks_ahead && game.starts_with(&line);
            if is_ahead { Action::SeekInGame(line.len() - 1) } else { Action::GoTo(line) }
        }
    });
    let judgements = review.iter().flat_map(|review| &review.moves);
    let book = Mark { text: text.book().into(), stands_out: false };
    let mark = |by: &Judgement| if by.is_book { Some(book.clone()) } else { loss_mark(by) };
    let marks = Vec::from_iter(judgements.take(shared_moves(&main, analysis.game())).map(mark));
    let in_main = selected.len().checked_sub(1).filter(|_| main.starts_with(&selected));
    html! {
        <MoveList game={(*game).clone()} {marks} selected={in_main}
            caption={variations.is_empty().then(|| text.how_to_vary())}
            on_select={on_select.reform(move |index: usize| main[..=index].to_vec())}
            variations={Variations { lines: variations, selected, on_select }} />
    }
}
