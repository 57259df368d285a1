//! One exercise on its board, with the coach's words and the way on.

use std::rc::Rc;

use yew::prelude::*;

use super::exercise::{ExerciseProps, Progress, Source};
use super::talk::{Mood, Talk};
use super::teacher::{BoardProps, Teacher};
use super::text::Text;
use crate::browser::sound::{self, Tone, Wave};
use crate::browser::{clock, window};
use crate::common::{Millis, Reducer, Stopwatch};
use crate::learn::attempt::Action;
use crate::learn::{Attempt, Exercise};
use crate::settings::use_language;
use crate::widgets::{
    Button, GamePage, Glossed, Shortcut, TAB_STOP, focus_on, use_change, use_shortcuts,
    use_visibility,
};

const SOLVED: &[Tone] =
    &[Tone::new(Wave::Soft, 0, 90, [660, 660], 11), Tone::new(Wave::Soft, 90, 160, [880, 880], 11)];
const MISSED: &[Tone] = &[Tone::new(Wave::Soft, 0, 180, [260, 200], 13)];

#[derive(PartialEq, Properties)]
pub(super) struct SolvingProps<E: Exercise> {
    pub exercise: Rc<E>,
    pub page: ExerciseProps,
}

#[component]
pub(super) fn Solving<T: Teacher>(props: &SolvingProps<T::Exercise>) -> Html {
    let SolvingProps { exercise, page } = props;
    let text = Text(use_language());
    let (attempt, dispatch) = use_attempt(exercise, &page.on_progress);
    let on_retry = dispatch.reform(|()| Action::Retry);
    use_shortcuts(match attempt.is_solved {
        true => vec![Shortcut::new("Enter", page.on_next.clone())],
        false => vec![Shortcut::new("Escape", on_retry.clone())],
    });

    // The keyboard goes to the board, and once that is solved to the way on. On a page that has
    // just loaded, its ring would look like a mark of the coach's.
    use_effect_with((attempt.identity(), attempt.is_solved), |&(_, is_solved)| {
        if window().navigator().user_activation().has_been_active() {
            focus_on(if is_solved { ".talk .primary" } else { TAB_STOP });
        }
    });

    let remark = T::remark(&attempt, text.0);
    let (mood, sentence) = match &page.source {
        _ if attempt.wrong.is_some() => (Mood::Wrong, remark.unwrap_or_default()),
        Source::Written { then, .. } if attempt.is_solved => (Mood::Solved, then.to_string()),
        Source::Made(_) if attempt.is_solved => (Mood::Solved, remark.unwrap_or_default()),
        _ if !attempt.found.is_empty() && remark.is_some() => {
            (Mood::Right, remark.unwrap_or_default())
        }
        Source::Written { ask, .. } => (Mood::Asking, ask.to_string()),
        Source::Made(_) => (Mood::Asking, T::question(exercise, text.0)),
    };
    let verdict = match mood {
        Mood::Asking => "",
        Mood::Wrong => text.not_that(),
        _ if attempt.was_shown => text.the_answer(),
        Mood::Right | Mood::Solved => text.right(),
    };
    let board = BoardProps {
        attempt: attempt.clone(),
        on_try: dispatch.reform(Action::Try),
        on_retry: on_retry.clone(),
    };
    html! {
        <GamePage class={T::page_class(exercise)} announcement={format!("{verdict} {sentence}")}
            status={if attempt.is_solved { "over" } else { "playing" }}
            board={html! { <T::Board ..board /> }} summary={page.heading.clone()}
            coach={html! {
                <Talk {mood} {verdict} sentence={html! { <Glossed<T::Term> text={sentence} /> }}>
                    if attempt.is_solved {
                        <Button primary=true onclick={page.on_next.reform(drop)}>{ &page.next_label }</Button>
                    } else {
                        <Button quiet=true repeats=true icon="eye" onclick={dispatch.reform(|_| Action::Show)}>{ text.show_me() }</Button>
                        if attempt.wrong.is_some() {
                            <Button primary=true icon="undo" onclick={on_retry.reform(|_| focus_on(TAB_STOP))}>{ text.try_again() }</Button>
                        }
                    }
                </Talk>
            }}>
            { page.children.clone() }
        </GamePage>
    }
}

/// The attempt at `exercise`, which starts afresh with each one.
#[hook]
fn use_attempt<E>(
    exercise: &Rc<E>,
    on_progress: &Callback<Progress>,
) -> (Attempt<E>, Callback<Action<E::Move>>)
where
    E: Exercise,
{
    let fresh = || Attempt::new(exercise.clone());
    let state = use_state(fresh);
    let attempt = if Rc::ptr_eq(&state.exercise, exercise) { (*state).clone() } else { fresh() };
    let time = use_time_on(attempt.identity());

    let Attempt { misses, was_shown, is_solved, .. } = attempt;
    let on_progress = on_progress.clone();
    use_change((attempt.identity(), misses, was_shown, is_solved), move |before, now| {
        if before.0 == now.0 {
            on_progress.emit(Progress { misses, was_shown, is_solved, time: time.emit(()) });
            match (is_solved, misses > before.1) {
                (true, _) => sound::play(SOLVED),
                (_, true) => sound::play(MISSED),
                _ => {}
            }
        }
    });
    let current = attempt.clone();
    (
        attempt,
        Callback::from(move |action| {
            current.reduce(action).into_iter().for_each(|next| state.set(next))
        }),
    )
}

/// Tells how long the page has been in view since `subject` changed.
#[hook]
fn use_time_on(subject: usize) -> Callback<(), Millis> {
    let watch = use_mut_ref(Stopwatch::default);
    use_effect_with(subject, {
        let watch = watch.clone();
        move |_| {
            watch.take();
            watch.borrow_mut().start(clock::now());
        }
    });
    use_visibility(Callback::from({
        let watch = watch.clone();
        move |is_visible| {
            let mut watch = watch.borrow_mut();
            if is_visible { watch.start(clock::now()) } else { watch.stop(clock::now()) }
        }
    }));
    Callback::from(move |()| watch.borrow().elapsed(clock::now()))
}
