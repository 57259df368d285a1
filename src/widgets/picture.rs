//! Icons and pictures, and the message for a picture that didn't arrive.

use gloo_events::{EventListener, EventListenerOptions};
use stylist::css;
use web_sys::Element;
use yew::prelude::*;

use super::{Alert, Words};
use crate::browser::document;
use crate::settings::use_language;

#[derive(PartialEq, Properties)]
pub(crate) struct IconProps {
    /// As in `assets/icons.svg`, without `icon-`.
    pub name: &'static str,
}

#[component]
pub(crate) fn Icon(IconProps { name }: &IconProps) -> Html {
    let style = css!(
        r#"
        :where(&) {
            flex: none; width: 1.375rem; height: 1.375rem;
            fill: none; stroke: currentColor; stroke-linecap: round; stroke-linejoin: round; stroke-width: 1.8;
        }
    "#
    );
    html! {
        <svg class={classes!("icon", style)} aria-hidden="true"><use href={format!("#icon-{name}")} /></svg>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct PictureProps {
    /// Within `assets/`.
    pub path: AttrValue,
}

/// A decorative picture. The text beside it says what it shows.
#[component]
pub(crate) fn Picture(PictureProps { path }: &PictureProps) -> Html {
    html! { <img src={format!("assets/{path}")} alt="" /> }
}

/// Says so when an `<img>` of the page or the dialog that it is in fails, and offers a retry.
/// [`GamePage`](super::GamePage) and [`Dialog`](super::Dialog) each have one.
#[component]
pub(crate) fn PictureAlert() -> Html {
    let words = Words(use_language());
    let anchor = use_node_ref();
    let has_failed = use_state_eq(|| false);
    let scope = |element: Element| element.closest("dialog, main").ok()?;

    use_effect_with((anchor.clone(), has_failed.setter()), move |(anchor, has_failed)| {
        let (anchor, has_failed) = (anchor.clone(), has_failed.clone());
        // An `error` event doesn't bubble, but it can be captured.
        let capture = EventListenerOptions::run_in_capture_phase();
        let listener =
            EventListener::new_with_options(&document(), "error", capture, move |event| {
                let picture = event
                    .target_dyn_into::<Element>()
                    .filter(|element| element.tag_name() == "IMG");
                if picture
                    .and_then(scope)
                    .is_some_and(|place| Some(place) == anchor.cast().and_then(scope))
                {
                    has_failed.set(true);
                }
            });
        move || drop(listener)
    });

    let (place, setter) = (anchor.clone(), has_failed.setter());
    let on_retry = move |()| {
        setter.set(false);
        place.cast().and_then(scope).and_then(|place| reload_pictures(&place));
    };
    html! {
        <div ref={anchor} hidden={!*has_failed}>
            if *has_failed {
                <Alert {on_retry}>{ words.picture_missing() }</Alert>
            }
        </div>
    }
}

fn reload_pictures(within: &Element) -> Option<()> {
    let pictures = within.get_elements_by_tag_name("img");
    for picture in (0..).map_while(|index| pictures.item(index)) {
        // Setting the address, even to what it was, fetches a broken picture again.
        picture.set_attribute("src", &picture.get_attribute("src").unwrap_or_default()).ok()?;
    }
    Some(())
}
