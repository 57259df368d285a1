//! How a list was read, and the fields that change that.

use std::rc::Rc;

use stylist::css;
use yew::prelude::*;

use crate::pairs::deck::rows;
use crate::pairs::notation::{Cause, List, Options, Separator};
use crate::pairs::view::text::Text;
use crate::settings::use_language;
use crate::widgets::{Alert, Muted, Select, Switch, TextField};

const PREVIEWED_PAIRS: usize = 3;

#[derive(PartialEq, Properties)]
pub(super) struct ReadingProps {
    pub node: NodeRef,
    pub list: Rc<List>,
    pub options: Options,
    pub on_change: Callback<Options>,
    /// The button that takes the pairs.
    pub children: Html,
}

#[component]
pub(super) fn Reading(
    ReadingProps { node, list, options, on_change, children }: &ReadingProps,
) -> Html {
    let text = Text(use_language());
    let (losses, notes): (Vec<_>, Vec<_>) = list.warnings.iter().partition(|it| it.cause.is_loss());
    let style = css!(
        r#"
        & { display: grid; grid-template-columns: 100%; gap: var(--space-2); font-size: 0.875rem; }
        label { flex-wrap: nowrap; }
        label select, label input:not([role]) { flex: none; width: 55%; }
        .pairs-preview { display: grid; gap: var(--space-1); }
        .pairs-preview li { display: flex; gap: var(--space-1); }
        .pairs-preview span {
            flex: 1; padding: var(--space-1) var(--space-2); border-radius: var(--space-2);
            background: var(--sunken); overflow-wrap: anywhere;
        }
        .pairs-doubt { padding: var(--space-2) var(--space-3); border-radius: var(--radius); background: var(--gold-wash); }
        "#
    );
    html! {
        <div ref={node} class={classes!("pairs-reading", style)}>
            <ul class="pairs-preview">
                for [question, answer] in rows(&list.pairs).take(PREVIEWED_PAIRS) {
                    <li><span dir="auto">{ question }</span><span dir="auto">{ answer }</span></li>
                }
            </ul>
            if let Some(rival) = &list.rival {
                <p class="pairs-doubt" role="status">{ text.two_readings(text.separator(&list.separator), text.separator(rival)) }</p>
            }
            if !losses.is_empty() || list.more_warnings > 0 {
                <Alert>
                    for warning in losses {
                        <p>{ text.warning(warning) }</p>
                    }
                    if list.more_warnings > 0 {
                        <p>{ text.more_warnings(list.more_warnings) }</p>
                    }
                </Alert>
            }
            for warning in notes {
                <Muted>{ text.warning(warning) }</Muted>
            }
            { children.clone() }
            <ReadingFields list={list.clone()} options={options.clone()} {on_change} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ReadingFieldsProps {
    list: Rc<List>,
    options: Options,
    on_change: Callback<Options>,
}

#[component]
fn ReadingFields(ReadingFieldsProps { list, options, on_change }: &ReadingFieldsProps) -> Html {
    let text = Text(use_language());
    let now = options.clone();
    let on_separator =
        on_change.reform(move |it| Options { separator: Some(it), columns: None, ..now.clone() });
    let now = options.clone();
    let on_row_end = on_change.reform(move |it| Options { row_end: Some(it), ..now.clone() });
    let now = options.clone();
    let on_joins = on_change.reform(move |it| Options { joins: Some(it), ..now.clone() });

    let columns = options.columns.unwrap_or(list.columns);
    let names: Vec<AttrValue> = list
        .offered
        .iter()
        .map(|(column, name)| format!("{}: {name}", column + 1).into())
        .collect();
    let column_field = |side: usize| {
        let chosen = list.offered.iter().position(|(column, _)| *column == columns[side]);
        let (now, list) = (options.clone(), list.clone());
        let on_pick = on_change.reform(move |index: usize| {
            // Picking the other side's column swaps the two.
            let mut next = columns;
            next[side] = list.offered[index].0;
            if next[0] == next[1] {
                next[1 - side] = columns[side];
            }
            Options { columns: Some(next), ..now.clone() }
        });
        html! { <Select label={text.column_of_side(side + 1)} options={names.clone()} {chosen} {on_pick} /> }
    };
    let has = |cause| list.warnings.iter().any(|warning| warning.cause == cause);
    html! {
        <div>
            <SeparatorField label={text.between_cards()} usual={[&Separator::USUAL[..], &[Separator::Space]].concat()}
                chosen={options.separator.as_ref().unwrap_or(&list.separator).clone()} on_pick={on_separator} />
            <SeparatorField label={text.between_pairs()} usual={vec![Separator::NewLine, Separator::Semicolon]}
                chosen={options.row_end.as_ref().unwrap_or(&list.row_end).clone()} on_pick={on_row_end} />
            if names.len() > 1 {
                { for (0..2).map(column_field) }
            }
            if has(Cause::Joined) || has(Cause::NoPartner) || has(Cause::OtherSeparator) || options.joins.is_some() {
                <Switch label={text.join_lines()} checked={options.joins.unwrap_or(has(Cause::Joined))} on_change={on_joins} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SeparatorFieldProps {
    label: AttrValue,
    usual: Vec<Separator>,
    chosen: Separator,
    on_pick: Callback<Separator>,
}

/// One of the usual separators, or any text.
#[component]
fn SeparatorField(
    SeparatorFieldProps { label, usual, chosen, on_pick }: &SeparatorFieldProps,
) -> Html {
    let text = Text(use_language());
    let all = [&usual[..], &[Separator::Other(String::new())]].concat();
    let options: Vec<AttrValue> =
        all.iter().map(|it| text.separator(it).to_owned().into()).collect();
    let place = usual.iter().position(|it| it == chosen).unwrap_or(usual.len());
    html! {
        <>
            <Select {label} {options} chosen={place} on_pick={on_pick.reform(move |index: usize| all[index].clone())} />
            if let Separator::Other(typed) = chosen {
                <TextField label={text.own_separator()} value={typed.clone()} max_length=20 on_input={on_pick.reform(Separator::Other)} />
            }
        </>
    }
}
