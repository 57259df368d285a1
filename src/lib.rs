//! Reversi, Pairs, Minesweeper and Ikura, for the browser and the command line.
//!
//! The public items are each game's rules and reducer, the types in [`common`] that those are made
//! of, and the entry points of the binaries. `docs/architecture.md` is the map.

// Each binary uses a part of the library. Only a native build with every feature sees all the
// callers, so that is the build that reports dead code.
#![cfg_attr(
    not(all(feature = "site", feature = "lab", not(target_arch = "wasm32"))),
    allow(dead_code, unused_imports, unused_macros)
)]

pub mod common;
pub mod ikura;
mod learn;
pub mod mines;
pub mod pairs;
pub mod reversi;
mod settings;
mod stage;
mod text;

#[cfg(feature = "site")]
mod browser;
#[cfg(feature = "site")]
mod saving;
#[cfg(feature = "site")]
mod shell;
#[cfg(feature = "site")]
mod widgets;

#[cfg(not(target_arch = "wasm32"))]
mod cli;
#[cfg(all(feature = "lab", not(target_arch = "wasm32")))]
mod lab;
#[cfg(feature = "worker")]
mod worker;

#[cfg(not(target_arch = "wasm32"))]
pub use cli::run_cli;
#[cfg(all(feature = "lab", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub use lab::run_lab;
#[cfg(feature = "site")]
pub use shell::run_app;
#[cfg(feature = "worker")]
pub use worker::run_worker;
