//! How the play page shares the screen between the board and the panel.

use stylist::{StyleSource, css};
use yew::prelude::*;

use crate::common::Size;
use crate::mines::look::is_large;
use crate::mines::view::board::{page_layout, use_cramped_screen};
use crate::widgets::use_notices;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Arrangement {
    /// The whole panel, beside the board.
    Panel,
    /// The counters join the tools in one bar.
    Bar,
    /// The board has all but that bar, which also holds the menu. The page doesn't scroll.
    BarOnly,
}

#[hook]
pub(super) fn use_arrangement(size: Size) -> Arrangement {
    match (use_cramped_screen(), is_large(size)) {
        (false, _) => Arrangement::Panel,
        (true, false) => Arrangement::Bar,
        (true, true) => Arrangement::BarOnly,
    }
}

/// Gives back what there is to say about a `click`, for a prompt. With only a bar, a prompt could
/// cover the very cell that was clicked, so a toast says it instead.
#[hook]
pub(super) fn use_prompt_or_toast(
    arrangement: Arrangement,
    click: Option<u32>,
    remark: Option<String>,
) -> Option<String> {
    let notices = use_notices();
    let (prompt, toast) =
        if arrangement == Arrangement::BarOnly { (None, remark) } else { (remark, None) };
    use_effect_with(click, move |_| toast.into_iter().for_each(|toast| notices.toast(toast)));
    prompt
}

impl Arrangement {
    /// The class of the `GamePage`.
    pub fn class(self, size: Size) -> Classes {
        // A press that misses Flag mode must not land on New game.
        let apart = css!("& > .panel > .foot { padding-top: var(--space-5); }");
        match self {
            Self::Panel => classes!(page_layout(size), apart),
            Self::Bar => classes!(page_layout(size), apart, small_result()),
            Self::BarOnly => classes!(page_layout(size), "bar-only", bar_only(), small_result()),
        }
    }
}

fn small_result() -> StyleSource {
    css!(
        r#"
        & > .panel > .result { gap: var(--space-1); padding: var(--space-2) var(--space-3); }
        & > .panel > .result > h2 { font-size: 1.2rem; }
        & > .panel > .result > .actions { gap: var(--space-1); }
        .result > .actions > button { padding-inline: var(--space-1); font-size: 0.875rem; }
        "#
    )
}

/// What comes and goes lies between the board and the bar, and takes its room from the board's
/// window. The cells keep their size and the board its top, so nothing moves under a finger.
fn bar_only() -> StyleSource {
    css!(
        r#"
        /* The room leaves two lines for a prompt. */
        &.bar-only {
            --room: calc(100dvh - var(--bar) - 6rem);
            display: flex; flex-direction: column; gap: 0;
            height: calc(100dvh - var(--bar)); min-height: 0; padding: 0 0 3.75rem;
        }
        &.bar-only > .table { flex: 1; height: auto; min-height: 0; margin: 0; overflow: hidden; }
        &.bar-only > .table .window { flex: 1; }
        &.bar-only > .table .sheet { margin-block: 0 auto; }
        &.bar-only > .panel {
            flex: none; gap: 0; width: 100%; height: auto; max-height: 60%;
            margin: 0 auto; padding: 0 var(--space-2); overflow: hidden auto;
        }
        &.bar-only > .panel > .foot { display: none; }
        &.bar-only .result, &.bar-only .coach, &.bar-only .target, &.bar-only .prompt { margin-top: var(--space-1); }
        &.bar-only .prompt { padding: 0; font-size: 0.75rem; line-height: 1.25; }
        &.bar-only .pager { order: 1; }
        /* The result appears where the finger is, so its buttons wait out the last tap and any
           that was on its way. Nothing moves, so this holds with reduced motion too. */
        &.bar-only .result > .actions { animation: mines-out-of-reach 500ms !important; }
        @keyframes mines-out-of-reach {
            from { pointer-events: none; }
            to { pointer-events: none; }
        }
        &.bar-only .mines-bar {
            position: absolute; inset: auto var(--space-2) var(--space-1);
            max-width: 35rem; margin-inline: auto;
        }
        /* Cells a little under 24 px are better than scrolling, where they show all of Expert.
           A finished board needs no finger, so it makes way for the result. */
        @media (min-height: 51rem) {
            &.bar-only { --fingertip: 22px; }
            &.bar-only:not([data-status="playing"]) { --fingertip: 15px; --room: 100cqh; }
        }
        /* Held sideways, the bar stands at the right. */
        @media (orientation: landscape) {
            &.bar-only { --room: calc(100dvh - var(--bar) - 1.5rem); padding: 0 5.75rem var(--space-1) 0; }
            &.bar-only > .panel { max-width: none; }
            &.bar-only .mines-bar { inset: 0 var(--space-1) var(--space-1) auto; width: 5.25rem; }
            &.bar-only .mines-bar > .tools { flex-direction: column; align-items: center; height: 100%; }
            &.bar-only .mines-bar > .tools > button { width: 100%; min-height: 0; }
            &.bar-only .result { grid-template-columns: auto 1fr; align-items: center; }
            &.bar-only .result > * { grid-column: 1 / -1; }
            &.bar-only .result > h2 { grid-column: 1; }
            &.bar-only .result > .score { grid-area: 1 / 2; }
            &.bar-only .result > .mines-caption { display: none; }
        }
        "#
    )
}
