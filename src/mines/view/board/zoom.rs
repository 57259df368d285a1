//! The size of the cells. It is one CSS variable, so zooming renders nothing.

use std::cell::Cell;

use web_sys::Element;
use yew::NodeRef;

/// One press of a zoom button or key.
pub(super) const STEP: f64 = 1.25;

/// A cell's side, in CSS pixels.
const SMALLEST: f64 = 8.0;
const LARGEST: f64 = 80.0;

/// A place in the browser's viewport.
pub(super) type Point = [f64; 2];

#[derive(PartialEq)]
pub(super) struct Zoom {
    window: NodeRef,
    /// With its fraction, which a slow pinch needs. `None` while the board is sized to fit.
    side: Cell<Option<f64>>,
}

impl Zoom {
    pub fn new(window: NodeRef) -> Self {
        Self { window, side: Cell::new(None) }
    }

    pub fn fit(&self) {
        if let (Some(_), Some(window)) = (self.side.take(), self.window.cast::<Element>()) {
            let _ = window.remove_attribute("style");
        }
    }

    /// Zooms about the middle of the window.
    pub fn by(&self, factor: f64) {
        let Some(window) = self.window.cast::<Element>() else { return };
        let frame = window.get_bounding_client_rect();
        let middle = [frame.x() + frame.width() / 2.0, frame.y() + frame.height() / 2.0];
        self.pinch(factor, middle, middle);
    }

    /// Zooms, and scrolls so that what lay under `from` lies under `to`.
    pub fn pinch(&self, factor: f64, from: Point, to: Point) -> Option<()> {
        let window = self.window.cast::<Element>()?;
        let grid = window.first_element_child()?;
        let before = grid.get_bounding_client_rect();
        let fitted = || Some(grid.first_element_child()?.get_bounding_client_rect().height());
        let side = (self.side.get().or_else(fitted)? * factor).clamp(SMALLEST, LARGEST);
        self.side.set(Some(side));
        window.set_attribute("style", &format!("--zoomed:{}px", (side + 0.5) as u32)).ok()?;
        let after = grid.get_bounding_client_rect();
        let grown = after.width() / before.width();
        window.scroll_by_with_x_and_y(
            after.x() + (from[0] - before.x()) * grown - to[0],
            after.y() + (from[1] - before.y()) * grown - to[1],
        );
        Some(())
    }
}
