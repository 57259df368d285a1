//! A board as an ARIA grid: one tab stop, moved by the arrows, Home, End, Page Up and Page Down.
//!
//! The tab stop lives in the DOM and events are read at the grid. So moving about renders
//! nothing, and a cell needs no callback, which matters on a board of 10,000.

use stylist::css;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::filtered;
use crate::common::{Cell, Size};

pub(crate) const TAB_STOP: &str = "[role=gridcell][tabindex='0']";

#[derive(PartialEq, Properties)]
pub(crate) struct KeyGridProps {
    pub size: Size,
    pub label: AttrValue,
    pub class: Classes,
    /// Whether it is drawn a quarter turn clockwise. The keys then go the ways that the player sees.
    #[prop_or_default]
    pub turned: bool,
    /// A click or a tap on a cell.
    #[prop_or_default]
    pub on_click: Callback<Cell>,
    /// Enter or Space on a cell.
    #[prop_or_default]
    pub on_enter: Callback<Cell>,
    /// Any other key on a cell, unless Ctrl, Alt or Meta is held.
    #[prop_or_default]
    pub on_key: Callback<(Cell, KeyboardEvent)>,
    /// One `role="row"` for each row, holding only its `role="gridcell" tabindex="-1"` cells.
    pub children: Html,
}

#[component]
pub(crate) fn KeyGrid(props: &KeyGridProps) -> Html {
    let grid = use_node_ref();
    let (size, turned) = (props.size, props.turned);
    use_effect_with((grid.clone(), size), |(grid, _)| {
        let Some(grid) = grid.cast::<Element>() else { return };
        if let (Ok(None), Some(first)) =
            (grid.query_selector(TAB_STOP), cell_element(&grid, Cell::default()))
        {
            first.set_tab_index(0);
        }
    });

    let onclick = filtered(&props.on_click, |event: MouseEvent| cell_at(&target(&event)?));
    let onfocusin = |event: FocusEvent| {
        move_tab_stop(&event);
    };
    let (on_enter, on_key) = (props.on_enter.clone(), props.on_key.clone());
    let onkeydown = move |event: KeyboardEvent| {
        let Some(element) = target(&event) else { return };
        let Some(cell) = cell_at(&element) else { return };
        let key = event.key();
        let destination = if turned { turned_destination } else { destination };
        if let Some(next) = destination(size, cell, &key, event.ctrl_key())
            .filter(|_| !event.alt_key() && !event.meta_key())
        {
            event.prevent_default();
            grid_of(&element)
                .and_then(|grid| cell_element(&grid, next))
                .inspect(|next| drop(next.focus()));
        } else if event.ctrl_key() || event.alt_key() || event.meta_key() {
            // Those belong to the browser.
        } else if key == "Enter" || key == " " {
            event.prevent_default();
            if !event.repeat() {
                on_enter.emit(cell);
            }
        } else {
            on_key.emit((cell, event));
        }
    };

    let style = css!(
        r#"
        & { -webkit-touch-callout: none; -webkit-user-select: none; user-select: none; }
        :where(&) > [role="row"] { display: flex; }
    "#
    );
    html! {
        <div ref={grid} role="grid" class={classes!(style, props.class.clone())} aria-label={&props.label}
            {onclick} {onfocusin} {onkeydown}>
            { props.children.clone() }
        </div>
    }
}

/// The cell that an element is in, if any.
pub(crate) fn cell_at(element: &Element) -> Option<Cell> {
    let place = |element: &Element| {
        std::iter::successors(element.previous_element_sibling(), Element::previous_element_sibling)
            .count() as u8
    };
    let cell = element.closest("[role=gridcell]").ok()??;
    Some(Cell::new(place(&cell.parent_element()?), place(&cell)))
}

/// A cell's element, within the grid or anything that holds it.
pub(crate) fn cell_element(within: &Element, cell: Cell) -> Option<HtmlElement> {
    let selector =
        format!("[role=row]:nth-child({})>:nth-child({})", cell.row + 1, cell.column + 1);
    within.query_selector(&selector).ok()?.map(JsCast::unchecked_into)
}

fn destination(size: Size, Cell { row, column }: Cell, key: &str, ctrl: bool) -> Option<Cell> {
    let (row, column) = match (key, ctrl) {
        ("ArrowUp", false) => (row.saturating_sub(1), column),
        ("ArrowDown", false) => (row + 1, column),
        ("ArrowLeft", false) => (row, column.saturating_sub(1)),
        ("ArrowRight", false) => (row, column + 1),
        ("PageUp", false) => (row.saturating_sub(10), column),
        ("PageDown", false) => (row + 10, column),
        ("Home", false) => (row, 0),
        ("End", false) => (row, u8::MAX),
        ("Home", true) => (0, 0),
        ("End", true) => (u8::MAX, u8::MAX),
        _ => return None,
    };
    Some(Cell::new(row.min(size.height - 1), column.min(size.width - 1)))
}

fn turned_destination(size: Size, cell: Cell, key: &str, ctrl: bool) -> Option<Cell> {
    let last_row = size.height - 1;
    let seen = Cell::new(cell.column, last_row - cell.row);
    let next = destination(Size::new(size.height, size.width), seen, key, ctrl)?;
    Some(Cell::new(last_row - next.column, next.row))
}

fn move_tab_stop(event: &FocusEvent) -> Option<()> {
    let cell = target(event)?.closest("[role=gridcell]").ok()??;
    if let Ok(Some(old)) = grid_of(&cell)?.query_selector(TAB_STOP) {
        old.unchecked_into::<HtmlElement>().set_tab_index(-1);
    }
    cell.unchecked_into::<HtmlElement>().set_tab_index(0);
    Some(())
}

fn grid_of(cell: &Element) -> Option<Element> {
    cell.closest("[role=grid]").ok()?
}

fn target(event: &Event) -> Option<Element> {
    event.target_dyn_into()
}
