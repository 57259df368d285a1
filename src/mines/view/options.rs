//! The options: the next game's size and kind, and how marks cycle.

use yew::prelude::*;

use super::text::Text;
use crate::common::Size;
use crate::mines::link::Category;
use crate::mines::reducer::Options;
use crate::mines::rules::{Field, MAX_SIDE};
use crate::previous::Dialog;
use crate::previous::controls::{
    actions, alert, button, number_field, say, segments, switch, wrap,
};
use crate::settings::use_language;

#[derive(PartialEq, Properties)]
pub(super) struct OptionsProps {
    pub category: Category,
    pub options: Options,
    pub on_options: Callback<Options>,
    pub on_start: Callback<Category>,
    pub on_close: Callback<()>,
}

#[component]
pub(super) fn OptionsDialog(props: &OptionsProps) -> Html {
    let text = Text(use_language());
    let spell = |field: Field| <[u16; 3]>::from(field).map(|number| number.to_string());
    let typed = use_state(|| spell(props.category.field));
    let no_guess = use_state(|| props.category.no_guess);

    let side = |index: usize| typed[index].trim().parse().unwrap_or(0);
    let size = Size::new(side(0), side(1));
    let field = Field::new(size, typed[2].trim().parse().unwrap_or(0));
    let presets = text.presets();
    let chosen = presets.iter().position(|&(preset, _)| Ok(preset) == field);
    let pick = typed.setter();
    let on_pick = Callback::from(move |index: usize| pick.set(spell(presets[index].0)));
    let number = |(index, (label, most)): (usize, (&str, usize))| {
        let all = typed.clone();
        let on_input = Callback::from(move |value| {
            let mut next = (*all).clone();
            next[index] = value;
            all.set(next);
        });
        number_field(label, &typed[index], 1..=most, on_input)
    };
    let side = MAX_SIDE.into();
    let numbers =
        [(text.width(), side), (text.height(), side), (text.mines(), size.area().max(2) - 1)];

    let (on_start, is_no_guess) = (props.on_start.clone(), *no_guess);
    let start = props.on_close.reform(move |()| {
        if let Ok(field) = field {
            on_start.emit(Category { field, no_guess: is_no_guess });
        }
    });
    html! {
        <Dialog title={text.words().options()} on_close={&props.on_close}>
            { segments(text.level(), &presets.map(|(_, name)| name), chosen, on_pick) }
            { wrap("div", "mines-numbers", numbers.into_iter().enumerate().map(number).collect()) }
            { field.err().map(|error| alert(&text.cannot_start(text.field_error(error)))) }
            { switch(text.no_guess(), is_no_guess, Callback::from(move |is_on| no_guess.set(is_on))) }
            { say("p", "muted mines-aside", text.no_guess_means()) }
            { switch(text.question_marks(), props.options.questions, props.on_options.reform(|questions| Options { questions })) }
            { actions(vec![button(text.words().start(), start).primary().enabled(field.is_ok())]) }
        </Dialog>
    }
}
