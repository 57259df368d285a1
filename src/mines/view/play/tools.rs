//! The tools of play. On a phone they share one bar with the counters.

use std::rc::Rc;

use stylist::css;
use yew::prelude::*;

use super::arrangement::Arrangement;
use crate::common::Stopwatch;
use crate::mines::view::board::{Viewport, ZoomButtons};
use crate::mines::view::coach::{Coach, CoachTools};
use crate::mines::view::text::Text;
use crate::settings::use_language;
use crate::widgets::{Elapsed, Figure, Figures, IconButton, Tool, Toolbar};

#[derive(PartialEq, Properties)]
pub(super) struct ToolsProps {
    pub arrangement: Arrangement,
    pub is_playing: bool,
    pub mines_left: i32,
    pub time: Stopwatch,
    pub viewport: Rc<Viewport>,
    pub coach: Rc<Coach>,
    pub flag_mode: bool,
    pub on_flag_mode: Callback<bool>,
    pub on_menu: Callback<()>,
}

#[component]
pub(super) fn Tools(props: &ToolsProps) -> Html {
    let &ToolsProps { arrangement, is_playing, mines_left, time, flag_mode, .. } = props;
    let text = Text(use_language());
    let for_play = html! {
        if is_playing {
            <Tool icon="flag" label={text.flag_mode()} pressed={flag_mode}
                onclick={props.on_flag_mode.reform(move |_| !flag_mode)} />
            <CoachTools coach={&props.coach} />
        }
    };
    match arrangement {
        Arrangement::BarOnly => html! {
            <Bar {mines_left} {time}>
                { for_play }
                <ZoomButtons viewport={&props.viewport} />
                <IconButton icon="more" label={text.menu()} onclick={props.on_menu.reform(drop)} />
            </Bar>
        },
        _ if !is_playing => Html::default(),
        Arrangement::Bar => html! { <Bar {mines_left} {time}>{ for_play }</Bar> },
        Arrangement::Panel => html! { <Toolbar>{ for_play }</Toolbar> },
    }
}

#[derive(PartialEq, Properties)]
struct BarProps {
    mines_left: i32,
    time: Stopwatch,
    children: Html,
}

#[component]
fn Bar(props: &BarProps) -> Html {
    let text = Text(use_language());
    // The counters have a fixed width, so that no button moves as they change.
    let style = css!(
        r#"
        & > .tools { gap: 0; padding: 2px; }
        & > .tools > button.quiet { padding: 0; font-size: 0.6875rem; white-space: nowrap; }
        & > .tools > button.quiet.icon-only { flex: 1 1 1.75rem; }
        & > .tools > .figures { display: grid; flex: none; align-content: center; gap: 0; width: 5.25rem; padding: 0 0.3rem; }
        .figures > div { display: flex; align-items: baseline; justify-content: space-between; white-space: nowrap; }
        .figures > div > dt { font-size: 0.6875rem; }
        .figures > div > dd { font-size: 0.875rem; }
        /* The narrowest phones need the labels' room for the buttons. */
        @media (max-width: 22rem) {
            & > .tools > .figures { width: 3rem; padding: 0 0.2rem 0 0; }
            .figures > div > dt { font-size: 0; }
        }
        "#
    );
    html! {
        <div class={classes!("mines-bar", style)}>
            <Toolbar>
                <Figures>
                    <Figure label={text.mines()}>{ props.mines_left }</Figure>
                    <Figure label={text.words().time()}><Elapsed watch={props.time} /></Figure>
                </Figures>
                { props.children.clone() }
            </Toolbar>
        </div>
    }
}
