//! The canvas, and what lies over it.

use stylist::css;
use yew::prelude::*;

use crate::ikura::session::SceneName;
use crate::ikura::text::Text;
use crate::settings::use_language;

#[derive(PartialEq, Properties)]
pub(super) struct ScreenProps {
    pub scene: SceneName,
    pub canvas: NodeRef,
    /// Adds a box for the stage to write its figures in.
    pub debug: Option<NodeRef>,
    pub children: Html,
}

#[component]
pub(super) fn Screen(props: &ScreenProps) -> Html {
    let text = Text(use_language());
    let style = css!(
        r#"
        & {
            position: relative; width: 100cqmin; height: 100cqmin;
            -webkit-touch-callout: none; -webkit-user-select: none; user-select: none;
        }
        &.in-game { touch-action: none; }
        &.in-title, &.in-pause { cursor: pointer; }
        & > canvas {
            display: block; width: 100%; height: 100%;
            border-radius: var(--radius-large); background: #223743; box-shadow: var(--shadow);
        }
        & > pre {
            position: absolute; top: 16%; left: 0; padding: var(--space-1);
            background: #000; color: #fff; font-size: 0.6875rem; white-space: pre-wrap; pointer-events: none;
        }
    "#
    );
    html! {
        <div class={classes!(style, format!("in-{}", props.scene.id()))} data-stage="">
            <canvas ref={&props.canvas} tabindex="0" role="application" aria-label={text.blurb()} />
            { props.children.clone() }
            if let Some(debug) = &props.debug {
                <pre class="ikura-debug" ref={debug} />
            }
        </div>
    }
}
