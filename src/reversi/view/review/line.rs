//! Stepping through the play that the engine expects after a mistake, or after the best move.
//! It leaves the variations alone, unless the player keeps the line or plays off it.

use serde::{Deserialize, Serialize};
use stylist::css;
use yew::prelude::*;

use super::board::StudyBoard;
use super::findings::Players;
use super::layout::{Card, page_classes};
use super::place::Mode;
use super::variations::AnalysisHandle;
use crate::common::{Cell, Timeline};
use crate::reversi::coach::Judgement;
use crate::reversi::overlay::Overlay;
use crate::reversi::rules::{Position, cell_name};
use crate::reversi::study::StudiedGame;
use crate::reversi::study::analysis::Action;
use crate::reversi::view::board::Swatch;
use crate::reversi::view::coach::Explained;
use crate::reversi::view::legend::Legend;
use crate::reversi::view::text::Text;
use crate::settings::use_language;
use crate::widgets::{Actions, Button, GamePage, Stepper};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum Which {
    Played,
    Best,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Preview {
    which: Which,
    /// How many of the line's moves are on the board.
    shown: usize,
}

impl Preview {
    pub fn of(which: Which) -> Self {
        Self { which, shown: 1 }
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct LineViewProps {
    pub studied: StudiedGame,
    pub analysis: AnalysisHandle,
    pub judgement: Judgement,
    pub preview: Preview,
    pub on_mode: Callback<Mode>,
}

#[component]
pub(super) fn LineView(props: &LineViewProps) -> Html {
    let LineViewProps { studied, analysis, judgement, preview, on_mode } = props;
    let text = Text(use_language());
    let (which, number) = (preview.which, analysis.study().cursor() + 1);
    let (moves, title, other, other_label) = match which {
        Which::Played => {
            let title = text.after_played(cell_name(judgement.played));
            (&judgement.line, title, Which::Best, text.best_line())
        }
        Which::Best => {
            let title = text.after_best(cell_name(judgement.best));
            (&judgement.best_line, title, Which::Played, text.played_line())
        }
    };
    let mut line = Timeline::new(analysis.position().clone());
    let length = moves.iter().take_while(|&&cell| line.play(cell).is_ok()).count();
    line.seek(preview.shown);
    let (shown, position) = (line.cursor(), line.position());
    let last = line.played().last().or(analysis.study().last_move()).copied();

    let on_seek = on_mode.reform(move |shown| Mode::Line(Preview { which, shown }));
    let on_close = on_mode.reform(|()| Mode::Game);
    let add = Callback::from({
        let (path, on_close) = (analysis.path(), on_close.clone());
        let add = analysis.callback(Action::Add);
        move |moves: Vec<Cell>| {
            add.emit([path.clone(), moves].concat());
            on_close.emit(());
        }
    });
    let on_play = Callback::from({
        let (line, on_seek, add) = (line.clone(), on_seek.clone(), add.clone());
        move |cell| match line.moves().get(shown) == Some(&cell) {
            true => on_seek.emit(shown + 1),
            false => add.emit([line.played(), &[cell]].concat()),
        }
    });
    let on_keep = add.reform({
        let moves = line.moves().to_vec();
        move |_| moves.clone()
    });
    let next = line.moves().get(shown).copied();
    let why = judgement.explanation.as_ref().filter(|_| which == Which::Played);
    let overlay = why.map(|why| Overlay::of_marks(&why.marks)).unwrap_or_default();
    let sentence = match which {
        Which::Played => Some(text.verdict(judgement)),
        Which::Best => text.line_end(judgement, judgement.best_lead()),
    };
    let announcement =
        text.with_remark(&title, Some(text.next_in_line(position, number + shown, next)));
    html! {
        <GamePage class={classes!(page_classes(), "aside")} {announcement}
            status={if position.turn().is_none() { "over" } else { "playing" }}
            board={html! { <StudyBoard position={position.clone()} {last} overlay={overlay.clone()} {on_play} /> }}
            summary={html! { <Players studied={studied.clone()} position={position.clone()} /> }}
            tools={html! { <Stepper cursor={shown} {length} on_seek={&on_seek} on_close={&on_close} /> }}
            coach={html! {
                <div class="reversi-talk">
                    <Card {title}>
                        if let Some(sentence) = sentence {
                            <p><Explained text={sentence} /></p>
                        }
                        <Legend {overlay} has_last={last.is_some()} />
                        <LineMoves line={line.clone()} first={number} {on_seek} />
                        <Actions>
                            <Button onclick={on_mode.reform(move |_| Mode::Line(Preview::of(other)))}>{ other_label }</Button>
                            <Button icon="plus" onclick={on_keep}>{ text.keep_line() }</Button>
                            <Button primary=true onclick={on_close.reform(drop)}>{ text.back_to_review() }</Button>
                        </Actions>
                    </Card>
                </div>
            }} />
    }
}

#[derive(PartialEq, Properties)]
struct LineMovesProps {
    line: Timeline<Position>,
    /// The number of its first move in the game.
    first: usize,
    on_seek: Callback<usize>,
}

#[component]
fn LineMoves(LineMovesProps { line, first, on_seek }: &LineMovesProps) -> Html {
    let style = css!(
        r#"
        & { display: flex; flex-wrap: wrap; gap: 0.2rem; }
        button {
            display: flex; align-items: center; gap: 0.25rem; min-height: 1.75rem; padding: 0 0.4rem;
            border: 0; border-radius: 0.375rem; background: var(--tint); font-size: 0.875rem; cursor: pointer;
        }
        button[aria-current] { background: var(--accent-wash); outline: 2px solid var(--accent); outline-offset: -2px; }
        button:focus-visible { outline: 3px solid var(--focus); }
        small { font-size: 0.75rem; }
        "#
    );
    let turns = line.positions().filter_map(|position| position.turn());
    html! {
        <ol class={classes!("reversi-line", style)}>
            for (shown, (colour, &cell)) in (1..).zip(turns.zip(line.moves())) {
                <li>
                    <button type="button" aria-current={(shown == line.cursor()).then_some("step")}
                        onclick={on_seek.reform(move |_| shown)}>
                        <small>{ first + shown - 1 }</small>
                        <Swatch {colour} />
                        { cell_name(cell) }
                    </button>
                </li>
            }
        </ol>
    }
}
