//! The board, in a window that pans and zooms. It draws what it is given, and knows no rules.

mod cell;
mod cell_style;
mod pointer;
mod screen;
mod style;
mod viewport;

use std::rc::Rc;

use gloo_events::EventListener;
use web_sys::Element;
use yew::prelude::*;

use self::cell::Row;
use self::pointer::{Wiring, use_pointer};
pub(super) use self::screen::{use_cramped_screen, use_turn};
pub(super) use self::style::{page_layout, palette};
pub(super) use self::viewport::{Viewport, use_viewport};
use super::text::Text;
use crate::browser;
use crate::common::{Cell, Grid, Size};
use crate::mines::gesture::{Controls, Press};
use crate::mines::help::Stage;
use crate::mines::look::{Face, Turn, is_large, looks};
use crate::mines::overlay::Overlay;
use crate::mines::reducer::{Intent, Options};
use crate::settings::use_language;
use crate::widgets::{IconButton, KeyGrid, cell_at, filtered};

/// On a board with more cells, the browser lays out only the rows in view.
const VAST: usize = 2_500;

#[derive(PartialEq, Properties)]
pub(super) struct BoardProps {
    pub faces: Rc<Grid<Face>>,
    /// What it annotates is scrolled into view.
    #[prop_or_default]
    pub overlay: Rc<Overlay>,
    /// A drawing that covers exactly the cells, and turns, pans and zooms with them.
    #[prop_or_default]
    pub over: Option<Html>,
    /// Without it, the board can only be looked at.
    #[prop_or_default]
    pub on_press: Option<Callback<Press>>,
    /// Where the pointer or the keyboard is, in cells: along the board's own columns, then its rows.
    #[prop_or_default]
    pub on_point: Callback<[f64; 2]>,
    /// Swaps opening and marking.
    #[prop_or_default]
    pub flag_mode: bool,
    #[prop_or_default]
    pub options: Options,
    /// For a page with [`ZoomButtons`] of its own. It must be the same on every render.
    #[prop_or_default]
    pub viewport: Option<Rc<Viewport>>,
    /// Whether a large board has zoom buttons below it.
    #[prop_or(true)]
    pub zoom_buttons: bool,
}

#[component]
pub(super) fn Board(props: &BoardProps) -> Html {
    let &BoardProps { ref faces, ref overlay, flag_mode, options, .. } = props;
    let text = Text(use_language());
    let (size, is_playable) = (faces.size(), props.on_press.is_some());
    let turn = use_turn(size);
    let own_viewport = use_viewport();
    let viewport = props.viewport.clone().unwrap_or(own_viewport);
    let styles = use_memo((), |()| classes!(palette(), style::window(), cell_style::style()));

    let on_place = filtered(&props.on_point, {
        let viewport = viewport.clone();
        move |place| Some(turn.on_board(viewport.in_cells(place)?))
    });
    let controls = Controls { faces: faces.clone(), flag_mode, options };
    let wiring = Wiring { controls, on_press: props.on_press.clone(), on_place };
    let pending = use_pointer(&viewport, wiring).filter(|_| is_playable);
    use_following(&viewport, (size, turn), overlay.stage, overlay.cells_to_show(faces));

    let on_press = props.on_press.clone().unwrap_or_default();
    let on_enter = on_press.reform(|cell| Press { intent: Intent::Open, cell });
    let on_key = {
        let viewport = viewport.clone();
        move |(cell, event): (Cell, KeyboardEvent)| match event.key().as_str() {
            "+" | "=" => viewport.zoom_in(),
            "-" => viewport.zoom_out(),
            "f" | "F" if !event.repeat() => on_press.emit(Press { intent: Intent::Mark, cell }),
            _ => {}
        }
    };
    let onfocusin = filtered(&props.on_point, keyboard_point);
    let onscroll = {
        let viewport = viewport.clone();
        move |_| viewport.hold_place()
    };

    let looks = looks(faces, overlay, pending, options.questions);
    let (seen, is_vast) = (turn.seen_size(size), size.area() > VAST);
    let has_buttons = is_large(size) && props.zoom_buttons;
    let class = classes!(
        (*styles).clone(),
        turn.is_turned().then_some("turned"),
        is_vast.then_some("vast"),
        has_buttons.then_some("zoomable"),
        is_playable.then_some("playable"),
        pending.is_some_and(|pending| pending.is_long).then_some("long-press"),
    );
    html! {
        <div {class} style={format!("--columns: {}; --rows: {}", seen.width, seen.height)}>
            <div ref={&viewport.window} class="window" {onscroll} {onfocusin}>
                <div ref={&viewport.sheet} class="sheet">
                    <KeyGrid {size} class="tiles" label={text.board(seen.width, seen.height)}
                        turned={turn.is_turned()} {on_enter} {on_key}>
                        for row in looks.rows() {
                            <Row looks={row.to_vec()} {text} {is_vast} />
                        }
                    </KeyGrid>
                    if let Some(over) = props.over.clone() {
                        <div class="over" aria-hidden="true">{ over }</div>
                    }
                </div>
                if is_playable {
                    <div ref={&viewport.strut} class="strut" />
                }
            </div>
            if has_buttons {
                <div class="zoom"><ZoomButtons viewport={&viewport} /></div>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct ZoomButtonsProps {
    pub viewport: Rc<Viewport>,
}

#[component]
pub(super) fn ZoomButtons(ZoomButtonsProps { viewport }: &ZoomButtonsProps) -> Html {
    let text = Text(use_language());
    let onclick = |zoom: fn(&Viewport)| {
        let viewport = viewport.clone();
        move |_| zoom(&viewport)
    };
    html! {
        <>
            <IconButton icon="minus" label={text.zoom_out()} repeats=true
                onclick={onclick(Viewport::zoom_out)} />
            <IconButton icon="plus" label={text.zoom_in()} repeats=true
                onclick={onclick(Viewport::zoom_in)} />
        </>
    }
}

/// Brings `cells` into view, and starts afresh when the board's `shape` changes.
#[hook]
fn use_following(
    viewport: &Rc<Viewport>,
    shape: (Size, Turn),
    stage: Option<Stage>,
    cells: Vec<Cell>,
) {
    use_effect_with((viewport.clone(), shape), |(viewport, _)| {
        viewport.reset();
        let viewport = viewport.clone();
        let on_resize = move |_: &Event| viewport.release_place();
        let listener = EventListener::new(&browser::window(), "resize", on_resize);
        move || drop(listener)
    });
    // A hint's cells change with each flag, which must not move the board under the finger.
    let subject = stage.ok_or(cells.last().copied());
    use_effect_with((viewport.clone(), shape, subject), move |(viewport, ..)| {
        viewport.show(&cells)
    });
}

/// The middle of the cell that the keyboard has moved to. A click brings the focus too, unseen.
fn keyboard_point(event: FocusEvent) -> Option<[f64; 2]> {
    let is_keyboards = |target: &Element| target.matches(":focus-visible") == Ok(true);
    let cell = cell_at(&event.target_dyn_into().filter(is_keyboards)?)?;
    Some([f64::from(cell.column) + 0.5, f64::from(cell.row) + 0.5])
}
