//! The panel as a phone has it: the counters and the tools in one bar.

use stylist::css;
use yew::prelude::*;

use crate::common::Stopwatch;
use crate::mines::view::text::Text;
use crate::settings::use_language;
use crate::widgets::{Elapsed, Figure, Figures, Toolbar};

#[derive(PartialEq, Properties)]
pub(super) struct BarProps {
    pub mines_left: i32,
    pub time: Stopwatch,
    /// The tools.
    pub children: Html,
}

#[component]
pub(super) fn Bar(props: &BarProps) -> Html {
    let text = Text(use_language());
    // The counters have a fixed width, so that no button moves as they change.
    let style = css!(
        r#"
        & > .tools { gap: 0; padding: 2px; }
        & > .tools > button.quiet { padding: 0; font-size: 0.6875rem; white-space: nowrap; }
        & > .tools > button.quiet.icon-only { flex: 1 1 1.75rem; }
        & > .tools > .figures { display: grid; flex: none; align-content: center; gap: 0; width: 4.9rem; padding: 0 0.3rem; }
        .figures > div { display: flex; align-items: baseline; justify-content: space-between; white-space: nowrap; }
        .figures > div > dt { font-size: 0.6875rem; }
        .figures > div > dd { font-size: 0.9375rem; }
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
