//! Which part of the board shows, and how large. Both live in the DOM, so that panning and zooming
//! render nothing.

use std::rc::Rc;

use web_sys::{DomRect, Element, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use crate::common::Cell;
use crate::mines::gesture::Place;
use crate::widgets::cell_element;

/// One press of a zoom button or key.
const STEP: f64 = 1.25;

/// A cell's side, in CSS pixels. A board goes below the smallest only as far as it must to fit.
const SMALLEST: f64 = 16.0;
const LARGEST: f64 = 80.0;
/// The ground that shows around the cells.
const RIM: f64 = 3.0;

#[derive(Default, PartialEq)]
pub(in crate::mines::view) struct Viewport {
    /// The element that scrolls.
    pub(super) window: NodeRef,
    /// The cells and their rim.
    pub(super) sheet: NodeRef,
    /// See [`Self::hold_place`].
    pub(super) strut: NodeRef,
    /// With its fraction, which a slow pinch needs. `None` while the style sheet sizes the board.
    side: std::cell::Cell<Option<f64>>,
}

#[hook]
pub(in crate::mines::view) fn use_viewport() -> Rc<Viewport> {
    use_memo((), |()| Viewport::default())
}

impl Viewport {
    pub(super) fn reset(&self) {
        self.release_place();
        if let (Some(_), Some(window)) = (self.side.take(), self.window.cast::<Element>()) {
            let _ = window.remove_attribute("style");
        }
    }

    pub(super) fn zoom_in(&self) {
        self.zoom_about_middle(STEP);
    }

    /// It stops on its way at the size at which the whole board shows.
    pub(super) fn zoom_out(&self) {
        let to_fit = self.fitting_side().zip(self.side()).map(|(fitting, side)| fitting / side);
        let stop = to_fit.filter(|factor| (1.0 / STEP..0.99).contains(factor));
        self.zoom_about_middle(stop.unwrap_or(1.0 / STEP));
    }

    /// Zooms, and scrolls so that what lay under `from` lies under `to`.
    pub(super) fn pinch(&self, factor: f64, from: Place, to: Place) {
        let (Some(window), Some(before), Some(side), Some(fitting)) =
            (self.window.cast::<Element>(), frame(&self.sheet), self.side(), self.fitting_side())
        else {
            return;
        };
        let side = (side * factor).clamp(SMALLEST.min(fitting).min(side), LARGEST);
        self.side.set(Some(side));
        self.release_place();
        let _ = window.set_attribute("style", &format!("--zoomed:{}px", (side + 0.5) as u32));
        let Some(after) = frame(&self.sheet) else { return };
        let grown = after.width() / before.width();
        window.scroll_by_with_x_and_y(
            after.x() + (from[0] - before.x()) * grown - to[0],
            after.y() + (from[1] - before.y()) * grown - to[1],
        );
    }

    /// Scrolls as little as it can to show these cells. If they don't all fit, the last one shows.
    pub(super) fn show(&self, cells: &[Cell]) {
        let (Some(window), Some(&last)) = (self.window.cast::<Element>(), cells.last()) else {
            return;
        };
        let corner = |pick: fn(u8, u8) -> u8| {
            let further =
                |a: Cell, b: &Cell| Cell::new(pick(a.row, b.row), pick(a.column, b.column));
            cells.iter().fold(last, further)
        };
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        for cell in [corner(u8::min), corner(u8::max), last] {
            if let Some(element) = cell_element(&window, cell) {
                element.scroll_into_view_with_scroll_into_view_options(&options);
            }
        }
    }

    /// The window grows when a hint goes away, and a browser would then scroll the board down under
    /// the next tap. A strut as tall as the window, at the place scrolled to, keeps it from that.
    pub(super) fn hold_place(&self) {
        self.move_strut(self.window.cast::<Element>().map_or(0, |window| window.scroll_top()));
    }

    pub(super) fn release_place(&self) {
        self.move_strut(0);
    }

    /// Whether an event happened in the window.
    pub(super) fn holds(&self, event: &Event) -> bool {
        self.window.get().is_some_and(|window| window.contains(event.target_dyn_into().as_ref()))
    }

    /// How many cells across and down the drawing a place is.
    pub(super) fn in_cells(&self, [x, y]: Place) -> Option<[f64; 2]> {
        let (sheet, side) = (frame(&self.sheet)?, self.drawn_side()?);
        Some([(x - sheet.x() - RIM) / side, (y - sheet.y() - RIM) / side])
    }

    fn zoom_about_middle(&self, factor: f64) {
        let Some(window) = frame(&self.window) else { return };
        let middle = [window.x() + window.width() / 2.0, window.y() + window.height() / 2.0];
        self.pinch(factor, middle, middle);
    }

    fn move_strut(&self, top: i32) {
        if let Some(strut) = self.strut.cast::<Element>() {
            let _ = strut.set_attribute("style", &format!("top:{top}px"));
        }
    }

    fn side(&self) -> Option<f64> {
        self.side.get().or_else(|| self.drawn_side())
    }

    /// A row is one cell thick, whichever way it runs.
    fn drawn_side(&self) -> Option<f64> {
        let row = self.sheet.cast::<Element>()?.query_selector("[role=row]").ok()??;
        let row = row.get_bounding_client_rect();
        Some(row.width().min(row.height()))
    }

    /// The largest side, in whole pixels, at which the window holds the board.
    fn fitting_side(&self) -> Option<f64> {
        let (window, sheet) = (frame(&self.window)?, frame(&self.sheet)?);
        let share = |room: f64, length: f64| (room - 2.0 * RIM) / (length - 2.0 * RIM);
        let share =
            share(window.width(), sheet.width()).min(share(window.height(), sheet.height()));
        Some((self.drawn_side()? * share).floor().max(2.0))
    }
}

fn frame(node: &NodeRef) -> Option<DomRect> {
    Some(node.cast::<Element>()?.get_bounding_client_rect())
}
