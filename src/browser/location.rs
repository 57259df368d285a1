//! The address bar. Every route lives in its hash, so any static host can serve the site.

use super::window;

/// The hash, without its `#`.
pub(crate) fn hash() -> String {
    let hash = window().location().hash().unwrap_or_default();
    hash.strip_prefix('#').unwrap_or_default().to_owned()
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
