//! The card that says what a term means. It floats, so that nothing moves under a finger.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use stylist::css;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlAnchorElement, HtmlElement};
use yew::prelude::*;

use crate::browser::{location, root, window};
use crate::settings::use_language;
use crate::widgets::{Words, filtered};

/// The pixels between the card and the sentence, or the window's edge.
const GAP: f64 = 4.0;

/// Capturing on the window hears a panel's scrolling, and hears a key before the page does.
const FIRST: EventListenerOptions =
    EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };

#[derive(PartialEq, Properties)]
pub(super) struct MeaningProps {
    pub name: &'static str,
    pub meaning: &'static str,
    /// The link to the lesson that teaches it.
    pub lesson: Option<String>,
    pub sentence: NodeRef,
    pub on_close: Callback<()>,
}

#[component]
pub(super) fn Meaning(props: &MeaningProps) -> Html {
    let MeaningProps { name, meaning, lesson, sentence, on_close } = props;
    let words = Words(use_language());
    let lesson = lesson.clone().filter(|href| *href != format!("#{}", location::hash()));
    let card = use_node_ref();
    use_dismissal(sentence, on_close);
    use_effect_with((card.clone(), sentence.clone(), *meaning), |(card, sentence, _)| {
        place(card, sentence);
        let listeners = ["scroll", "resize"].map(|kind| {
            let (card, sentence) = (card.clone(), sentence.clone());
            EventListener::new_with_options(&window(), kind, FIRST, move |_| {
                place(&card, &sentence);
            })
        });
        move || drop(listeners)
    });
    let style = css!(
        r#"
        & {
            position: fixed; z-index: 5; padding: var(--space-2) var(--space-3);
            border: 1px solid var(--accent); border-radius: var(--radius);
            background: var(--surface); box-shadow: var(--shadow-high); color: var(--ink);
            font: 400 0.875rem / 1.35 var(--sans); text-align: start; cursor: pointer;
        }
        & > dfn { display: block; color: var(--accent); font-style: normal; font-weight: 600; }
        & > a { display: block; width: fit-content; margin: 0 0 -0.4rem; padding: 0.4rem 0; font-weight: 600; }
        "#
    );
    // A link that has left the page is not followed, so a click on it leaves the card open.
    let onclick = filtered(on_close, |event: MouseEvent| {
        event.target_dyn_into::<HtmlAnchorElement>().is_none().then_some(())
    });
    html! {
        <span ref={card} class={classes!("meaning", style)} role="note" {onclick}>
            <dfn>{ name }</dfn>
            { meaning }
            if let Some(href) = lesson {
                <a {href}>{ words.open_lesson() }</a>
            }
        </span>
    }
}

/// Closes the card on Esc, which then does nothing else, and on a press or the focus elsewhere.
#[hook]
fn use_dismissal(sentence: &NodeRef, on_close: &Callback<()>) {
    let (sentence, on_close) = (sentence.clone(), on_close.clone());
    use_effect_with((), move |()| {
        let listeners = ["keydown", "pointerdown", "focusin"].map(|kind| {
            let (sentence, on_close) = (sentence.clone(), on_close.clone());
            EventListener::new_with_options(&window(), kind, FIRST, move |event| match event
                .dyn_ref::<KeyboardEvent>(
            ) {
                Some(key) if key.key() == "Escape" => {
                    event.prevent_default();
                    event.stop_propagation();
                    on_close.emit(());
                }
                None if !is_on_term_or_card(event, &sentence) => on_close.emit(()),
                _ => {}
            })
        });
        move || drop(listeners)
    });
}

fn is_on_term_or_card(event: &Event, sentence: &NodeRef) -> bool {
    let target = event.target_dyn_into::<Element>();
    let control = target.and_then(|target| target.closest(".term, .meaning").ok()?);
    sentence.get().is_some_and(|sentence| sentence.contains(control.as_deref()))
}

/// Puts the card under the sentence, or over it where the window ends. It rises above the top of
/// the panel, and so onto the board, only if it could not be read otherwise.
fn place(card: &NodeRef, sentence: &NodeRef) -> Option<()> {
    let (card, sentence) = (card.cast::<HtmlElement>()?, sentence.cast::<Element>()?);
    let around = |selector| Some(sentence.closest(selector).ok()??.get_bounding_client_rect());
    let paragraph = sentence.parent_element()?.get_bounding_client_rect();
    let column = around("section").unwrap_or_else(|| paragraph.clone());
    let set = |property, pixels: f64| card.style().set_property(property, &format!("{pixels}px"));
    set("left", column.left()).ok()?;
    set("width", column.width()).ok()?;

    let height = f64::from(card.offset_height());
    let highest = around(".panel").map_or(0.0, |panel| panel.top());
    let lowest = f64::from(root().client_height()) - height - GAP;
    let (under, over) = (paragraph.bottom() + GAP, paragraph.top() - GAP - height);
    let top = if under <= lowest { under } else { over.max(highest).min(lowest) };
    set("top", top.max(GAP)).ok()
}
