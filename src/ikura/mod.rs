//! Ikura: a minute of eating salmon roe through the nose.
//!
//! A [`World`] has the rules, and a [`Game`] is a world with the controls that led to it, which is
//! what gets saved.
//!
//! ```
//! use parlour::ikura::{Control, Kind, World};
//!
//! // A player who follows the lowest roe, and never sniffs.
//! let mut world = World::new(1);
//! while !world.is_over() {
//!     let (nose_x, nose_y) = world.nose();
//!     let roe = world.items().filter(|&(kind, _, y)| kind != Kind::Wasabi && y < nose_y);
//!     let steer = roe.max_by_key(|&(_, _, y)| y).map_or(0, |(_, x, _)| x - nose_x);
//!     world.step(Control::new(steer, false));
//! }
//! assert!(world.score() > 0);
//! ```

// `presentation` draws a world and `scenes` puts it on the stage. Those reach the browser only
// through a `session::Host`, which `view` provides.

mod challenge;
mod coach;
mod controls;
mod link;
pub(crate) mod medals;
mod packing;
#[cfg(any(test, feature = "lab"))]
pub(crate) mod players;
mod presentation;
pub(crate) mod ranking;
mod reducer;
mod replay;
mod scenes;
mod session;
mod text;
#[cfg(feature = "site")]
mod view;
mod world;

pub use reducer::{Action, Game};
#[cfg(feature = "site")]
pub(crate) use view::ENTRY;
pub use world::{Control, Kind, World};
