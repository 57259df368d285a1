//! What uses the storage, freeing some of it, and asking the browser to keep it.

use std::collections::BTreeMap;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use stylist::css;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::text::Text;
use super::{formats, read_all, write_all};
use crate::browser::storage::{self, Local};
use crate::common::backup::{Changes, Usage};
use crate::common::stored::Content;
use crate::saving::{SavingText, use_storage_changes};
use crate::settings::use_language;
use crate::shell::storage_watch::owner;
use crate::widgets::{Button, Muted, use_notices};

#[derive(PartialEq, Properties)]
pub(super) struct StorageUsageProps {
    /// How many imports there have been.
    pub imports: u32,
}

#[component]
pub(super) fn StorageUsage(props: &StorageUsageProps) -> Html {
    let text = Text(use_language());
    let notices = use_notices();
    let usage = use_state(|| None::<Rc<BTreeMap<Content, Usage>>>);

    let show = usage.setter();
    let measure = Callback::from(move |()| {
        let show = show.clone();
        spawn_local(
            async move { show.set(Some(Rc::new(Usage::of(&read_all().await.0, &formats())))) },
        );
    });
    let changes = use_storage_changes("");
    use_effect_with((props.imports, changes), {
        let measure = measure.clone();
        move |_| {
            // An import changes many keys at once, and each is announced.
            let timer = Timeout::new(0, move || measure.emit(()));
            move || drop(timer)
        }
    });

    let on_free = Callback::from(move |(content, removal): (Content, Changes)| {
        let (notices, measure) = (notices.clone(), measure.clone());
        let write = Callback::from({
            let notices = notices.clone();
            move |changes: Changes| {
                let (notices, measure) = (notices.clone(), measure.clone());
                spawn_local(async move {
                    if write_all(&changes.database, || changes.storage.clone()).await.is_err() {
                        notices.warn(text.not_changed().to_owned(), None);
                    }
                    Local.retry();
                    measure.emit(());
                });
            }
        });
        let undo = removal.reversed();
        write.emit(removal);
        let label = SavingText(text.0).bring_back();
        notices.offer(
            text.freed(text.content(content)),
            label,
            write.reform(move |()| undo.clone()),
        );
    });

    let style = css!(
        r#"
        li { display: flex; align-items: center; gap: var(--space-3); min-height: 3.25rem; }
        li + li { border-top: 1px solid var(--line); }
        li > div { flex: 1; min-width: 0; padding: var(--space-1) 0; }
        li > b { font-variant-numeric: tabular-nums; font-weight: 600; white-space: nowrap; }
    "#
    );
    html! {
        <>
            if let Some(usage) = &*usage {
                if usage.is_empty() {
                    <p>{ text.nothing_stored() }</p>
                } else {
                    <ul class={style} aria-label={text.storage()}>
                        for (&content, usage) in usage.iter() {
                            <Row key={content as usize} {content} usage={usage.clone()} on_free={&on_free} />
                        }
                    </ul>
                    <Muted>{ text.about_freeing() }</Muted>
                }
            }
            <Persistence />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    content: Content,
    usage: Usage,
    on_free: Callback<(Content, Changes)>,
}

#[component]
fn Row(&RowProps { content, ref usage, ref on_free }: &RowProps) -> Html {
    let text = Text(use_language());
    let mut sizes = BTreeMap::<&str, usize>::new();
    for (route, size) in &usage.sizes {
        *sizes.entry(owner(text.0, route)).or_default() += size;
    }
    let shares: Vec<String> =
        sizes.iter().map(|(name, &size)| format!("{name}\u{A0}{}", kilobytes(size))).collect();
    let removal = usage.removal.clone();
    html! {
        <li>
            <div>
                { text.content(content) }
                <Muted>{ shares.join(" · ") }</Muted>
            </div>
            if removal != Changes::default() {
                <Button onclick={on_free.reform(move |_| (content, removal.clone()))}>{ text.free() }</Button>
            }
            <b>{ kilobytes(usage.size()) }</b>
        </li>
    }
}

fn kilobytes(characters: usize) -> String {
    format!("{}\u{A0}KB", characters.div_ceil(1_000))
}

#[derive(Clone, Copy, PartialEq)]
enum Promise {
    NotAsked,
    Given,
    Refused,
}

/// Whether the browser will keep the data when it runs short of room, and a way to ask it to.
#[component]
fn Persistence() -> Html {
    let text = Text(use_language());
    let promise = use_state(|| None);
    let show = promise.setter();
    let check = Callback::from(move |ask: bool| {
        let show = show.clone();
        let otherwise = if ask { Promise::Refused } else { Promise::NotAsked };
        spawn_local(async move {
            let is_given = storage::is_persistent(ask).await;
            show.set(is_given.map(|is_given| if is_given { Promise::Given } else { otherwise }));
        });
    });
    use_effect_with((), {
        let check = check.clone();
        move |()| check.emit(false)
    });
    html! {
        if let Some(promise) = *promise {
            <p aria-live="polite">
                { match promise {
                    Promise::NotAsked => text.may_be_cleared(),
                    Promise::Given => text.will_be_kept(),
                    Promise::Refused => text.not_promised(),
                } }
            </p>
            if promise != Promise::Given {
                <Button onclick={check.reform(|_| true)}>{ text.ask_to_keep() }</Button>
            }
        }
    }
}
