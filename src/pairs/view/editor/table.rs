//! The deck's pairs, as rows that can be typed in.

use stylist::{StyleSource, css};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlElement, HtmlInputElement};
use yew::prelude::*;

use super::pictures::read_pictures;
use crate::browser::files;
use crate::pairs::deck::{DraftRow, Edit, MAX_LETTERS, Picture, Slot};
use crate::pairs::view::artwork::{Artwork, CardArt, Image, artwork_style};
use crate::pairs::view::content::Images;
use crate::pairs::view::text::Text;
use crate::settings::use_language;
use crate::widgets::{filtered, use_change, use_notices};

#[derive(PartialEq, Properties)]
pub(super) struct PairTableProps {
    pub rows: Vec<DraftRow>,
    pub pictures: Vec<Picture>,
    /// A row that has only one side.
    pub faulty: Option<usize>,
    pub on_edit: Callback<Edit>,
    /// A whole list was pasted into a cell.
    pub on_list: Callback<String>,
}

#[component]
pub(super) fn PairTable(props: &PairTableProps) -> Html {
    let text = Text(use_language());
    let notices = use_notices();
    let node = use_node_ref();
    // New rows come at the end, which may be out of view.
    use_change(props.rows.len(), {
        let node = node.clone();
        move |before, now| {
            if let Some(table) = node.cast::<HtmlElement>().filter(|_| now > before) {
                table.set_scroll_top(table.scroll_height());
            }
        }
    });
    let onpaste = filtered(&props.on_list, move |event: Event| {
        let pasted =
            event.unchecked_ref::<ClipboardEvent>().clipboard_data()?.get_data("text").ok()?;
        let is_list = pasted.trim().contains(['\t', '\n']);
        if !is_list && length_after(&event, pasted.trim_end()) > Some(MAX_LETTERS) {
            notices.toast(text.paste_cut(MAX_LETTERS));
        }
        is_list.then(|| event.prevent_default())?;
        Some(pasted)
    });
    let onkeydown = |event: KeyboardEvent| _ = go_on(&event);

    let blank = DraftRow::default();
    let row = |(row, sides): (usize, &DraftRow)| {
        let sides =
            sides.each_ref().map(|side| Artwork::of(side, Images::Ready(&props.pictures), text));
        let (is_new, is_faulty) = (row == props.rows.len(), props.faulty == Some(row));
        // Without a key, the row that is being typed in could be redrawn as the new last one.
        html! { <PairRow key={row} {row} {sides} {is_new} {is_faulty} on_edit={&props.on_edit} /> }
    };
    html! {
        <div ref={node} class={classes!("pairs-table", style(), artwork_style())} {onpaste} {onkeydown}>
            <table aria-label={text.pairs()}>
                <thead>
                    <tr><td /><th>{ text.side(1) }</th><th>{ text.side(2) }</th><td /></tr>
                </thead>
                <tbody>{ for props.rows.iter().chain([&blank]).enumerate().map(row) }</tbody>
            </table>
        </div>
    }
}

/// How long a cell would be after a paste, in the UTF-16 units that `maxlength` counts.
fn length_after(paste: &Event, pasted: &str) -> Option<usize> {
    let field = paste.target_dyn_into::<HtmlInputElement>()?;
    let selected = field.selection_end().ok()??.abs_diff(field.selection_start().ok()??);
    Some((field.value() + pasted).encode_utf16().count().saturating_sub(selected as usize))
}

/// Enter goes on to the next field, as in a spreadsheet. From an empty last row it is left to the
/// dialog, which saves.
fn go_on(event: &KeyboardEvent) -> Option<()> {
    let field = event.target_dyn_into::<HtmlInputElement>()?;
    let is_last = field.matches("tr:last-child input").ok()?;
    (event.key() == "Enter" && !event.is_composing() && !is_last).then_some(())?;
    let fields = field.closest("tbody").ok()??.query_selector_all("[type=text]").ok()?;
    let mut later = (0..).map_while(|index| fields.get(index)).skip_while(|it| *it != ***field);
    let next = later.nth(1)?;
    event.prevent_default();
    event.stop_propagation();
    next.unchecked_into::<HtmlElement>().focus().ok()
}

#[derive(PartialEq, Properties)]
struct PairRowProps {
    row: usize,
    sides: [Artwork; 2],
    is_new: bool,
    is_faulty: bool,
    on_edit: Callback<Edit>,
}

