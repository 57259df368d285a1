//! The fields for the size and the seats.

use stylist::css;
use yew::prelude::*;

use crate::common::Size;
use crate::pairs::reducer::{LONGEST_PLAYER_NAME, Setup};
use crate::pairs::rules::{MAX_CARDS, MAX_PLAYERS, Seat, layout};
use crate::pairs::view::text::Text;
use crate::settings::use_language;
use crate::widgets::{NumberField, Segments, Select, TextField, Words};

const PRESETS: [Size; 7] = [
    Size::new(3, 2),
    Size::new(4, 3),
    Size::new(4, 5),
    Size::new(6, 5),
    Size::new(7, 6),
    Size::new(8, 8),
    Size::new(10, 10),
];
const ADDED_SEAT: Seat = Seat::Computer(2);

/// A size as it is being typed, so it may be none yet.
#[derive(Clone, PartialEq)]
pub(super) struct TypedSize {
    cards: AttrValue,
    rows: AttrValue,
}

impl From<Size> for TypedSize {
    fn from(size: Size) -> Self {
        Self { cards: size.area().to_string().into(), rows: size.height.to_string().into() }
    }
}

impl TypedSize {
    pub fn layout(&self) -> Option<Size> {
        let cards = self.cards.parse().ok().filter(|&cards| cards <= MAX_CARDS)?;
        let rows = if self.rows.is_empty() { None } else { Some(self.rows.parse().ok()?) };
        layout(cards, rows)
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct SizeFieldsProps {
    pub size: TypedSize,
    pub on_change: Callback<TypedSize>,
}

#[component]
pub(super) fn SizeFields(SizeFieldsProps { size, on_change }: &SizeFieldsProps) -> Html {
    let text = Text(use_language());
    let options: Vec<AttrValue> =
        PRESETS.iter().map(|preset| preset.area().to_string().into()).collect();
    let chosen = PRESETS.iter().position(|&preset| TypedSize::from(preset) == *size);
    let on_pick = on_change.reform(|index: usize| PRESETS[index].into());
    let TypedSize { cards, rows } = size.clone();
    let on_cards = on_change
        .reform(move |cards: String| TypedSize { cards: cards.into(), rows: rows.clone() });
    let on_rows =
        on_change.reform(move |rows: String| TypedSize { cards: cards.clone(), rows: rows.into() });
    let max = usize::from(MAX_CARDS);
    html! {
        <>
            <h3>{ text.size() }</h3>
            <Segments label={text.size()} {options} {chosen} {on_pick} />
            <div class={css!("display: flex; flex-wrap: wrap; gap: 0 var(--space-5);")}>
                <NumberField label={text.cards()} value={&size.cards} min=2 {max} on_input={on_cards} />
                <NumberField label={text.rows()} value={&size.rows} min=1 {max} on_input={on_rows} />
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct SeatFieldsProps {
    pub seats: Vec<Seat>,
    pub on_change: Callback<Vec<Seat>>,
}

#[component]
pub(super) fn SeatFields(SeatFieldsProps { seats, on_change }: &SeatFieldsProps) -> Html {
    let language = use_language();
    let (text, words) = (Text(language), Words(language));
    let counts: Vec<AttrValue> = (1..=MAX_PLAYERS).map(|count| count.to_string().into()).collect();
    let kinds: Vec<AttrValue> = Seat::all().map(|seat| words.seat(seat).into()).collect();

    let on_count = {
        let seats = seats.clone();
        on_change.reform(move |index: usize| {
            let mut seats = seats.clone();
            seats.resize(index + 1, ADDED_SEAT);
            seats
        })
    };
    let on_kind = |place: usize| {
        let seats = seats.clone();
        on_change.reform(move |index: usize| {
            let mut seats = seats.clone();
            seats[place] = Seat::all().nth(index).unwrap_or(Seat::Human);
            seats
        })
    };
    html! {
        <>
            <h3>{ text.players() }</h3>
            <Segments label={text.players()} options={counts} chosen={seats.len() - 1} on_pick={on_count} />
            <div>
                for (place, &seat) in seats.iter().enumerate() {
                    <Select label={text.numbered(place + 1)} options={kinds.clone()}
                        chosen={Seat::all().position(|kind| kind == seat)} on_pick={on_kind(place)} />
                }
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct NameFieldsProps {
    pub seats: Vec<Seat>,
    /// As they are typed, in the order of the seats.
    pub names: Vec<String>,
    pub on_change: Callback<Vec<String>>,
}

#[component]
pub(super) fn NameFields(NameFieldsProps { seats, names, on_change }: &NameFieldsProps) -> Html {
    let text = Text(use_language());
    let on_name = |place: usize| {
        let names = names.clone();
        on_change.reform(move |name: String| {
            let mut names = names.clone();
            names.resize(MAX_PLAYERS, String::new());
            names[place] = name;
            names
        })
    };
    let places = Vec::from_iter((0..seats.len()).filter(|&place| Setup::can_name(seats, place)));
    html! {
        if !places.is_empty() {
            <div>
                for place in places {
                    <TextField label={text.name_of_seat(place + 1)} value={names.get(place).cloned().unwrap_or_default()}
                        placeholder={text.name_is_optional()} max_length={LONGEST_PLAYER_NAME} on_input={on_name(place)} />
                }
            </div>
        }
    }
}
