//! Ikura: a minute of eating salmon roe through the nose.

#[cfg(any(test, feature = "lab"))]
pub(crate) mod players;
pub(crate) mod replay;
pub(crate) mod world;

#[cfg(feature = "site")]
pub(crate) use crate::reversi::ENTRY;
