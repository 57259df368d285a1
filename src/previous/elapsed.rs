//! A game's clock.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::browser::{clock, document, location, window};
use crate::common::{Millis, Stopwatch};

/// A length of time as a clock shows it: `1:05`.
pub(crate) fn minutes(time: Millis) -> String {
    format!("{}:{:02}", time / 60_000, time / 1_000 % 60)
}

#[derive(PartialEq, Properties)]
pub(crate) struct ElapsedProps {
    pub watch: Stopwatch,
}

/// It ticks by itself, so that the passing of time is no action and draws no board.
#[component]
pub(crate) fn Elapsed(&ElapsedProps { watch }: &ElapsedProps) -> Html {
    let time = watch.elapsed(clock::now());
    let refresh = use_force_update();
    use_effect(move || {
        let to_next_second = 1_000 - (time % 1_000) as u32;
        let tick = watch
            .is_running()
            .then(|| Timeout::new(to_next_second, move || refresh.force_update()));
        move || drop(tick)
    });
    html! { <span role="timer">{ minutes(time) }</span> }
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