/// There can be 500, so it has plain elements, which the table styles.
#[component]
fn PairRow(props: &PairRowProps) -> Html {
    let text = Text(use_language());
    let &PairRowProps { row, ref sides, is_new, is_faulty, ref on_edit } = props;
    let cell = |side: usize| {
        let (slot, artwork) = (Slot { row, side }, sides[side].clone());
        if artwork.image != Image::None {
            let onclick = on_edit.reform(move |_| Edit::Side(slot, String::new()));
            return html! {
                <button type="button" class="picture" aria-label={text.remove(&artwork.name)} {onclick}>
                    <span><CardArt artwork={artwork.clone()} /></span>{ icon(CROSS) }
                </button>
            };
        }
        let oninput = on_edit.reform(move |event: InputEvent| {
            Edit::Side(slot, event.target_unchecked_into::<HtmlInputElement>().value())
        });
        let on_edit = on_edit.clone();
        let onchange = move |event| read_pictures(files::picked(event), Some(slot), &on_edit);
        let is_empty = artwork.name.is_empty();
        let placeholder = (sides[1 - side].image != Image::None).then(|| text.same_picture_again());
        html! {
            <>
                <input type="text" dir="auto" value={artwork.name} {placeholder} maxlength={MAX_LETTERS.to_string()}
                    autocapitalize="none" autocomplete="off" spellcheck="false" aria-label={text.cell(row + 1, side + 1)}
                    aria-invalid={(is_faulty && is_empty).then_some("true")} {oninput} />
                if is_empty {
                    <label title={text.picture_for(row + 1, side + 1)}>
                        { icon(PICTURE) }
                        <input type="file" accept="image/*" aria-label={text.picture_for(row + 1, side + 1)} {onchange} />
                    </label>
                }
            </>
        }
    };
    html! {
        <tr>
            <th scope="row">{ row + 1 }</th>
            <td><div>{ cell(0) }</div></td>
            <td><div>{ cell(1) }</div></td>
            <td>
                if !is_new {
                    <button type="button" aria-label={text.remove_row(row + 1)} onclick={on_edit.reform(move |_| Edit::RemoveRow(row))}>
                        { icon(CROSS) }
                    </button>
                }
            </td>
        </tr>
    }
}

const CROSS: &str = "m7 7 10 10m0-10-10 10";
const PICTURE: &str = "M4 5h16v14H4zm0 11 5-5 5 5 2-2 4 4M15.5 9h.01";

fn icon(path: &'static str) -> Html {
    html! { <svg class="sign" viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg> }
}

fn style() -> StyleSource {
    css!(
        r#"
        & { max-height: max(12rem, 100svh - 24rem); overflow-y: auto; }
        table { width: 100%; border-spacing: 3px; table-layout: fixed; }
        th { color: var(--muted); font-size: var(--small); font-weight: 500; text-align: left; }
        td { padding: 0; }
        thead td { width: 1.75rem; }
        td > div { position: relative; display: flex; }
        [type="text"] {
            width: 100%; height: 2.5rem; padding: 0 0.5rem; outline-offset: -2px;
            border: 1px solid var(--outline); border-radius: var(--space-2); background: var(--surface);
        }
        [type="text"]::placeholder { color: var(--muted); font-size: var(--small); opacity: 1; }
        [aria-invalid] { border-color: var(--danger); background: var(--danger-wash); }
        button, label {
            display: flex; align-items: center; justify-content: center; width: 1.75rem; height: 2.5rem; padding: 0;
            border: 0; border-radius: var(--space-2); background: none; color: var(--muted); cursor: pointer; outline-offset: -2px;
        }
        label { position: absolute; right: 0; width: 2.25rem; }
        label:has(:focus-visible) { outline: 3px solid var(--focus); }
        [type="file"] { position: absolute; inset: 0; width: 100%; opacity: 0; pointer-events: none; }
        .picture { width: auto; padding-right: 0.3rem; gap: 0.3rem; background: var(--sunken); }
        .picture > span { display: flex; align-items: center; justify-content: center; width: 3.25rem; height: 100%; border-radius: inherit; background: #fffaf0; }
        .sign { width: 1.25rem; fill: none; stroke: currentColor; stroke-linecap: round; stroke-linejoin: round; stroke-width: 1.8; }
        "#
    )
}
