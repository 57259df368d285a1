//! Ikura: a minute of eating salmon roe through the nose.
//!
//! `world` has the rules, `show` draws them and `scenes` puts both on the stage. Those reach the
//! browser only through a [`session::Host`], which `view` provides.

mod controls;
#[cfg(any(test, feature = "lab"))]
pub(crate) mod players;
pub(crate) mod ranking;
mod replay;
mod scenes;
mod session;
mod show;
mod text;
#[cfg(feature = "site")]
mod view;
mod world;

#[cfg(feature = "site")]
pub(crate) use view::ENTRY;
