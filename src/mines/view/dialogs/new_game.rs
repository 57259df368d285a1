//! The choice of a new game's size and kind, and of how marks cycle.

use stylist::css;
use yew::prelude::*;

use crate::common::Size;
use crate::mines::reducer::{Category, Options};
use crate::mines::rules::{Field, FieldError, MAX_SIDE};
use crate::mines::view::text::Text;
use crate::settings::use_language;
use crate::widgets::{Actions, Alert, Button, Dialog, Muted, NumberField, Segments, Switch};

#[derive(PartialEq, Properties)]
pub(in crate::mines::view) struct NewGameProps {
    /// The one that is chosen at first.
    pub category: Category,
    pub options: Options,
    pub on_options: Callback<Options>,
    pub on_start: Callback<Category>,
    pub on_close: Callback<()>,
}

/// A field as it is typed, which may be none yet.
#[derive(Clone, PartialEq)]
struct Typed {
    width: String,
    height: String,
    mines: String,
}

impl Typed {
    fn of(field: Field) -> Self {
        let [width, height, mines] = <[u16; 3]>::from(field).map(|number| number.to_string());
        Self { width, height, mines }
    }

    fn size(&self) -> Size {
        Size::new(self.width.trim().parse().unwrap_or(0), self.height.trim().parse().unwrap_or(0))
    }

    fn field(&self) -> Result<Field, FieldError> {
        Field::new(self.size(), self.mines.trim().parse().unwrap_or(0))
    }
}

#[component]
pub(in crate::mines::view) fn NewGameDialog(props: &NewGameProps) -> Html {
    let text = Text(use_language());
    let options = props.options;
    let typed = use_state(|| Typed::of(props.category.field));
    let no_guess = use_state(|| props.category.no_guess);
    let on_type = use_callback(typed.setter(), |next, typed| typed.set(next));
    let on_no_guess = use_callback(no_guess.setter(), |is_on, no_guess| no_guess.set(is_on));

    let (field, presets) = (typed.field(), text.presets());
    let category = field.ok().map(|field| Category { field, no_guess: *no_guess });
    let (on_start, on_close) = (props.on_start.clone(), props.on_close.clone());
    let on_submit = Callback::from(move |()| {
        if let Some(category) = category {
            on_close.emit(());
            on_start.emit(category);
        }
    });
    let two_by_two = css!("@media (max-width: 28rem) { .segments > button { flex-basis: 40%; } }");
    html! {
        <Dialog title={text.words().new_game()} on_close={&props.on_close} {on_submit}>
            <div class={two_by_two}>
                <Segments label={text.level()}
                    options={presets.map(|(_, name)| AttrValue::from(name)).to_vec()}
                    chosen={presets.iter().position(|&(preset, _)| Ok(preset) == field)}
                    on_pick={on_type.reform(move |index: usize| Typed::of(presets[index].0))} />
            </div>
            <SizeFields typed={(*typed).clone()} {on_type} />
            if let Err(error) = field {
                <Alert>{ text.cannot_start(text.field_error(error)) }</Alert>
            }
            <div>
                <Switch label={text.no_guess()} checked={*no_guess} on_change={on_no_guess} />
                <Muted>{ text.no_guess_means() }</Muted>
            </div>
            <Switch label={text.question_marks()} checked={options.questions}
                on_change={props.on_options.reform(move |questions| Options { questions, ..options })} />
            <Actions>
                <Button primary=true submit=true disabled={category.is_none()}>
                    { text.words().start() }
                </Button>
            </Actions>
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
struct SizeFieldsProps {
    typed: Typed,
    on_type: Callback<Typed>,
}

#[component]
fn SizeFields(SizeFieldsProps { typed, on_type }: &SizeFieldsProps) -> Html {
    let text = Text(use_language());
    let on_input = |part: fn(&mut Typed) -> &mut String| {
        let typed = typed.clone();
        on_type.reform(move |value| {
            let mut next = typed.clone();
            *part(&mut next) = value;
            next
        })
    };
    let longest = usize::from(MAX_SIDE);
    let style = css!(
        r#"
        & {
            display: grid;
            grid-template-columns: repeat(3, minmax(0, 1fr));
            gap: var(--space-3);
        }
        & > label > input[type="number"] { width: 100%; }
        "#
    );
    html! {
        <div class={style}>
            <NumberField label={text.width()} value={typed.width.clone()} min=1 max={longest}
                on_input={on_input(|typed| &mut typed.width)} />
            <NumberField label={text.height()} value={typed.height.clone()} min=1 max={longest}
                on_input={on_input(|typed| &mut typed.height)} />
            <NumberField label={text.mines()} value={typed.mines.clone()} min=1
                max={typed.size().area().max(2) - 1} on_input={on_input(|typed| &mut typed.mines)} />
        </div>
    }
}
