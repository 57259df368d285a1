//! Where the player left the last game that they studied.

use std::rc::Rc;

use crate::common::{Params, Reducer};
use crate::reversi::coach::Review;

/// The way back from trying a move leads to the same place, without another wait for the review.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Bookmark {
    pub link: Params,
    pub cursor: usize,
    pub review: Option<Rc<Review>>,
}

impl Reducer for Bookmark {
    /// The bookmark that takes its place.
    type Action = Self;

    fn reduce(&self, next: Self) -> Option<Self> {
        (next != *self).then_some(next)
    }
}
