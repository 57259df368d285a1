//! Buttons and form fields. They hold no state, so they are plain functions, which cost the
//! download far less than components do.

use std::ops::RangeInclusive;

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

/// Like [`Callback::reform`], but an input that `convert` turns into `None` is dropped.
pub(crate) fn filtered<I, O: 'static>(
    callback: &Callback<O>,
    convert: impl Fn(I) -> Option<O> + 'static,
) -> Callback<I> {
    let callback = callback.clone();
    Callback::from(move |input| convert(input).into_iter().for_each(|output| callback.emit(output)))
}

/// A callback that sets a state to one value, as the button that opens a dialog does.
pub(crate) fn set_to<T: Clone + 'static>(state: &UseStateHandle<T>, value: T) -> Callback<()> {
    let setter = state.setter();
    Callback::from(move |()| setter.set(value.clone()))
}

/// A picture from `assets/icons.svg`.
pub(crate) fn icon(name: &str) -> Html {
    html! { <svg class="icon" aria-hidden="true"><use href={format!("#icon-{name}")} /></svg> }
}

/// An element around other markup. Each `html!` is compiled to code of its own; this is shared.
#[inline(never)]
pub(crate) fn wrap(tag: &'static str, class: &'static str, children: Html) -> Html {
    html! { <@{tag} class={Some(class).filter(|class| !class.is_empty())}>{ children }</@> }
}

/// An element around text.
#[inline(never)]
pub(crate) fn say(tag: &'static str, class: &'static str, text: &str) -> Html {
    wrap(tag, class, text.into())
}

/// A button, which goes into `html!` as it is: `{ button(label, on_press).primary() }`.
#[must_use]
pub(crate) struct Button {
    class: &'static str,
    icon: Option<&'static str>,
    label: AttrValue,
    enabled: bool,
    pressed: Option<bool>,
    on_press: Callback<()>,
}

pub(crate) fn button(label: &str, on_press: Callback<()>) -> Button {
    let label = label.to_owned().into();
    Button { class: "button", icon: None, label, enabled: true, pressed: None, on_press }
}

/// A button for a [`toolbar`]: an icon over a short label.
pub(crate) fn tool(icon: &'static str, label: &str, on_press: Callback<()>) -> Button {
    button(label, on_press).class("tool").icon(icon)
}

impl Button {
    /// The one thing that the player most likely wants next.
    pub fn primary(self) -> Self {
        self.class("button primary")
    }

    /// Shows only the icon. The label is left for screen readers and the tooltip.
    pub fn icon_only(self, icon: &'static str) -> Self {
        self.class("icon-button").icon(icon)
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Makes it a button that stays down.
    pub fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }
}

impl From<Button> for Html {
    #[inline(never)]
    fn from(button: Button) -> Self {
        let Button { class, label, enabled, on_press, .. } = button;
        // `disabled` would drop the keyboard's focus, as when the last move is undone.
        let onclick = enabled.then(|| on_press.reform(drop));
        html! {
            <button type="button" {class} {onclick}
                title={(class == "icon-button").then(|| label.clone())}
                aria-disabled={(!enabled).then_some("true")}
                aria-pressed={button.pressed.map(truth)}>
                { button.icon.map(icon) }
                { say("span", "", &label) }
            </button>
        }
    }
}

impl html::IntoPropValue<Html> for Button {
    fn into_prop_value(self) -> Html {
        self.into()
    }
}

/// A row of [`tool`]s.
pub(crate) fn toolbar(tools: Vec<Button>) -> Html {
    wrap("div", "toolbar", tools.into_iter().collect())
}

/// A row of [`button`]s that wraps, as at the foot of a dialog.
pub(crate) fn actions(buttons: Vec<Button>) -> Html {
    wrap("div", "actions", buttons.into_iter().collect())
}

#[inline(never)]
pub(crate) fn link(class: &'static str, href: String, content: Html) -> Html {
    html! { <a {class} {href}>{ content }</a> }
}

