//! A replay's Play button, its scrubber and its speed.

use stylist::css;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::common::Millis;
use crate::mines::view::text::{Text, hundredths};
use crate::mines::viewing::{Control, Playhead, SPEEDS};
use crate::settings::use_language;
use crate::widgets::{IconButton, Select, Shortcut, use_shortcuts};

/// How far an arrow key moves the scrubber.
const STEP: Millis = 100;

#[derive(PartialEq, Properties)]
pub(super) struct ControlsProps {
    pub playhead: Playhead,
    pub on_control: Callback<Control>,
}

#[component]
pub(super) fn Controls(&ControlsProps { playhead, ref on_control }: &ControlsProps) -> Html {
    let text = Text(use_language());
    let (icon, label, toggle) = match playhead.is_playing {
        true => ("pause", text.pause_replay(), Control::Pause),
        false => ("play", text.play_replay(), Control::Play),
    };
    let on_toggle = on_control.reform(move |()| toggle);
    use_shortcuts([" ", "k"].map(|key| Shortcut::new(key, on_toggle.clone())).into());

    let oninput = on_control.reform(|event: InputEvent| {
        let steps = event.target_unchecked_into::<HtmlInputElement>().value_as_number();
        Control::Seek(steps as Millis * STEP)
    });
    // A scrubber that moved on under a finger would fight it.
    let onpointerdown = on_control.reform(|_| Control::Pause);
    let style = css!(
        r#"
        & {
            display: flex; align-items: center; gap: var(--space-2); padding: 0.2rem 0.35rem 0.2rem 0.2rem;
            border: 1px solid var(--line); border-radius: 0.85rem;
            background: var(--surface); box-shadow: var(--shadow);
        }
        & > button.quiet { background: var(--accent); color: var(--on-accent); }
        & > input { flex: 1; min-width: 0; height: 2.75rem; accent-color: var(--accent); cursor: pointer; touch-action: pan-y; }
        & > label > span { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
        "#
    );
    html! {
        <div class={style}>
            <IconButton {icon} {label} repeats=true onclick={on_toggle.reform(drop)} />
            <input type="range" max={playhead.length.div_ceil(STEP).to_string()}
                value={playhead.time().div_ceil(STEP).to_string()} aria-label={text.scrubber()}
                aria-valuetext={text.duration(playhead.time())} {oninput} {onpointerdown} />
            <Speed speed={playhead.speed} {on_control} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SpeedProps {
    speed: u16,
    on_control: Callback<Control>,
}

#[component]
fn Speed(SpeedProps { speed, on_control }: &SpeedProps) -> Html {
    let text = Text(use_language());
    let name = |speed: u16| {
        let factor = hundredths(speed.into());
        AttrValue::from(format!("{}×", factor.trim_end_matches('0').trim_end_matches('.')))
    };
    html! {
        <Select label={text.replay_speed()} options={SPEEDS.map(name).to_vec()}
            chosen={SPEEDS.iter().position(|other| other == speed)}
            on_pick={on_control.reform(|index| Control::Speed(SPEEDS[index]))} />
    }
}
