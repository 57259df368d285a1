//! The move at the cursor, what the coach thinks of it, and the ways to go on from there.

use yew::prelude::*;

use super::layout::Card;
use super::line::{Preview, Which};
use super::place::Mode;
use super::variations::AnalysisHandle;
use crate::reversi::coach::Judgement;
use crate::reversi::link::ROUTE;
use crate::reversi::study::analysis::Action;
use crate::reversi::study::{self, StudiedGame};
use crate::reversi::view::coach::Explained;
use crate::reversi::view::opening::OpeningName;
use crate::reversi::view::practise::PractiseButton;
use crate::reversi::view::text::Text;
use crate::saving::{SavingText, start_game};
use crate::settings::use_language;
use crate::widgets::{Actions, Button, LinkButton, Words, use_notices};

#[derive(PartialEq, Properties)]
pub(super) struct VerdictProps {
    pub studied: StudiedGame,
    pub analysis: AnalysisHandle,
    pub heading: AttrValue,
    pub judgement: Option<Judgement>,
    pub on_mode: Callback<Mode>,
    /// What the marks on the board mean.
    pub children: Html,
}

#[component]
pub(super) fn Verdict(props: &VerdictProps) -> Html {
    let VerdictProps { studied, analysis, heading, judgement, on_mode, children } = props;
    let text = Text(use_language());
    let position = analysis.position();
    let puzzle = judgement.as_ref().and_then(|judgement| study::missed_win(position, judgement));
    let is_at_end = analysis.is_in_game() && analysis.played().is_none();
    let is_main = analysis.study().is_on_main_line();
    let show = |which| on_mode.reform(move |_| Mode::Line(Preview::of(which)));
    let on_retry = {
        let (studied, analysis) = (studied.clone(), analysis.clone());
        move |_| {
            let (link, game) = studied.retry(&analysis);
            start_game(&link, &game);
        }
    };
    html! {
        <Card title={heading}>
            <OpeningName start={studied.game.timeline().start().clone()} moves={analysis.path()} />
            if let Some(judgement) = judgement {
                <p><Explained text={text.verdict(judgement)} /></p>
            } else if is_at_end && position.turn().is_some() {
                <p>{ text.how_to_analyse() }</p>
            } else if is_at_end && !analysis.game().is_empty() {
                <p>{ text.how_to_step() }</p>
            }
            { children.clone() }
            <Actions>
                if judgement.as_ref().is_some_and(|judgement| judgement.explanation.is_some()) {
                    <Button icon="play" onclick={show(Which::Played)}>{ text.played_line() }</Button>
                    <Button icon="star" onclick={show(Which::Best)}>{ text.best_line() }</Button>
                }
                // In a variation it stays once pressed, or the focus would pass on to Delete.
                if !is_main || !analysis.is_in_game() {
                    <Button icon="promote" title={text.promote_detail()} disabled={is_main}
                        onclick={analysis.callback(|_| Action::Promote)}>
                        { text.promote() }
                    </Button>
                }
                if !analysis.is_in_game() {
                    <VariationButtons analysis={analysis.clone()} />
                }
                if let Some(puzzle) = puzzle {
                    <LinkButton href={puzzle.link().href(ROUTE)}>{ text.as_puzzle() }</LinkButton>
                }
                if studied.is_analysis() || !analysis.is_in_game() {
                    <PractiseButton line={studied.timeline_along(&analysis.path())} />
                }
                if position.turn().is_some() {
                    <Button onclick={on_retry}>
                        { if analysis.played().is_some() { text.retry() } else { text.play_on() } }
                    </Button>
                }
            </Actions>
        </Card>
    }
}

#[derive(PartialEq, Properties)]
struct VariationButtonsProps {
    analysis: AnalysisHandle,
}

#[component]
fn VariationButtons(VariationButtonsProps { analysis }: &VariationButtonsProps) -> Html {
    let language = use_language();
    let (text, words) = (Text(language), Words(language));
    let notices = use_notices();
    let on_delete = {
        let analysis = analysis.clone();
        analysis.clone().callback(move |_| {
            let (earlier, path) = (analysis.study().lines(), analysis.path());
            let restore =
                analysis.callback(move |()| Action::Restore(earlier.clone(), path.clone()));
            notices.offer(
                text.variation_deleted().to_owned(),
                SavingText(language).bring_back(),
                restore,
            );
            Action::Delete
        })
    };
    let in_game = analysis.moves_in_game();
    html! {
        <>
            <Button icon="trash" title={text.delete_detail()} onclick={on_delete}>{ words.delete() }</Button>
            if !analysis.game().is_empty() {
                <Button onclick={analysis.callback(move |_| Action::SeekInGame(in_game))}>{ text.leave_variation() }</Button>
            }
        </>
    }
}
