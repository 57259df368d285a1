//! The board, in a window that pans and zooms. It draws what it is given, and knows no rules.

mod cell;
mod cell_style;
mod pointer;
mod style;
mod zoom;

use std::rc::Rc;

use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use self::cell::Row;
use self::pointer::use_pointer;
pub(super) use self::style::{page_layout, palette};
use self::zoom::{STEP, Zoom};
use super::text::Text;
use crate::common::{Cell, Grid, Size};
use crate::mines::gesture::Press;
use crate::mines::look::{Face, looks};
use crate::mines::overlay::Overlay;
use crate::mines::reducer::Intent;
use crate::settings::use_language;
use crate::widgets::{IconButton, KeyGrid, cell_element};

/// A board with a longer side may not fit a phone, so it gets zoom buttons.
const LONGEST_SMALL_SIDE: u8 = 16;
/// On a board with more cells, the browser lays out only the rows in view.
const VAST: usize = 2_500;

#[derive(PartialEq, Properties)]
pub(super) struct BoardProps {
    pub faces: Rc<Grid<Face>>,
    /// Its last annotation is scrolled into view.
    #[prop_or_default]
    pub overlay: Rc<Overlay>,
    /// Without it, the board can only be looked at.
    #[prop_or_default]
    pub on_press: Option<Callback<Press>>,
    /// Swaps opening and marking.
    #[prop_or_default]
    pub flag_mode: bool,
}

#[component]
pub(super) fn Board(props: &BoardProps) -> Html {
    let text = Text(use_language());
    let size = props.faces.size();
    let window = use_node_ref();
    let zoom = use_memo((), |()| Zoom::new(window.clone()));
    let styles = use_memo((), |()| classes!(palette(), style::window(), cell_style::style()));
    let is_playable = props.on_press.is_some();
    let on_press = props.on_press.clone().unwrap_or_default();
    let held = use_pointer(&window, &zoom, props.flag_mode, on_press.clone());
    use_effect_with((size, zoom.clone()), |(_, zoom)| zoom.fit());
    use_effect_with((props.overlay.last_annotated(), window.clone()), |(cell, window)| {
        cell.and_then(|cell| scroll_to(&window.cast()?, cell));
    });

    let on_zoom = Callback::from(move |factor| zoom.by(factor));
    let on_enter = on_press.reform(|cell| Press { intent: Intent::Open, cell });
    let on_key = {
        let on_zoom = on_zoom.clone();
        move |(cell, event): (Cell, KeyboardEvent)| match event.key().as_str() {
            "+" | "=" => on_zoom.emit(STEP),
            "-" => on_zoom.emit(1.0 / STEP),
            "f" | "F" if !event.repeat() => on_press.emit(Press { intent: Intent::Mark, cell }),
            _ => {}
        }
    };

    let looks = looks(&props.faces, &props.overlay, held.filter(|_| is_playable));
    let (is_vast, is_zoomable) = (size.area() > VAST, is_zoomable(size));
    let class = classes!(
        (*styles).clone(),
        is_vast.then_some("vast"),
        is_zoomable.then_some("zoomable"),
        is_playable.then_some("playable"),
    );
    html! {
        <div {class} style={format!("--columns: {}; --rows: {}", size.width, size.height)}>
            <div ref={window} class="window">
                <KeyGrid {size} class="tiles" label={text.board(size.width, size.height)}
                    {on_enter} {on_key}>
                    for row in looks.rows() {
                        <Row looks={row.to_vec()} {text} {is_vast} />
                    }
                </KeyGrid>
            </div>
            if is_zoomable {
                <div class="zoom">
                    <IconButton icon="minus" label={text.zoom_out()} repeats=true
                        onclick={on_zoom.reform(|_| 1.0 / STEP)} />
                    <IconButton icon="plus" label={text.zoom_in()} repeats=true
                        onclick={on_zoom.reform(|_| STEP)} />
                </div>
            }
        </div>
    }
}

fn is_zoomable(size: Size) -> bool {
    size.width.max(size.height) > LONGEST_SMALL_SIDE
}

fn scroll_to(window: &Element, cell: Cell) -> Option<()> {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    cell_element(window, cell)?.scroll_into_view_with_scroll_into_view_options(&options);
    Some(())
}
