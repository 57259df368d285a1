//! A sentence in which each term of a game's glossary can be tapped for its meaning.

mod meaning;

use std::marker::PhantomData;

use stylist::css;
use yew::prelude::*;

use self::meaning::Meaning;
use super::{filtered, set_to, use_change};
use crate::settings::use_language;
use crate::text::{Glossary, find_terms};

#[derive(PartialEq, Properties)]
pub(crate) struct GlossedProps<T: Glossary> {
    pub text: AttrValue,
    #[prop_or_default]
    pub glossary: PhantomData<T>,
}

/// It is inline, and goes in a paragraph.
#[component]
pub(crate) fn Glossed<T: Glossary>(props: &GlossedProps<T>) -> Html {
    let language = use_language();
    let sentence = use_node_ref();
    let open = use_state_eq(|| None::<T>);
    let on_close = set_to(&open, None);
    use_change(props.text.clone(), {
        let on_close = on_close.clone();
        move |_, _| on_close.emit(())
    });

    // The padding makes a word a larger target, and doesn't move the lines apart.
    let style = css!(
        r#"
        & > .term {
            padding: 0.3em 0; border-radius: var(--space-1); outline-offset: 0; cursor: help;
            text-decoration: underline dotted; text-decoration-thickness: 0.1em; text-underline-offset: 0.2em;
        }
        & > .term[aria-expanded="true"] { color: var(--accent); text-decoration-style: solid; }
        "#
    );
    html! {
        <span ref={&sentence} class={style}>
            for (piece, term) in find_terms::<T>(&props.text, language) {
                if term.is_some() {
                    <TermButton word={piece.to_owned()} is_open={*open == term}
                        on_press={set_to::<_, ()>(&open, term.filter(|_| *open != term))} />
                } else {
                    { piece }
                }
            }
            <span aria-live="polite">
                if let Some(term) = *open {
                    <Meaning name={term.name(language)} meaning={term.meaning(language)}
                        lesson={term.lesson()} sentence={&sentence} {on_close} />
                }
            </span>
        </span>
    }
}

#[derive(PartialEq, Properties)]
struct TermButtonProps {
    word: AttrValue,
    is_open: bool,
    on_press: Callback<()>,
}

/// A `<button>` is a box: it can't wrap, and a line may break between it and its full stop.
#[component]
fn TermButton(TermButtonProps { word, is_open, on_press }: &TermButtonProps) -> Html {
    let onkeydown = filtered(on_press, |event: KeyboardEvent| {
        matches!(event.key().as_str(), "Enter" | " ").then(|| event.prevent_default())?;
        (!event.repeat()).then_some(())
    });
    html! {
        <span class="term" role="button" tabindex="0" aria-expanded={is_open.to_string()}
            onclick={on_press.reform(drop)} {onkeydown}>
            { word }
        </span>
    }
}
