//! Small hooks and callbacks that the games share.

use gloo_events::EventListener;
use gloo_timers::callback::{Interval, Timeout};
use yew::prelude::*;

use crate::browser::{clock, document, location, window};
use crate::common::Date;

/// A timer set for midnight would be late after the device has slept, so the date is looked at often.
const DATE_CHECK_MILLISECONDS: u32 = 5_000;

/// Calls `effect(before, now)` after a render in which `value` has changed, but not after the
/// first. So a game that loads finished is not recorded again, and makes no sound.
#[hook]
pub(crate) fn use_change<T, F>(value: T, effect: F)
where
    T: Clone + PartialEq + 'static,
    F: FnOnce(&T, &T) + 'static,
{
    // Noted while rendering, since a quick change can come before the first render's effects.
    let last = use_mut_ref(|| value.clone());
    use_effect_with(value, move |now| {
        let before = last.replace(now.clone());
        if before != *now {
            effect(&before, now);
        }
    });
}

/// Reports whether the page can be seen: once at the start, and then on each change. Following a
/// link counts as hiding it.
#[hook]
pub(crate) fn use_visibility(on_change: Callback<bool>) {
    use_effect_with((), move |()| {
        on_change.emit(!document().hidden());
        let (on_leave, here) = (on_change.clone(), location::hash());
        let listeners = [
            EventListener::new(&document(), "visibilitychange", move |_| {
                on_change.emit(!document().hidden())
            }),
            // This comes before the shell's `hashchange`, so the game is still there to be saved.
            EventListener::new(&window(), "popstate", move |_| {
                on_leave.emit(location::hash() == here)
            }),
        ];
        move || drop(listeners)
    });
}

/// Whether there is a `subject`, and it has stayed the same for that long.
#[hook]
pub(crate) fn use_pause<T>(subject: Option<T>, milliseconds: u32) -> bool
where
    T: Clone + PartialEq + 'static,
{
    let paused_for = use_state_eq(|| None);
    let end_pause = paused_for.setter();
    use_effect_with(subject.clone(), move |subject| {
        end_pause.set(None);
        let pause =
            subject.clone().map(|it| Timeout::new(milliseconds, move || end_pause.set(Some(it))));
        move || drop(pause)
    });
    subject.is_some() && *paused_for == subject
}

/// The date, which changes if the page is left open overnight.
#[hook]
pub(crate) fn use_today() -> Date {
    let today = use_state_eq(clock::today);
    let setter = today.setter();
    let check = Callback::from(move |()| setter.set(clock::today()));
    use_visibility(check.reform(drop));
    use_effect_with((), move |()| {
        let timer = Interval::new(DATE_CHECK_MILLISECONDS, move || check.emit(()));
        move || drop(timer)
    });
    *today
}

/// A callback that sets a state to one value, as the button that opens a dialog does.
pub(crate) fn set_to<T: Clone + 'static, I>(state: &UseStateHandle<T>, value: T) -> Callback<I> {
    let setter = state.setter();
    Callback::from(move |_| setter.set(value.clone()))
}

/// Like [`Callback::reform`], but an input that `convert` turns into `None` is dropped.
pub(crate) fn filtered<I, O: 'static>(
    callback: &Callback<O>,
    convert: impl Fn(I) -> Option<O> + 'static,
) -> Callback<I> {
    let callback = callback.clone();
    Callback::from(move |input| convert(input).into_iter().for_each(|output| callback.emit(output)))
}
