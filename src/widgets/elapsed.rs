//! A game's clock.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::browser::clock;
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
