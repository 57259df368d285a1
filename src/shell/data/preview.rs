//! What an import would do, in plain words.

use std::rc::Rc;

use stylist::css;
use yew::prelude::*;

use super::text::Text;
use crate::common::backup::{Merge, Outcome};
use crate::settings::use_language;
use crate::shell::storage_watch::owner;
use crate::widgets::{Actions, Button, Dialog, Words};

#[derive(PartialEq, Properties)]
pub(super) struct PreviewProps {
    pub merge: Rc<Merge>,
    pub on_accept: Callback<()>,
    pub on_close: Callback<()>,
}

#[component]
pub(super) fn Preview(PreviewProps { merge, on_accept, on_close }: &PreviewProps) -> Html {
    let text = Text(use_language());
    html! {
        <Dialog title={text.import()} {on_close}>
            if !merge.adds_anything() {
                <p>{ text.adds_nothing() }</p>
            }
            <Counts {merge} outcome={Outcome::Added} title={text.will_add()} />
            if merge.adds_anything() {
                <Counts {merge} outcome={Outcome::PushedOut} title={text.will_push_out()} />
            }
            <Counts {merge} outcome={Outcome::LeftOut} title={text.will_leave_out()} />
            <Counts {merge} outcome={Outcome::Kept} title={text.will_keep()} />
            <Actions>
                <Button quiet=true onclick={on_close.reform(drop)}>{ Words(text.0).cancel() }</Button>
                <Button primary=true disabled={!merge.adds_anything()} onclick={on_accept.reform(drop)}>
                    { text.import() }
                </Button>
            </Actions>
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
struct CountsProps {
    merge: Rc<Merge>,
    outcome: Outcome,
    title: &'static str,
}

/// A line for each game and kind of thing that has this outcome.
#[component]
fn Counts(CountsProps { merge, outcome, title }: &CountsProps) -> Html {
    let text = Text(use_language());
    let counts = merge.counts.iter().filter(|((other, ..), _)| other == outcome);
    let lines: Vec<String> = counts
        .map(|((_, route, content), &count)| {
            text.owned(owner(text.0, route), text.count(*content, count))
        })
        .collect();
    let style = css!(
        r#"
        ul { margin-top: var(--space-1); padding-left: var(--space-5); list-style: disc; }
        &.loss { padding: var(--space-2) var(--space-3); border-radius: var(--radius); background: var(--gold-wash); }
    "#
    );
    html! {
        if !lines.is_empty() {
            <div class={classes!(style, (*outcome == Outcome::PushedOut).then_some("loss"))}>
                <p>{ *title }</p>
                <ul aria-label={*title}>
                    for line in lines {
                        <li>{ line }</li>
                    }
                </ul>
            </div>
        }
    }
}
