//! A board that is larger than its window opens where its stones are.

use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::common::Cell;
use crate::reversi::rules::{Board, Square};
use crate::widgets::{cell_element, use_change};

/// Scrolls to the stones when a board appears, and when it goes back to a start. At other times
/// the player's own scrolling stands. The node that it gives belongs on the board's frame.
#[hook]
pub(super) fn use_stones_in_view(squares: &Board, last: Option<Cell>) -> NodeRef {
    let frame = use_node_ref();
    let show = Callback::from({
        let (frame, squares) = (frame.clone(), squares.clone());
        move |()| {
            frame.cast().and_then(|frame| show_stones(&frame, &squares, last));
        }
    });
    use_effect_with(squares.size(), {
        let show = show.clone();
        move |_| show.emit(())
    });
    use_change(last.is_none(), move |_, &is_at_start| {
        if is_at_start {
            show.emit(());
        }
    });
    frame
}

/// Centres the stones, or the last move if that would leave it out of view.
fn show_stones(frame: &Element, squares: &Board, last: Option<Cell>) -> Option<()> {
    let window = frame.closest(".table").ok()??;
    let overflows = window.scroll_width() > window.client_width()
        || window.scroll_height() > window.client_height();
    let middle = cell_element(frame, overflows.then(|| middle_stone(squares))??)?;
    centre(&window, &middle);
    let last = last.and_then(|last| cell_element(frame, last));
    let centred = last.filter(|last| !is_within(&window, last)).unwrap_or(middle);
    centre(&window, &centred);
    // Tab would otherwise enter the board at a1, and scroll there.
    frame.query_selector("[tabindex='0']").ok()??.set_attribute("tabindex", "-1").ok()?;
    centred.set_tab_index(0);
    Some(())
}

/// The stone nearest to the mean place of them all, which may itself be far from any.
fn middle_stone(squares: &Board) -> Option<Cell> {
    let stones = squares.iter().filter(|(_, square)| matches!(square, Square::Stone(_)));
    let stones: Vec<Cell> = stones.map(|(cell, _)| cell).collect();
    let mean = |part: fn(&Cell) -> u8| {
        let sum: usize = stones.iter().map(|cell| usize::from(part(cell))).sum();
        Some(sum.checked_div(stones.len())? as u8)
    };
    let middle = Cell::new(mean(|cell| cell.row)?, mean(|cell| cell.column)?);
    stones.into_iter().min_by_key(|stone| stone.distance(middle))
}

/// `scrollIntoView` would scroll the page as well.
fn centre(window: &Element, square: &HtmlElement) {
    let (outer, inner) = (window.get_bounding_client_rect(), square.get_bounding_client_rect());
    window.scroll_by_with_x_and_y(
        (inner.left() + inner.right() - outer.left() - outer.right()) / 2.0,
        (inner.top() + inner.bottom() - outer.top() - outer.bottom()) / 2.0,
    );
}

fn is_within(window: &Element, square: &HtmlElement) -> bool {
    let (outer, inner) = (window.get_bounding_client_rect(), square.get_bounding_client_rect());
    (outer.left() <= inner.left() && inner.right() <= outer.right())
        && (outer.top() <= inner.top() && inner.bottom() <= outer.bottom())
}
