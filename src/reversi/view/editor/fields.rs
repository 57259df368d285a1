//! All of a board that isn't painted: its size, its seats and its name.

use std::ops::RangeInclusive;
use std::rc::Rc;

use stylist::css;
use yew::prelude::*;

use crate::common::Size;
use crate::reversi::editor::{Action, Draft, LONGEST_NAME, Pen, Symmetry};
use crate::reversi::rules::{Colour, MAX_SIDE, Position};
use crate::reversi::view::setup::SeatFields;
use crate::reversi::view::text::Text;
use crate::settings::use_language;
use crate::widgets::{Select, TextField, filtered};

#[derive(PartialEq, Properties)]
pub(super) struct BoardFieldsProps {
    pub draft: Rc<Draft>,
    pub pen: Pen,
    pub on_pen: Callback<Pen>,
    pub on_action: Callback<Action>,
}

#[component]
pub(super) fn BoardFields(props: &BoardFieldsProps) -> Html {
    let &BoardFieldsProps { ref draft, pen, ref on_pen, ref on_action } = props;
    let text = Text(use_language());
    let position = draft.game.position();
    let Size { width, height } = position.board().size();
    let sides = 1..=usize::from(MAX_SIDE);
    let symmetries = text.symmetries().split(',').map(AttrValue::from);
    let colours = Colour::first(position.colours()).map(|colour| text.colour(colour).into());
    let style = css!(
        r#"
        & { flex-grow: 1; }
        & > .pair { display: flex; flex-wrap: wrap; gap: 0 var(--space-4); }
        & > .pair > * { flex: 1 1 auto; }
        "#
    );
    html! {
        <div class={style}>
            <Select label={text.symmetry()} options={Vec::from_iter(symmetries)} chosen={pen.symmetry as usize}
                on_pick={on_pen.reform(move |index: usize| Pen { symmetry: Symmetry::ALL[index], ..pen })} />
            <div class="pair">
                <NumberSelect label={text.width()} range={sides.clone()} value={usize::from(width)}
                    on_pick={on_action.reform(move |width| Action::Resize(Size::new(width as u8, height)))} />
                <NumberSelect label={text.height()} range={sides} value={usize::from(height)}
                    on_pick={on_action.reform(move |height| Action::Resize(Size::new(width, height as u8)))} />
            </div>
            <div class="pair">
                <NumberSelect label={text.seats()} range={Position::colours_needed(position.board())..=Colour::COUNT}
                    value={position.colours()} on_pick={on_action.reform(Action::SeatCount)} />
                <Select label={text.first_turn()} options={Vec::from_iter(colours)} chosen={position.due().index()}
                    on_pick={filtered(on_action, |index| Colour::new(index).map(Action::FirstTurn))} />
            </div>
            <SeatFields seats={draft.game.seats().to_vec()}
                on_change={on_action.reform(|(colour, seat)| Action::Seat(colour, seat))} />
            <TextField label={text.board_name()} value={draft.name.clone()} max_length={LONGEST_NAME}
                on_input={on_action.reform(Action::Name)} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct NumberSelectProps {
    label: AttrValue,
    range: RangeInclusive<usize>,
    value: usize,
    on_pick: Callback<usize>,
}

#[component]
fn NumberSelect(NumberSelectProps { label, range, value, on_pick }: &NumberSelectProps) -> Html {
    let least = *range.start();
    let options = range.clone().map(|number| number.to_string().into());
    html! {
        <Select {label} options={Vec::from_iter(options)} chosen={value - least}
            on_pick={on_pick.reform(move |index| least + index)} />
    }
}
