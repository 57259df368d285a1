//! A stack of scenes on a fixed-step loop. It knows no game.
//!
//! Everything but `web` is plain Rust: a [`Scene`] is given input and draws with a [`Pen`], so
//! `cargo test` can play a whole game. `web` runs a [`Stage`] on a canvas.

mod clock;
mod input;
mod pen;
mod scene;
mod stack;
#[cfg(test)]
mod tests;
#[cfg(feature = "site")]
pub(crate) mod web;

pub(crate) use clock::STEPS_PER_SECOND;
pub(crate) use input::{Input, Key, Phase, Pointer, Wheel};
pub(crate) use pen::{Align, LoadError, Pen, Place, SIDE, Sheet, Sprite};
pub(crate) use scene::{Next, Scene, SharedState};
pub(crate) use stack::{Failure, Stage};
