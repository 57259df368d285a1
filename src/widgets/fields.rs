//! Form fields, each with its label.

use stylist::css;
use web_sys::{HtmlInputElement, HtmlSelectElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::Button;

#[derive(PartialEq, Properties)]
struct FieldProps {
    label: AttrValue,
    children: Html,
}

/// A label, with its control to the right or, if there is no room, below.
#[component]
fn Field(props: &FieldProps) -> Html {
    let style = css!(
        r#"
        & {
            display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between;
            gap: var(--space-1) var(--space-3); min-height: 2.75rem;
        }
        &:has([role="switch"]) { flex-wrap: nowrap; }
        select, textarea, input:not([role]) {
            min-width: 0; max-width: 100%; height: 2.5rem; padding: 0 0.6rem;
            border: 1px solid var(--outline); border-radius: var(--space-2); background: var(--surface);
        }
        input[type="text"] { width: min(16rem, 46vw); }
        input[type="number"] { width: 5.5rem; }
        textarea { width: 100%; height: auto; padding: var(--space-2); font-family: ui-monospace, monospace; resize: vertical; }
        & ::placeholder { color: var(--muted); opacity: 1; }
        [role="switch"] {
            flex: none; width: 2.9rem; height: 1.7rem; border-radius: 1rem; appearance: none;
            background: radial-gradient(circle closest-side, var(--surface) 76%, transparent 82%) left / 1.7rem no-repeat var(--outline);
            cursor: pointer; transition: background var(--quick);
        }
        [role="switch"]:checked { background-color: var(--accent); background-position: right; }
        @media (forced-colors: active) {
            [role="switch"] { appearance: auto; }
        }
    "#
    );
    html! { <label class={style}><span>{ &props.label }</span>{ props.children.clone() }</label> }
}

#[derive(PartialEq, Properties)]
pub(crate) struct SwitchProps {
    pub label: AttrValue,
    pub checked: bool,
    pub on_change: Callback<bool>,
}

#[component]
pub(crate) fn Switch(props: &SwitchProps) -> Html {
    let onchange = props.on_change.reform(|event: Event| input(&event).checked());
    html! {
        <Field label={&props.label}><input type="checkbox" role="switch" checked={props.checked} {onchange} /></Field>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct ChoiceProps {
    pub label: AttrValue,
    pub options: Vec<AttrValue>,
    /// An index of `options`, as `on_pick` reports.
    pub chosen: Option<usize>,
    pub on_pick: Callback<usize>,
}

/// A drop-down list.
#[component]
pub(crate) fn Select(props: &ChoiceProps) -> Html {
    let onchange = props.on_pick.reform(|event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize
    });
    // A list that the player has touched ignores its `selected` attribute. The key replaces the option.
    let options = props.options.iter().enumerate().map(|(index, name)| {
        let selected = props.chosen == Some(index);
        html! { <option key={2 * index + usize::from(selected)} {selected}>{ name }</option> }
    });
    html! { <Field label={&props.label}><select {onchange}>{ for options }</select></Field> }
}

/// A few choices side by side, of which one or none is down. The label is not drawn.
#[component]
pub(crate) fn Segments(props: &ChoiceProps) -> Html {
    let style = css!(
        r#"
        & { display: flex; flex-wrap: wrap; padding: 0.2rem; border-radius: 0.8rem; background: var(--tint); }
        & > button { flex: 1 1 auto; min-height: 2.4rem; padding: var(--space-1) var(--space-2); font-size: 0.875rem; }
        & > button[aria-pressed="true"] { background: var(--surface); }
    "#
    );
    html! {
        <div class={classes!("segments", style)} role="group" aria-label={&props.label}>
            for (index, name) in props.options.iter().enumerate() {
                <Button quiet=true pressed={props.chosen == Some(index)} onclick={props.on_pick.reform(move |_| index)}>
                    { name }
                </Button>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct TextFieldProps {
    pub label: AttrValue,
    pub value: AttrValue,
    #[prop_or_default]
    pub placeholder: AttrValue,
    #[prop_or_default]
    pub max_length: Option<usize>,
    /// Whether the dialog that it is in opens with the focus here.
    #[prop_or_default]
    pub autofocus: bool,
    pub on_input: Callback<String>,
}

#[component]
pub(crate) fn TextField(props: &TextFieldProps) -> Html {
    let oninput = props.on_input.reform(|event: InputEvent| input(&event).value());
    html! {
        <Field label={&props.label}>
            <input type="text" value={&props.value} placeholder={&props.placeholder}
                maxlength={props.max_length.map(|length| length.to_string())} autofocus={props.autofocus} {oninput} />
        </Field>
    }
}

/// Several lines of text, such as a list or a game record.
#[component]
pub(crate) fn TextArea(props: &TextFieldProps) -> Html {
    let oninput = props
        .on_input
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    html! {
        <Field label={&props.label}>
            <textarea rows="5" spellcheck="false" value={&props.value} placeholder={&props.placeholder}
                maxlength={props.max_length.map(|length| length.to_string())} autofocus={props.autofocus} {oninput} />
        </Field>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct NumberFieldProps {
    pub label: AttrValue,
    /// Text, since what is half typed may be no number yet.
    pub value: AttrValue,
    pub min: usize,
    pub max: usize,
    pub on_input: Callback<String>,
}

#[component]
pub(crate) fn NumberField(props: &NumberFieldProps) -> Html {
    let oninput = props.on_input.reform(|event: InputEvent| input(&event).value());
    html! {
        <Field label={&props.label}>
            <input type="number" inputmode="numeric" value={&props.value}
                min={props.min.to_string()} max={props.max.to_string()} {oninput} />
        </Field>
    }
}

fn input(event: &Event) -> HtmlInputElement {
    event.target_unchecked_into()
}
