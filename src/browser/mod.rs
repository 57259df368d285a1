//! The web APIs, behind small Rust ones. Nothing here knows a game or draws anything.

pub(crate) mod clipboard;
pub(crate) mod clock;
pub(crate) mod database;
pub(crate) mod fetch;
pub(crate) mod files;
pub(crate) mod letters;
pub(crate) mod location;
pub(crate) mod measure;
pub(crate) mod numbers;
pub(crate) mod pictures;
pub(crate) mod share;
pub(crate) mod sound;
pub(crate) mod speech;
pub(crate) mod storage;
pub(crate) mod vibration;
pub(crate) mod worker;

use wasm_bindgen::UnwrapThrowExt;
use web_sys::{Document, Element, Window};

/// A download that has brought nothing for this long is stalled.
pub(crate) const STALL_MILLISECONDS: f64 = 10_000.0;

pub(crate) fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub(crate) fn document() -> Document {
    window().document().unwrap_throw()
}

/// The `<html>` element.
pub(crate) fn root() -> Element {
    document().document_element().unwrap_throw()
}

/// A fresh seed for `common::Random`.
pub(crate) fn seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| panic!("the browser gave no random numbers"))
}
