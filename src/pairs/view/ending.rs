//! The result, with the review of a solo game.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::board::Scene;
use super::print::Printer;
use super::replay::{Replay, STEPS};
use super::text::{Text, decimal, signed};
use crate::browser::{root, seed};
use crate::pairs::coach::Review;
use crate::pairs::deck::OwnDeck;
use crate::pairs::reducer::{Action, Game};
use crate::previous::controls::{actions, button, figures, say, wrap};
use crate::previous::{GameHandle, Words, use_change};
use crate::settings::use_language;

const STEP_MILLISECONDS: u32 = 700;

#[derive(PartialEq, Properties)]
pub(super) struct EndingProps {
    /// A game that is over.
    pub game: GameHandle<Game>,
    pub pictures: Option<Rc<OwnDeck>>,
    pub is_record: bool,
    /// What the board should show while a lapse is played again.
    pub on_scene: Callback<Option<Scene>>,
}

#[component]
pub(super) fn Ending(props: &EndingProps) -> Html {
    let EndingProps { game, pictures, is_record, on_scene } = props;
    let text = Text(use_language());
    let printer = Printer { text, game, pictures: pictures.as_deref() };
    let review = use_memo(game.deal_id(), |_| game.is_solo().then(|| Review::of(game.timeline())));

    // The lapse that is being played again, and how far it has come.
    let shown = use_state(|| None::<(usize, usize)>);
    let advance = shown.setter();
    use_effect_with(*shown, move |shown| {
        let timer = shown.filter(|&(_, step)| step < STEPS).map(|(index, step)| {
            Timeout::new(STEP_MILLISECONDS, move || advance.set(Some((index, step + 1))))
        });
        move || drop(timer)
    });
    let lapses = review.as_ref().as_ref().map_or(&[][..], |review| &review.lapses);
    let replay = shown.map(|(index, step)| Replay { printer, lapses, index, step });
    let on_scene = on_scene.clone();
    use_change(replay.map(Replay::scene), move |_, scene| on_scene.emit(scene.clone()));
    // The result and the replay take each other's place, so the focus has to be handed over.
    use_change(replay.is_some(), |_, _| {
        if let Ok(Some(next)) = root().query_selector(".result .primary") {
            let _ = next.unchecked_into::<HtmlElement>().focus();
        }
    });

    let show = Callback::from(move |index: Option<usize>| shown.set(index.map(|index| (index, 0))));
    let content = replay.map(|replay| replay.controls(&show)).unwrap_or_else(|| {
        let again = {
            let game = game.clone();
            Callback::from(move |()| {
                game.start(
                    crate::pairs::link::ROUTE,
                    &crate::pairs::link::write(game.setup()),
                    game.restarted(seed()),
                )
            })
        };
        let mut buttons = vec![button(Words(text.0).play_again(), again).primary()];
        if !lapses.is_empty() {
            buttons.insert(0, button(&text.replay_lapses(lapses.len()), show.reform(|()| Some(0))));
        }
        html! {
            <>
                { say("h2", "", &text.status(game)) }
                { is_record.then(|| say("p", "pairs-record", text.new_record())) }
                { review.as_ref().as_ref().map(|review| summary(text, review)) }
                { actions(buttons) }
            </>
        }
    });
    wrap("section", "result", content)
}

fn summary(text: Text, review: &Review) -> Html {
    let Some((par, luck)) = review.par.zip(review.bad_luck()) else {
        return say("p", "muted", text.no_average());
    };
    let split = figures(vec![
        (text.perfect_memory(), decimal(par).into()),
        (text.lapses(), signed(review.lost as i32).into()),
        (text.luck(luck), signed(luck).into()),
    ]);
    html! { <>{ split }{ say("p", "muted", text.review_key()) }</> }
}
