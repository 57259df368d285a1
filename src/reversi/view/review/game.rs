//! The game and its variations, with all that the review has found.

use stylist::css;
use yew::prelude::*;

use super::board::StudyBoard;
use super::explorer::Explorer;
use super::findings::{BookLine, KeyMoves, LeadChart, Players};
use super::layout::page_classes;
use super::menu::StudyMenu;
use super::moves::StudyMoves;
use super::place::{Mode, show_board};
use super::progress::{ReviewProgress, Reviewer};
use super::scores::{ScoresRemark, use_scores};
use super::variations::AnalysisHandle;
use super::verdict::Verdict;
use crate::browser::location;
use crate::reversi::engine::is_classic;
use crate::reversi::link::ROUTE;
use crate::reversi::overlay::Overlay;
use crate::reversi::study::StudiedGame;
use crate::reversi::study::analysis::Action;
use crate::reversi::study::quiz::Quiz;
use crate::reversi::view::coach::Explained;
use crate::reversi::view::legend::Legend;
use crate::reversi::view::text::Text;
use crate::settings::use_language;
use crate::widgets::{Button, GamePage, IconButton, Stepper};

#[derive(PartialEq, Properties)]
pub(super) struct GameViewProps {
    pub studied: StudiedGame,
    pub analysis: AnalysisHandle,
    pub reviewer: Reviewer,
    pub on_mode: Callback<Mode>,
}

#[component]
pub(super) fn GameView(props: &GameViewProps) -> Html {
    let GameViewProps { studied, analysis, reviewer, on_mode } = props;
    let text = Text(use_language());
    let (study, position, review) = (analysis.study(), analysis.position(), &reviewer.review);
    let scorer = use_scores(position, studied.is_analysis() || !analysis.is_in_game());

    // A review is about the move to come, and the analysis board about the position.
    let looks_ahead = review.is_some() || !studied.is_analysis();
    let played = analysis.played().filter(|_| looks_ahead);
    let judgement = review.as_ref().and_then(|review| analysis.judgement(review));
    let overlay = scorer.overlay(position).unwrap_or_else(|| match judgement {
        Some(judgement) => Overlay::of_judgement(position, judgement),
        None => Overlay::of_line(position, played.as_slice()),
    });
    let is_at_end = analysis.is_in_game() && analysis.played().is_none();
    let heading = match studied.labels().result.filter(|_| is_at_end) {
        Some(result) => text.game_result(result, position),
        None => text.step_heading(analysis, played),
    };
    let remark = scorer.announcement(text).or_else(|| judgement.map(|it| text.verdict(it)));
    let announcement = text.with_remark(&heading, remark);

    let is_unreviewed = review.is_none() && !studied.wants_review();
    let mistakes = review.as_ref().map(|review| studied.own_mistakes(review)).unwrap_or_default();
    let on_close = Callback::from({
        let href = studied.back().href(ROUTE);
        move |()| location::go(&href)
    });
    let on_key_move = analysis.callback(|index| {
        show_board();
        Action::SeekInGame(index)
    });
    html! {
        <GamePage class={classes!(page_classes(), is_unreviewed.then_some("unreviewed"))} {announcement}
            status={if position.turn().is_none() { "over" } else { "playing" }}
            board={html! {
                <StudyBoard position={position.clone()} last={study.last_move().copied()}
                    overlay={overlay.clone()} on_play={analysis.callback(Action::Play)} />
            }}
            summary={html! {
                <Players studied={studied.clone()} position={position.clone()} review={review.clone()} />
            }}
            tools={html! {
                <Stepper cursor={study.cursor()} length={study.length()}
                    on_seek={analysis.callback(Action::Seek)} on_close={&on_close}>
                    <IconButton icon="eye" label={text.scores()} pressed={scorer.is_on} onclick={&scorer.on_toggle} />
                </Stepper>
            }}
            coach={html! {
                <div class="reversi-talk">
                    if let Some(review) = review {
                        <Story sentence={text.story(review)} />
                    }
                    <Verdict studied={studied.clone()} analysis={analysis.clone()} {heading}
                        judgement={judgement.cloned()} {on_mode}>
                        <ScoresRemark scorer={scorer.clone()} />
                        <Legend {overlay} has_last={study.cursor() > 0} />
                    </Verdict>
                    <div class="reversi-next">
                        if !reviewer.is_done() {
                            <ReviewProgress reviewer={reviewer.clone()} />
                        } else if !mistakes.is_empty() {
                            <Button primary=true icon="hint" onclick={on_mode.reform(|_| Mode::Quiz(Quiz::default()))}>
                                { text.find_better() }
                            </Button>
                        }
                    </div>
                </div>
            }}
            menu={html! { <StudyMenu studied={studied.clone()} analysis={analysis.clone()} {on_close} /> }}>
            if let Some(review) = review {
                <LeadChart review={review.clone()} cursor={analysis.moves_in_game()} own={mistakes}
                    on_seek={analysis.callback(Action::SeekInGame)} />
            }
            <div class="reversi-lists">
                if let Some(review) = review {
                    <KeyMoves review={review.clone()} selected={played.map(|_| study.cursor())} on_seek={&on_key_move} />
                    <BookLine studied={studied.clone()} review={review.clone()} on_seek={on_key_move} />
                }
                if is_classic(position) {
                    <Explorer studied={studied.clone()} analysis={analysis.clone()} />
                }
                <StudyMoves studied={studied.clone()} analysis={analysis.clone()} review={review.clone()} {looks_ahead} />
            </div>
        </GamePage>
    }
}

#[derive(PartialEq, Properties)]
struct StoryProps {
    sentence: String,
}

/// The one sentence about the whole game.
#[component]
fn Story(StoryProps { sentence }: &StoryProps) -> Html {
    let style = css!(
        r#"
        & {
            padding: 0.4rem var(--space-3); border-radius: var(--radius); background: var(--gold-wash);
            font-size: 0.9375rem; font-weight: 500; line-height: 1.3;
        }
        @media (max-height: 30rem) {
            & { padding: var(--space-1) var(--space-2); font-size: 0.8125rem; line-height: 1.25; }
        }
        "#
    );
    html! { <section class={classes!("reversi-story", style)}><Explained text={sentence.clone()} /></section> }
}
