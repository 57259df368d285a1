//! The board, on which a click, a tap or Enter paints a square and a drag paints many.

use stylist::css;
use wasm_bindgen::JsCast;
use web_sys::{Element, EventTarget};
use yew::prelude::*;

use crate::common::{Cell, Size};
use crate::reversi::editor::{Action, Pen};
use crate::reversi::rules::Position;
use crate::reversi::view::board::Board;
use crate::widgets::{cell_at, filtered};

/// A finger paints on a board up to this many squares a side. A larger one it must be able to pan.
const LARGEST_DRAGGABLE: u8 = 11;

#[derive(PartialEq, Properties)]
pub(super) struct CanvasProps {
    pub position: Position,
    pub pen: Pen,
    pub on_action: Callback<Action>,
    /// A single square has been painted.
    pub on_painted: Callback<Cell>,
}

#[component]
pub(super) fn Canvas(props: &CanvasProps) -> Html {
    let &CanvasProps { ref position, pen, ref on_action, ref on_painted } = props;
    let on_pick = {
        let (on_action, on_painted) = (on_action.clone(), on_painted.clone());
        move |cell| {
            on_action.emit(Action::Lift);
            on_action.emit(Action::Paint(pen, cell, cell));
            on_painted.emit(cell);
        }
    };
    let onpointerdown = on_action.reform(|event: PointerEvent| {
        // A finger is captured by the square that it lands on, and would never be seen to leave it.
        let square: Element = event.target_unchecked_into();
        let _ = square.release_pointer_capture(event.pointer_id());
        Action::Lift
    });
    let onpointerout = filtered(on_action, move |event: PointerEvent| {
        let from = cell_under(event.target()).filter(|_| event.buttons() == 1)?;
        Some(Action::Paint(pen, from, cell_under(event.related_target()).unwrap_or(from)))
    });

    let Size { width, height } = position.board().size();
    let style = css!(
        r#"
        [role="gridcell"] { cursor: crosshair; }
        /* A stroke follows the squares, and not the stones that come and go under it. */
        [role="gridcell"] * { pointer-events: none; }
        && [data-state="hole"] { box-shadow: inset 0 0 0 0.5px #fff2; }
        &.draggable [role="grid"] { touch-action: pinch-zoom; }
        "#
    );
    html! {
        <div class={classes!(style, (width.max(height) <= LARGEST_DRAGGABLE).then_some("draggable"))}
            {onpointerdown} {onpointerout}>
            <Board squares={position.board().clone()} colours={position.colours()} {on_pick} />
        </div>
    }
}

fn cell_under(target: Option<EventTarget>) -> Option<Cell> {
    cell_at(&target?.dyn_into::<Element>().ok()?)
}
