//! The board, in a window that pans and zooms.

use std::rc::Rc;

use stylist::css;
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use super::cell::{self, MineCell};
use super::look::{Accent, Face, Look};
use super::pointer::use_pointer;
use super::text::Text;
use super::zoom::{STEP, Zoom};
use crate::common::{Cell, Grid};
use crate::mines::gesture::Press;
use crate::mines::reducer::Intent;
use crate::previous::controls::{button, wrap};
use crate::previous::{KeyGrid, cell_element};
use crate::settings::use_language;

/// A board with a longer side may not fit a phone, so it gets zoom buttons.
const LONGEST_SMALL_SIDE: u8 = 15;
/// On a board with more cells, the browser lays out only the rows in view.
const VAST: usize = 2_500;

#[derive(PartialEq, Properties)]
pub(super) struct BoardProps {
    pub looks: Rc<Grid<Look>>,
    /// A cell to bring into view.
    pub spotlight: Option<Cell>,
    /// Without it, the board can only be looked at.
    #[prop_or_default]
    pub on_press: Option<Callback<Press>>,
    #[prop_or_default]
    pub flag_mode: bool,
    /// A letter that the board itself has no use for, in lower case.
    pub on_letter: Callback<char>,
}

#[component]
pub(super) fn Board(props: &BoardProps) -> Html {
    let text = Text(use_language());
    let size = props.looks.size();
    let window = use_node_ref();
    let zoom = use_memo((), |()| Zoom::new(window.clone()));
    let on_press = props.on_press.clone().unwrap_or_default();
    let pressed = use_pointer(&window, &zoom, props.flag_mode, on_press.clone());
    use_effect_with((size, zoom.clone()), |(_, zoom)| zoom.fit());
    use_effect_with((props.spotlight, window.clone()), |(cell, window)| {
        cell.and_then(|cell| scroll_to(&window.cast()?, cell));
    });

    let mut looks = (*props.looks).clone();
    if let Some(press) = pressed.filter(|_| props.on_press.is_some()) {
        push_down(&mut looks, press);
    }
    let is_vast = size.area() > VAST;
    let rows = looks.rows().map(|looks| html! { <Row looks={looks.to_vec()} {text} {is_vast} /> });

    let on_enter = on_press.reform(|cell| Press { intent: Intent::Open, cell });
    let (keys_zoom, on_letter) = (zoom.clone(), props.on_letter.clone());
    let on_key = move |(cell, event): (Cell, KeyboardEvent)| match event.key().as_bytes() {
        b"+" | b"=" => keys_zoom.by(STEP),
        b"-" => keys_zoom.by(1.0 / STEP),
        _ if event.repeat() => {}
        b"f" | b"F" => on_press.emit(Press { intent: Intent::Mark, cell }),
        [letter] => on_letter.emit(letter.to_ascii_lowercase().into()),
        _ => {}
    };
    let zoom_button = |icon, label, factor| {
        let zoom = zoom.clone();
        Html::from(button(label, Callback::from(move |()| zoom.by(factor))).icon_only(icon))
    };
    let zoom_buttons = [
        zoom_button("minus", text.zoom_out(), 1.0 / STEP),
        zoom_button("plus", text.zoom_in(), STEP),
    ];

    let is_large = size.width.max(size.height) > LONGEST_SMALL_SIDE;
    let class = classes!(
        "mines-board",
        css!("--columns: ${columns}; --rows: ${rows};", columns = size.width, rows = size.height),
        (size.width > size.height.saturating_add(2) || size.width > 24).then_some("wide"),
        is_vast.then_some("vast"),
        props.on_press.is_some().then_some("live"),
    );
    html! {
        <div {class}>
            <div ref={window} class="window">
                <KeyGrid {size} class="tiles" label={text.board(size.width, size.height)} {on_enter} {on_key}>
                    { for rows }
                </KeyGrid>
            </div>
            if is_large {
                { wrap("div", "zoom", zoom_buttons.into_iter().collect()) }
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    looks: Vec<Look>,
    text: Text,
    is_vast: bool,
}

/// A row that hasn't changed isn't rendered, so a click costs about the same on any board.
#[component]
fn Row(&RowProps { ref looks, text, is_vast }: &RowProps) -> Html {
    let mut cells = Vec::with_capacity(looks.len());
    for run in looks.chunk_by(Look::eq) {
        // Scheduling 10,000 components would add a third to the time of a flood.
        let look = run[0];
        let cell = if is_vast {
            cell::markup(look, text)
        } else {
            html! { <MineCell {look} {text} /> }
        };
        cells.resize(cells.len() + run.len(), cell);
    }
    html! { <div role="row">{ Html::from_iter(cells) }</div> }
}

/// Shows the covered cells that a press would open.
fn push_down(looks: &mut Grid<Look>, Press { intent, cell }: Press) {
    let reach = match (intent, looks.get(cell).map(|look| look.face)) {
        (Intent::Chord, _) | (_, Some(Face::Open(_))) => 1,
        _ => 0,
    };
    for other in looks.size().cells().filter(|other| other.distance(cell) <= reach) {
        if looks[other].face == Face::Covered {
            looks[other] = Look { face: Face::Covered, accent: Some(Accent::Pressed), risk: None };
        }
    }
}

fn scroll_to(window: &Element, cell: Cell) -> Option<()> {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    cell_element(window, cell)?.scroll_into_view_with_scroll_into_view_options(&options);
    Some(())
}
