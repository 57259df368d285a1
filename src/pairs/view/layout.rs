//! Suits a game of words to the screen: another grid before it begins, or else fewer cards.

use yew::prelude::*;

use super::artwork::{Artwork, WEIGHT};
use super::board::use_lettering;
use super::text::Text;
use crate::browser::measure::ruler;
use crate::common::{Grid, Size};
use crate::pairs::deck::{Deck, Print, rows};
use crate::pairs::fit::{Lettering, Room};
use crate::pairs::reducer::{Action, Game, Setup};
use crate::saving::GameHandle;
use crate::settings::use_language;
use crate::widgets::{Actions, Button, CoachPanel};

#[derive(PartialEq, Properties)]
pub(super) struct LayoutProps {
    pub game: GameHandle<Game>,
    /// Its options, with the whole list.
    pub setup: Setup,
    pub artworks: Grid<Artwork>,
    pub room: Room,
    pub on_deal: Callback<Setup>,
}

/// It draws nothing while the words fit.
#[component]
pub(super) fn Layout(props: &LayoutProps) -> Html {
    let text = Text(use_language());
    let LayoutProps { game, setup, room, .. } = props;
    let lettering = use_lettering(&props.artworks);
    let size = game.table().size();

    let has_pictures = game.texts().iter().any(|side| Print::of(side).words().is_none());
    let arrange = game.callback(Action::Arrange);
    let is_free = !game.has_begun() && !game.is_following();
    let dealt = is_free.then(|| (game.deal_id(), setup.table_size()));
    use_effect_with((dealt, lettering.clone(), *room), move |(dealt, lettering, room)| {
        if let (Some((_, dealt)), Some(lettering)) = (dealt, &**lettering) {
            arrange.emit(lettering.grid(*dealt, *room, has_pictures));
        }
    });

    let is_cramped = lettering.iter().any(|it| it.fit(size, *room).is_cramped);
    let wanted = (is_cramped && !game.is_over()).then(|| (setup.dealt_deck(), lettering));
    let fewer = use_memo((wanted, size, *room), |(wanted, size, room)| {
        let (deck, dealt) = wanted.as_ref()?;
        fewer_cards(deck, dealt.as_ref().as_ref()?, *size, *room)
    });
    let Some(size) = *fewer else { return Html::default() };
    let setup = Setup { size, ..setup.clone() };
    html! {
        <CoachPanel>
            <p>{ text.needs_room() }</p>
            <Actions>
                <Button onclick={props.on_deal.reform(move |_| setup.clone())}>{ text.deal_fewer(size.area()) }</Button>
            </Actions>
        </CoachPanel>
    }
}

/// A size at which any deal of the deck fits or, if one word is too long for that, these cards do.
fn fewer_cards(deck: &Deck, dealt: &Lettering, size: Size, room: Room) -> Option<Size> {
    let list = if let Deck::Words(list) = deck { &**list } else { "" };
    let words = rows(list).flatten().filter_map(|side| Print::of(side).words());
    let whole = (!list.is_empty()).then(|| Lettering::measure(words, ruler(WEIGHT)));
    whole.iter().chain([dealt]).find_map(|lettering| lettering.fewer(size.area(), room))
}
