//! "Find a better move". Until a question is answered, nothing on the page tells the answer.

use std::rc::Rc;

use yew::prelude::*;

use super::board::StudyBoard;
use super::findings::Players;
use super::layout::{Card, page_classes};
use super::place::Mode;
use super::variations::AnalysisHandle;
use crate::common::{Reducer, Timeline};
use crate::reversi::coach::{HintJob, Judgement, Review};
use crate::reversi::overlay::Overlay;
use crate::reversi::reducer::Game;
use crate::reversi::rules::Position;
use crate::reversi::study::quiz::{Action, Answer, Quiz};
use crate::reversi::study::{StudiedGame, analysis};
use crate::reversi::view::coach::Explained;
use crate::reversi::view::legend::Legend;
use crate::reversi::view::text::Text;
use crate::settings::use_language;
use crate::widgets::{
    Actions, Button, GamePage, JobStatus, Shortcut, filtered, use_job, use_shortcuts,
};

#[derive(PartialEq, Properties)]
pub(super) struct QuizViewProps {
    pub studied: StudiedGame,
    pub analysis: AnalysisHandle,
    pub review: Rc<Review>,
    pub quiz: Quiz,
    pub on_mode: Callback<Mode>,
}

#[component]
pub(super) fn QuizView(props: &QuizViewProps) -> Html {
    let &QuizViewProps { ref studied, ref analysis, ref review, quiz, ref on_mode } = props;
    let text = Text(use_language());
    let questions = studied.own_mistakes(review);
    let (index, total) = (questions.get(quiz.done).copied(), questions.len());
    let mistake = index.map(|index| &review.moves[index]);
    let game = analysis.game();
    let asked = use_memo(index, |index| studied.game_along(&game[..index.unwrap_or(game.len())]));
    let job = use_job(index.map(|_| HintJob { position: asked.position().clone(), deepen: false }));

    let scores = job.answer.as_ref().map_or(&[][..], |advice| &advice.scores);
    let answer = quiz.attempt.zip(mistake).and_then(|(cell, it)| Answer::of(cell, it, scores));
    let is_found = answer.is_some_and(Answer::is_right);
    let is_open = mistake.is_some() && !is_found && !quiz.is_shown;
    let (shown, overlay) = drawn(&asked, quiz, mistake, is_found);
    let (position, last) = (shown.position(), shown.played().last().copied());

    let dispatch = filtered(on_mode, move |action| quiz.reduce(action).map(Mode::Quiz));
    let on_close = Callback::from({
        let (seek, on_mode) = (analysis.callback(analysis::Action::SeekInGame), on_mode.clone());
        move |()| {
            index.inspect(|&index| seek.emit(index));
            on_mode.emit(Mode::Game);
        }
    });
    use_shortcuts(vec![Shortcut::new("Escape", on_close.clone())]);

    let (title, sentence) = match index.zip(mistake) {
        Some((index, mistake)) => (
            text.question_number(quiz.done + 1, total),
            text.quiz_remark(index + 1, mistake, quiz, answer),
        ),
        None => (text.find_better().to_owned(), text.found_count(quiz.found, total)),
    };
    let on_next = dispatch.reform(move |_| Action::Next { was_found: is_found });
    html! {
        <GamePage class={classes!(page_classes(), "aside")} announcement={text.with_remark(&title, Some(sentence.clone()))}
            status={if position.turn().is_none() { "over" } else { "playing" }}
            board={html! {
                <StudyBoard position={position.clone()} {last} overlay={overlay.clone()}
                    on_play={is_open.then(|| dispatch.reform(Action::Try))} />
            }}
            summary={html! { <Players studied={studied.clone()} position={position.clone()} /> }}
            coach={html! {
                <div class="reversi-talk">
                    <Card {title}>
                        <p><Explained text={sentence} /></p>
                        <JobStatus status={job.status.clone()} />
                        <Legend {overlay} has_last={last.is_some()} />
                        <Actions>
                            if mistake.is_some() {
                                <Button disabled={quiz.is_shown} onclick={dispatch.reform(|_| Action::Show)}>
                                    { if is_found { text.why() } else { text.show_answer() } }
                                </Button>
                                <Button primary={!is_open} onclick={on_next}>
                                    { if is_open { text.skip() } else { text.next_mistake(quiz.done + 1 == total) } }
                                </Button>
                            } else {
                                <Button icon="restart" onclick={dispatch.reform(|_| Action::Restart)}>{ text.ask_again() }</Button>
                            }
                        </Actions>
                    </Card>
                    <Button quiet={mistake.is_some()} primary={mistake.is_none()} icon="back" onclick={on_close.reform(drop)}>
                        { text.back_to_review() }
                    </Button>
                </div>
            }} />
    }
}

/// What the board shows. A right answer is played, and any other try is only drawn.
fn drawn(
    asked: &Game,
    quiz: Quiz,
    mistake: Option<&Judgement>,
    is_found: bool,
) -> (Timeline<Position>, Overlay) {
    let mut shown = asked.timeline().clone();
    let overlay = match (mistake, quiz.attempt) {
        (Some(mistake), _) if quiz.is_shown => Overlay::of_judgement(shown.position(), mistake),
        (_, Some(cell)) if is_found && shown.play(cell).is_ok() => Overlay::default(),
        (_, attempt) => Overlay::of_line(shown.position(), attempt.as_slice()),
    };
    (shown, overlay)
}