/// A decorative picture from `assets/`. The text beside it says what it shows.
#[inline(never)]
pub(crate) fn picture(path: &str) -> Html {
    html! { <img src={format!("assets/{path}")} alt="" /> }
}

/// A message that a screen reader speaks as soon as it appears.
#[inline(never)]
pub(crate) fn alert(message: &str) -> Html {
    html! { <p class="alert" role="alert">{ message }</p> }
}

/// Figures side by side, each under its name.
pub(crate) fn figures(figures: Vec<(&str, Html)>) -> Html {
    let figure = |(name, value)| {
        wrap("div", "", html! { <>{ say("dt", "", name) }{ wrap("dd", "", value) }</> })
    };
    wrap("dl", "figures", figures.into_iter().map(figure).collect())
}

#[inline(never)]
pub(crate) fn switch(label: &str, checked: bool, on_change: Callback<bool>) -> Html {
    let onchange = on_change.reform(|event: Event| input(&event).checked());
    field(label, html! { <input type="checkbox" role="switch" {checked} {onchange} /> })
}

/// A drop-down list. It reports the index of the option that was picked.
#[inline(never)]
pub(crate) fn select(
    label: &str,
    options: &[impl AsRef<str>],
    chosen: usize,
    on_pick: Callback<usize>,
) -> Html {
    select_from(label, options.iter().map(AsRef::as_ref).collect(), chosen, on_pick)
}

#[inline(never)]
fn select_from(label: &str, options: Vec<&str>, chosen: usize, on_pick: Callback<usize>) -> Html {
    let onchange = on_pick.reform(|event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize
    });
    // A list that the player has touched ignores its `selected` attribute. The key replaces the option.
    let option = |(index, name): (usize, &str)| {
        let selected = index == chosen;
        html! { <option key={2 * index + usize::from(selected)} {selected}>{ name }</option> }
    };
    let options: Html = options.into_iter().enumerate().map(option).collect();
    field(label, html! { <select {onchange}>{ options }</select> })
}

/// A few choices side by side, of which one or none is down. It reports the index that was picked.
#[inline(never)]
pub(crate) fn segments(
    label: &str,
    options: &[&str],
    chosen: Option<usize>,
    on_pick: Callback<usize>,
) -> Html {
    let segment = |(index, name): (usize, &&str)| {
        button(name, on_pick.reform(move |()| index)).class("").pressed(chosen == Some(index))
    };
    let segments: Html = options.iter().enumerate().map(segment).collect();
    html! { <div class="segments" role="group" aria-label={label.to_owned()}>{ segments }</div> }
}

/// A field that reports its text as it is typed.
#[inline(never)]
pub(crate) fn text_field(
    label: &str,
    value: &str,
    longest: usize,
    on_input: Callback<String>,
) -> Html {
    let oninput = on_input.reform(|event: InputEvent| input(&event).value());
    field(
        label,
        html! { <input type="text" value={value.to_owned()} maxlength={longest.to_string()} {oninput} /> },
    )
}

/// A field for a whole number. It holds text, since what is half typed may be no number yet.
#[inline(never)]
pub(crate) fn number_field(
    label: &str,
    value: &str,
    range: RangeInclusive<usize>,
    on_input: Callback<String>,
) -> Html {
    let oninput = on_input.reform(|event: InputEvent| input(&event).value());
    let (min, max) = (range.start().to_string(), range.end().to_string());
    field(
        label,
        html! { <input type="number" inputmode="numeric" value={value.to_owned()} {min} {max} {oninput} /> },
    )
}

fn field(label: &str, control: Html) -> Html {
    wrap("label", "field", html! { <>{ say("span", "", label) }{ control }</> })
}

fn input(event: &Event) -> HtmlInputElement {
    event.target_unchecked_into()
}

fn truth(value: bool) -> &'static str {
    if value { "true" } else { "false" }
}
