//! The board of an exercise, which plays out what each move leads to.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::playback::use_playback;
use super::turn::TurnLine;
use crate::learn::pages::BoardProps;
use crate::reversi::coach::Reason;
use crate::reversi::course::{Exercise, Goal, Scene};
use crate::reversi::overlay::Overlay;
use crate::reversi::view::board::Board;
use crate::reversi::view::legend::Legend;

#[component]
pub(crate) fn ExerciseBoard(props: &BoardProps<Exercise>) -> Html {
    let BoardProps { attempt, on_try, on_retry } = props;
    let exercise = &attempt.exercise;
    let Scene { line, earlier, choice, illegal, marks } = Scene::of(attempt);
    let shown = use_playback(&line, earlier + 1);
    let position = exercise.after(&line[..shown]);

    let wrong = attempt.wrong.filter(|_| illegal.is_none());
    let is_answered = attempt.is_solved || wrong.is_some();
    let is_asking = !is_answered && shown == line.len();
    let on_pick = Callback::from({
        let (on_try, on_retry) = (on_try.clone(), on_retry.clone());
        move |cell| match wrong {
            // The second half of a double tap must not take the move back.
            Some(wrong) if wrong != cell => on_retry.emit(()),
            None if is_asking => on_try.emit(cell),
            _ => {}
        }
    });

    let is_numbered = is_answered && line.len() > earlier + 1;
    let numbered = if is_numbered { &line[earlier..shown] } else { &[] };
    let steps = Overlay::of_line(&exercise.after(&line[..earlier]), numbered);
    // A region is marked while it fills. Other marks are true only at the end of the line.
    let is_marked =
        shown == line.len() || choice.is_some_and(|it| matches!(it.reason, Reason::Parity(_)));
    let overlay = Overlay::of_marks(if is_marked { &marks } else { &[] }).under(steps);
    let last = line[..shown].last().copied();
    let legal = if is_asking { position.legal_moves() } else { Vec::new() };
    html! {
        <div class={style()}>
            <TurnLine position={position.clone()} player={exercise.colour} {is_asking} />
            <div class="room">
                <Board key={attempt.identity()} squares={position.board().clone()} colours=2 {last} {legal}
                    markers={exercise.goal != Goal::Unaided} overlay={overlay.clone()} {on_pick} />
            </div>
            <Legend {overlay} has_last={last.is_some() && !is_numbered} />
        </div>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        & {
            --side: max(17.25rem, min(100cqw, 100cqh - 3.25rem));
            display: grid; grid-template: 1.875rem var(--side) 1.375rem / var(--side);
        }
        & > .room { display: grid; place-content: center; container-type: size; }
        & > ul.reversi-legend { flex-wrap: nowrap; justify-content: center; align-self: end; white-space: nowrap; }
        "#
    )
}
