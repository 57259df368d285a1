//! The address bar. Every route lives in its hash, so any static host can serve the site.

use std::cell::Cell;

use gloo_events::EventListener;

use super::window;
use crate::common::{GameId, Params};

/// The hash, without its `#`.
pub(crate) fn hash() -> String {
    let hash = window().location().hash().unwrap_or_default();
    hash.strip_prefix('#').unwrap_or_default().to_owned()
}

/// The parameters of the address.
pub(crate) fn params() -> Params {
    Params::parse(hash().split_once('?').unwrap_or_default().1)
}

/// Notes what this entry of the tab's history shows, so that Back and a reload come to it again.
/// The address stays as it is, and can still be shared.
pub(crate) fn pin(state: &str) {
    let _ = window().history().and_then(|history| history.replace_state(&state.into(), ""));
}

pub(crate) fn pinned() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

pub(crate) fn pin_game(id: GameId) {
    pin(&id.to_string());
}

pub(crate) fn pinned_game() -> Option<GameId> {
    GameId::parse(&pinned()?)
}

/// Follows a link such as `#/mines?size=9x9`, as a click on it would.
pub(crate) fn go(href: &str) {
    let _ = window().location().set_hash(href);
}

/// The whole address of a link, for sharing.
pub(crate) fn absolute(href: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    [address.split('#').next().unwrap_or_default(), href].concat()
}

/// Follows a link in place of the present one, so that Back doesn't stop here.
pub(crate) fn replace(href: &str) {
    let _ = window().location().replace(href);
}

/// What an entry of the tab's history holds if the one before it is the page that it was opened from.
const VISIT: &str = "visit";

/// Goes to a page that [`leave`] comes back from. From such a page it goes sideways, so that one
/// Back is always enough.
pub(crate) fn visit(href: &str) {
    if is_visit() {
        replace(href);
    } else {
        go(href);
    }
    pin(VISIT);
}

thread_local! {
    static IS_LEAVING: Cell<bool> = const { Cell::new(false) };
}

/// Goes back to where a [`visit`] began, or else to `href`.
pub(crate) fn leave(href: &str) {
    // Going back takes a moment, in which a second press would go further.
    if IS_LEAVING.get() {
        return;
    }
    if is_visit() {
        IS_LEAVING.set(true);
        EventListener::once(&window(), "hashchange", |_| IS_LEAVING.set(false)).forget();
        let _ = window().history().and_then(|history| history.back());
    } else {
        go(href);
    }
}

fn is_visit() -> bool {
    pinned().as_deref() == Some(VISIT)
}
