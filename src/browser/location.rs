//! The address bar. Every route lives in its hash, so any static host can serve the site.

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

/// Notes which game this entry of the tab's history shows, so that Back and a reload come to it
/// again. The address stays as it is, and can still be shared.
pub(crate) fn pin_game(id: GameId) {
    let _ =
        window().history().and_then(|history| history.replace_state(&id.to_string().into(), ""));
}

pub(crate) fn pinned_game() -> Option<GameId> {
    GameId::parse(&window().history().ok()?.state().ok()?.as_string()?)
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
