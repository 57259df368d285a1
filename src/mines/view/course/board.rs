//! The board of an exercise, with the little of the game's panel that the task needs.

use std::rc::Rc;

use stylist::css;
use yew::prelude::*;

use crate::learn::pages::BoardProps;
use crate::mines::course::{Exercise, Picture, Task};
use crate::mines::gesture::Press;
use crate::mines::reducer::Options;
use crate::mines::view::board::Board;
use crate::mines::view::text::Text;
use crate::saving::use_stored;
use crate::settings::use_language;
use crate::widgets::{Button, filtered};

#[component]
pub(crate) fn ExerciseBoard(props: &BoardProps<Exercise>) -> Html {
    let BoardProps { attempt, on_try, .. } = props;
    let text = Text(use_language());
    let exercise = &attempt.exercise;
    let (options, _) = use_stored::<Options>();
    let options = Options { questions: false, ..options };
    let flag_mode = use_state_eq(|| false);
    // Flag mode stays on only for an exercise that wants nothing but flags.
    use_effect_with(attempt.identity(), {
        let (flag_mode, exercise) = (flag_mode.clone(), exercise.clone());
        move |_| flag_mode.set(*flag_mode && exercise.wants_only_flags())
    });

    let Picture { faces, overlay, mines_left } = Picture::of(attempt);
    let position = exercise.position(&attempt.found);
    let to_go = |position| exercise.to_go(position).map(|cells| cells.len());
    let to_go = to_go(&position).filter(|_| to_go(exercise.board.position()) > Some(1));
    let size = faces.size();
    let on_press = filtered(on_try, move |press: Press| press.tried_on(&position));
    let on_flag_mode = {
        let flag_mode = flag_mode.clone();
        move |_| flag_mode.set(!*flag_mode)
    };
    let style = css!(
        r#"
        & {
            --largest: 84px;
            display: flex; flex-direction: column; justify-content: center; gap: var(--space-1);
            width: 100cqw; height: 100cqh;
        }
        /* It is no taller than its cells, so the bar lies close under them. */
        & > .cells {
            flex: 0 1 calc(min(var(--largest), (100cqw - 6px) / var(--wide)) * var(--high) + 6px);
            min-height: 0; container-type: size;
        }
        & > .bar {
            display: flex; flex: none; align-items: center; justify-content: center; gap: var(--space-4);
            height: 3rem; color: var(--muted); white-space: nowrap;
        }
        & > .bar:empty { display: none; }
        & > .bar b { margin-left: var(--space-1); color: var(--ink); font-size: 1.4rem; font-variant-numeric: tabular-nums; }
        & > .bar > p { display: flex; align-items: baseline; gap: var(--space-1); }
        & > .how { flex: none; min-height: 1.25em; color: var(--muted); font-size: var(--small); line-height: 1.25; text-align: center; }
        "#
    );
    html! {
        <div class={style} style={format!("--wide: {}; --high: {}", size.width, size.height)}>
            <div class="cells">
                <Board key={attempt.identity()} faces={Rc::new(faces)} overlay={Rc::new(overlay)} flag_mode={*flag_mode}
                    on_press={(!attempt.is_solved).then_some(on_press)} {options} />
            </div>
            <div class="bar">
                if let Some(mines) = mines_left {
                    <p aria-live="polite" aria-atomic="true">{ text.mines() }<b>{ mines }</b></p>
                }
                if let Some(cells) = to_go {
                    <p aria-live="polite" aria-atomic="true">{ text.to_find() }<b>{ cells }</b></p>
                }
                if exercise.task != Task::Begin && !exercise.task.is_pointing() {
                    <Button icon="flag" pressed={*flag_mode} repeats=true onclick={on_flag_mode}>
                        { text.flag_mode() }
                    </Button>
                }
            </div>
            <p class="how">{ text.how_to(&exercise.task, options, *flag_mode) }</p>
        </div>
    }
}
