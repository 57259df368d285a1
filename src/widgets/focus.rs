//! Keeps the keyboard's place when the element that has the focus is removed.
//!
//! A browser drops the focus to `<body>`, and the next Tab starts from the top. Here it goes to a
//! neighbour: the next item of a list, or what has taken the element's place.

use std::cell::RefCell;
use std::iter::successors;
use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, FocusOptions, HtmlElement, MutationObserver, MutationObserverInit};
use yew::prelude::*;

use super::key_grid::TAB_STOP;
use crate::browser::document;

const FOCUSABLE: &str = "a[href], button, input, select, textarea, summary, [tabindex='0']";

/// Watches the whole page for as long as the component lives.
#[hook]
pub(crate) fn use_focus_keeper() {
    use_effect_with((), |()| {
        let trail = Rc::new(RefCell::new(Vec::new()));
        let latest = trail.clone();
        let on_change = Closure::<dyn Fn()>::new(move || {
            let trail: Vec<Place> = latest.borrow().clone();
            restore(&trail);
        });
        let observer =
            MutationObserver::new(on_change.as_ref().unchecked_ref()).expect("it is a function");

        // Only the focused element's ancestors are watched, so a change to 10,000 cells costs nothing.
        let watcher = observer.clone();
        let on_focus = EventListener::new(&document(), "focusin", move |event| {
            let places = successors(event.target_dyn_into().and_then(Place::of), |place| {
                Place::of(place.parent.clone())
            });
            let children = MutationObserverInit::new();
            children.set_child_list(true);
            watcher.disconnect();
            trail.replace(places.collect());
            for place in trail.borrow().iter() {
                let _ = watcher.observe_with_options(&place.parent, &children);
            }
        });
        move || {
            observer.disconnect();
            drop((on_focus, on_change));
        }
    });
}

/// Where the focused element, or one of its ancestors, was.
#[derive(Clone)]
struct Place {
    element: Element,
    parent: Element,
    index: u32,
}

impl Place {
    fn of(element: Element) -> Option<Self> {
        let index =
            successors(element.previous_element_sibling(), Element::previous_element_sibling)
                .count() as u32;
        Some(Self { parent: element.parent_element()?, element, index })
    }

    /// The first control from here on among the parent's children, or else the nearest before.
    fn focus_neighbour(&self) -> bool {
        let siblings = self.parent.children();
        let index = self.index.min(siblings.length());
        let nearest_first = (index..siblings.length()).chain((0..index).rev());
        nearest_first.filter_map(|index| siblings.item(index)).any(|sibling| focus_within(&sibling))
    }
}

/// `trail` runs from the element that had the focus outwards.
fn restore(trail: &[Place]) {
    let is_removed = trail.first().is_some_and(|place| !place.element.is_connected());
    let is_lost = document().active_element().is_none_or(|active| active.tag_name() == "BODY");
    if !(is_removed && is_lost) {
        return;
    }
    // Only within a part of the page: what follows a whole panel is no neighbour.
    let has_neighbour = (trail.iter().filter(|place| place.parent.is_connected()))
        .take_while(|place| place.parent.matches("main, .panel, .page, #app, aside") == Ok(false))
        .any(Place::focus_neighbour);
    if !has_neighbour {
        // On a board the arrows don't step, so a review's place is its stepper.
        let fallbacks = [
            "dialog[open] form",
            ".stepper button:not([aria-disabled])",
            TAB_STOP,
            "main [tabindex='0']",
            "h1",
        ];
        let find = |selector| document().query_selector(selector).ok()?;
        fallbacks.into_iter().filter_map(find).any(|element| focus(&element));
    }
}

/// Moves the keyboard to the first element that matches, without scrolling.
pub(crate) fn focus_on(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        focus(&element);
    }
}

fn focus_within(element: &Element) -> bool {
    (element.matches(FOCUSABLE) == Ok(true) && focus(element))
        || element.query_selector(FOCUSABLE).ok().flatten().is_some_and(|control| focus(&control))
}

/// Whether the element took the focus. One that is hidden, or behind a dialog, doesn't.
fn focus(element: &Element) -> bool {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.unchecked_ref::<HtmlElement>().focus_with_options(&options);
    document().active_element().as_ref() == Some(element)
}
