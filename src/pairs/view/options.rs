//! The options: a deck, a size and the players for the next game.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::decks::{Shelved, load_all};
use super::editor::Editor;
use super::print::Print;
use super::text::Text;
use crate::browser::seed;
use crate::pairs::deck::{Deck, OwnDeck, Theme, rows};
use crate::pairs::link::{self, ROUTE};
use crate::pairs::reducer::{Game, Setup};
use crate::pairs::rules::{MAX_CARDS, MAX_PLAYERS, Seat, layout};
use crate::previous::controls::{
    actions, alert, button, number_field, say, segments, select, set_to, tool, wrap,
};
use crate::previous::{Dialog, GameHandle, Words, share};
use crate::settings::use_language;

/// Cards and rows.
const PRESETS: [[&str; 2]; 7] =
    [["6", "2"], ["12", "3"], ["20", "5"], ["30", "5"], ["42", "6"], ["64", "8"], ["100", "10"]];

#[derive(PartialEq, Properties)]
pub(super) struct OptionsProps {
    pub game: GameHandle<Game>,
    pub on_close: Callback<()>,
}

/// A [`Setup`] whose size is still being typed.
#[derive(Clone)]
struct Draft {
    deck: Deck,
    cards: String,
    rows: String,
    seats: Vec<Seat>,
}

/// Makes the callback of a control from what it does to the draft.
fn edit<T: 'static>(
    draft: &UseStateHandle<Draft>,
    change: impl Fn(&mut Draft, T) + 'static,
) -> Callback<T> {
    let draft = draft.clone();
    Callback::from(move |input| {
        let mut next = (*draft).clone();
        change(&mut next, input);
        draft.set(next);
    })
}

#[component]
pub(super) fn OptionsDialog(props: &OptionsProps) -> Html {
    let language = use_language();
    let (text, words) = (Text(language), Words(language));
    let draft = use_state(|| {
        let Setup { size, seats, deck, .. } = props.game.setup().clone();
        Draft { deck, cards: size.area().to_string(), rows: size.height.to_string(), seats }
    });
    // The deck in the editor, which is `Some(None)` for a new one.
    let editing = use_state(|| None::<Option<Shelved>>);
    let shelved = use_state(|| Rc::new((Vec::<Shelved>::new(), 0)));
    let show = shelved.setter();
    use_effect_with(editing.is_some(), |_| {
        spawn_local(async move { show.set(Rc::new(load_all().await)) })
    });
    let (mut own_decks, unreadable) = (**shelved).clone();
    if let deck @ Deck::Words(list) = &props.game.setup().deck
        && !own_decks.iter().any(|it| it.deck() == *deck)
    {
        let own =
            OwnDeck { name: text.this_deck().into(), words: list.to_string(), pictures: vec![] };
        own_decks.push(Shelved { key: String::new(), own: Rc::new(own) });
    }

    let choose = edit(&draft, |draft, deck| draft.deck = deck);
    let tile = |deck: Deck, name: &str, print: Print| {
        html! {
            <button type="button" class="tool" aria-pressed={(draft.deck == deck).to_string()}
                onclick={choose.reform(move |_| deck.clone())}>
                <span class="pairs-sample" aria-hidden="true">{ print.draw() }</span>
                { say("span", "", name) }
            </button>
        }
    };
    let themes = Theme::ALL.map(|theme| tile(Deck::Theme(theme), text.theme(theme), sample(theme)));
    let own = own_decks.iter().map(|it| tile(it.deck(), &it.own.name, own_sample(it)));
    let add = tool("plus", text.new_deck(), set_to(&editing, Some(None)));
    let tiles = themes.into_iter().chain(own).chain([add.into()]).collect();

    let setup = draft.setup();
    let mut buttons = Vec::new();
    if let Some(chosen) = own_decks.iter().find(|it| it.deck() == draft.deck) {
        buttons.push(
            button(text.edit_deck(), set_to(&editing, Some(Some(chosen.clone())))).icon("edit"),
        );
    }
    if let Some(setup) = setup.clone().filter(|setup| !matches!(setup.deck, Deck::Pictures(..))) {
        let copy = move |()| share(&link::write(&setup).href(ROUTE));
        buttons.push(button(words.share(), copy.into()).icon("link"));
    }
    let dealt = match &setup {
        Some(setup) => {
            let size = setup.deck.fit(setup.size);
            say("p", "muted", &text.deals(size.area(), size.height))
        }
        None => alert(&text.no_deal(MAX_CARDS)),
    };
    let (game, can_deal) = (props.game.clone(), setup.is_some());
    let start = props.on_close.reform(move |()| {
        if let Some(setup) = setup.clone() {
            game.start(ROUTE, &link::write(&setup), Game::deal(setup, seed()));
        }
    });
    buttons.push(button(words.new_game(), start).primary().enabled(can_deal));

    let close_editor = set_to(&editing, None);
    let on_done = close_editor.reform(move |deck| choose.emit(deck));
    html! {
        <Dialog title={words.options()} on_close={&props.on_close}>
            { wrap("div", "pairs-decks", tiles) }
            { (unreadable > 0).then(|| alert(&text.decks_unreadable(unreadable))) }
            { size_fields(text, &draft) }
            { dealt }
            { seat_fields(text, &draft) }
            { actions(buttons) }
            if let Some(original) = (*editing).clone() {
                <Editor {original} {on_done} on_close={close_editor} />
            }
        </Dialog>
    }
}

