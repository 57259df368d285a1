//! A game being played: the board, the panel, and the effects of each flip.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::board::{Scene, board};
use super::decks::{Pictures, Shelved};
use super::ending::Ending;
use super::history::{HistoryDialog, use_history};
use super::options::OptionsDialog;
use super::panel::{announcement, piles, progress};
use super::print::Printer;
use super::text::Text;
use crate::browser::sound::{self, Tone, Wave};
use crate::browser::{clock, seed};
use crate::common::Params;
use crate::pairs::deck::Deck;
use crate::pairs::history::Best;
use crate::pairs::link::ROUTE;
use crate::pairs::reducer::{Action, Game, Turn};
use crate::pairs::rules::Outcome;
use crate::previous::controls::{say, set_to, tool, toolbar};
use crate::previous::{GameHandle, GamePage, Words, lazy, use_change, use_game, use_visibility};
use crate::settings::use_language;

/// How long a wrong pair stays up.
const MISS_MILLISECONDS: u32 = 1_000;
/// How long a computer waits before each card, so that it can be followed.
const PAUSE_MILLISECONDS: u32 = 850;
/// The time between two cards of the deal, as in `card.css`.
const DEAL_MILLISECONDS: u32 = 50;

const FLIP: &[Tone] = &[Tone::new(Wave::Noise, 0, 90, [900, 3200], 12)];
const MATCH: &[Tone] =
    &[Tone::new(Wave::Soft, 0, 140, [659, 659], 9), Tone::new(Wave::Soft, 90, 240, [988, 988], 9)];

#[derive(PartialEq, Properties)]
pub(super) struct PlayProps {
    pub link: Params,
    /// The link's own game, for when none is saved.
    pub fresh: Game,
}

#[derive(Clone, Copy, PartialEq)]
enum Open {
    Nothing,
    History,
    Options,
}

#[component]
pub(super) fn Play(props: &PlayProps) -> Html {
    let language = use_language();
    let (text, words) = (Text(language), Words(language));
    let game = use_game(&props.link, || props.fresh.clone());
    let open = use_state(|| Open::Nothing);
    let (history, is_record) = use_history(&game);
    let loaded = use_state(|| None::<Shelved>);
    let scene = use_state(|| None::<Scene>);
    let on_turned = use_memo((), |()| game.callback(|ticket| Action::Turned(ticket, clock::now())));
    use_timers(&game);
    use_sounds(&game);

    let deck = &game.setup().deck;
    let pictures = loaded.as_ref().filter(|it| it.deck() == *deck).map(|it| it.own.clone());
    let loader = if let Deck::Pictures(key, _) = deck {
        let on_load = Callback::from(move |it| loaded.set(Some(it)));
        lazy!(extras, Pictures { shelf_key: key.clone(), on_load })
    } else {
        Html::default()
    };
    let status = if game.is_over() {
        let show = scene.setter();
        let on_scene = Callback::from(move |scene| show.set(scene));
        lazy!(
            extras,
            Ending { game: game.clone(), pictures: pictures.clone(), is_record, on_scene }
        )
    } else {
        say("p", "pairs-turn", &text.status(&game))
    };
    let tools = toolbar(vec![
        tool("restart", words.restart(), {
            let game = game.clone();
            Callback::from(move |()| {
                game.start(
                    crate::pairs::link::ROUTE,
                    &crate::pairs::link::write(game.setup()),
                    game.restarted(seed()),
                )
            })
        }),
        tool("chart", words.history(), set_to(&open, Open::History)),
        tool("options", words.options(), set_to(&open, Open::Options)),
    ]);
    let cards = game.table().size().area();
    let on_close = set_to(&open, Open::Nothing);
    let dialog = match *open {
        Open::Nothing => Html::default(),
        Open::History => lazy!(extras, HistoryDialog { history: history.clone(), cards, on_close }),
        Open::Options => lazy!(extras, OptionsDialog { game: game.clone(), on_close }),
    };

    let printer = Printer { text, game: &game, pictures: pictures.as_deref() };
    let scene = scene.as_ref().filter(|scene| scene.deal == game.deal_id());
    let on_pick = game.callback(|card| Action::Click(card, clock::now()));
    html! {
        <GamePage class={ROUTE} status={if game.is_over() { "over" } else { "playing" }}
            board={board(printer, scene, on_pick, &on_turned)}
            announcement={scene.map_or_else(|| announcement(printer), |scene| scene.announcement.clone())}>
            { (!game.is_solo()).then(|| piles(text, &game)) }
            { progress(text, &game, Best::of(&history, cards)) }
            { status }
            { loader }
            { tools }
            { dialog }
        </GamePage>
    }
}

/// Turns a wrong pair back, turns the computers' cards, and stops the clock while hidden.
#[hook]
fn use_timers(game: &GameHandle<Game>) {
    use_visibility(game.callback(|visible| {
        if visible {
            Action::Visible(true, clock::now())
        } else {
            Action::Visible(false, clock::now())
        }
    }));
    let game = game.clone();
    use_effect_with(game.ticket(), move |&ticket| {
        let timer = if let Turn::Missed(_) = game.turn() {
            Some(Timeout::new(MISS_MILLISECONDS, move || game.dispatch(Action::TurnBack(ticket))))
        } else {
            game.computers_card().map(|card| {
                let undealt = if game.has_begun() { 0 } else { game.table().size().area() };
                Timeout::new(PAUSE_MILLISECONDS + undealt as u32 * DEAL_MILLISECONDS, move || {
                    game.dispatch(Action::Choose(ticket, card, clock::now()));
                })
            })
        };
        move || drop(timer)
    });
}

#[hook]
fn use_sounds(game: &GameHandle<Game>) {
    let is_up = !game.unsettled().is_empty();
    use_change(game.ticket(), move |_, _| {
        if is_up {
            sound::play(FLIP);
        }
    });
    let outcome = game.table().outcome();
    let human_won =
        matches!(outcome, Some(Outcome::Win(player)) if game.setup().seats[player.0].is_human());
    use_change((game.deal_id(), game.table().pairs_left()), move |before, now| {
        if before.0 == now.0 {
            sound::play(if human_won { sound::FANFARE } else { MATCH });
        }
    });
}