impl Draft {
    fn setup(&self) -> Option<Setup> {
        let cards = self.cards.parse().ok().filter(|&cards| cards <= MAX_CARDS)?;
        let rows = if self.rows.is_empty() { None } else { Some(self.rows.parse().ok()?) };
        let size = layout(cards, rows)?;
        Setup::new(size, self.seats.clone(), self.deck.clone())
    }
}

fn size_fields(text: Text, draft: &UseStateHandle<Draft>) -> Html {
    let chosen = PRESETS.iter().position(|&preset| preset == [&draft.cards, &draft.rows]);
    let on_preset = edit(draft, |draft, index: usize| {
        [draft.cards, draft.rows] = PRESETS[index].map(str::to_owned);
    });
    let most = MAX_CARDS.into();
    let fields = [
        number_field(
            text.cards(),
            &draft.cards,
            2..=most,
            edit(draft, |draft, it| draft.cards = it),
        ),
        number_field(text.rows(), &draft.rows, 1..=most, edit(draft, |draft, it| draft.rows = it)),
    ];
    let parts = [
        say("h3", "", text.size()),
        segments(text.size(), &PRESETS.map(|[cards, _]| cards), chosen, on_preset),
        wrap("div", "pairs-size", fields.into_iter().collect()),
    ];
    parts.into_iter().collect()
}

fn seat_fields(text: Text, draft: &UseStateHandle<Draft>) -> Html {
    let counts: [&str; MAX_PLAYERS] = ["1", "2", "3", "4"];
    let on_count =
        edit(draft, |draft, index: usize| draft.seats.resize(index + 1, Seat::Computer(2)));
    let names: Vec<String> = Seat::all().map(|seat| Words(text.0).seat(seat)).collect();
    let seats = draft.seats.iter().enumerate().map(|(place, &seat)| {
        let on_pick = edit(draft, move |draft, index| {
            draft.seats[place] = Seat::all().nth(index).unwrap_or(Seat::Human);
        });
        let chosen = Seat::all().position(|other| other == seat).unwrap_or_default();
        select(&text.numbered(place + 1), &names, chosen, on_pick)
    });
    let parts = [
        say("h3", "", text.players()),
        segments(text.players(), &counts, Some(draft.seats.len() - 1), on_count),
        wrap("div", "", seats.collect()),
    ];
    parts.into_iter().collect()
}

fn sample(theme: Theme) -> Print {
    match theme {
        Theme::Numbers => Print::Words("7".into()),
        Theme::Sums => Print::Words("2+3".into()),
        Theme::Hiragana => Print::Words("あ".into()),
        drawn => Print::Drawing(drawn, 0),
    }
}

fn own_sample(Shelved { own, .. }: &Shelved) -> Print {
    match own.pictures.first() {
        Some([_, url]) => Print::Picture(url.clone()),
        None => Print::Words(rows(&own.words).take(1).map(|[first, _]| first).collect()),
    }
}
