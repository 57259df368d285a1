//! How a game ended, with the share of memory and of luck in a solo game.

use stylist::css;
use yew::prelude::*;

use super::text::{Text, decimal, signed};
use crate::pairs::challenge::Score;
use crate::pairs::history::{Played, breaks_record};
use crate::pairs::link::ROUTE;
use crate::pairs::reducer::Game;
use crate::saving::{GameHandle, Log};
use crate::settings::use_language;
use crate::widgets::challenge::{BothResults, SendResult};
use crate::widgets::{Button, Figure, Figures, Muted, ResultPanel, Words};

#[derive(PartialEq, Properties)]
pub(super) struct GameResultProps {
    /// A game that is over.
    pub game: GameHandle<Game>,
    pub history: Log<Played>,
    /// Opens the review just after this many turns.
    pub on_review: Callback<usize>,
    pub on_play_again: Callback<()>,
}

#[component]
pub(super) fn GameResult(props: &GameResultProps) -> Html {
    let language = use_language();
    let (text, words) = (Text(language), Words(language));
    let GameResultProps { game, history, .. } = props;
    let review = use_memo(game.id(), |_| game.review());
    let is_record =
        history.position_of(game.id()).is_some_and(|place| breaks_record(history, place));

    let lapses = review.as_ref().as_ref().map_or(&[][..], |review| &review.lapses);
    let (target, own) = (game.target().cloned(), game.attempt());
    let actions = html! {
        <>
            if let Some(&first) = lapses.first() {
                <Button onclick={props.on_review.reform(move |_| first.turn + 1)}>
                    { text.replay_lapses(lapses.len()) }
                </Button>
            } else {
                <Button onclick={props.on_review.reform(|_| 1)}>{ words.review() }</Button>
            }
            if let Some((board, own)) = game.deal_link().zip(own.clone()) {
                <SendResult<Score> route={ROUTE} {board} target={target.clone()} {own} />
            }
            <Button primary={target.is_none()} onclick={props.on_play_again.reform(drop)}>
                { if target.is_some() { text.retry_deal() } else { words.play_again() } }
            </Button>
        </>
    };
    html! {
        <ResultPanel title={text.status(game)} {actions}>
            if is_record {
                <p class={css!("color: var(--gold); font-weight: 700;")}>{ text.new_record() }</p>
            }
            if let Some((target, answer)) = target.zip(own) {
                <BothResults<Score> {target} {answer} />
            } else if game.is_retry() {
                <p>{ text.was_retry() }</p>
            }
            if let Some(review) = &*review {
                if let Some((par, luck)) = review.par.zip(review.bad_luck()) {
                    <Figures>
                        <Figure label={text.perfect_memory()}>{ decimal(par) }</Figure>
                        <Figure label={text.lapses()}>{ signed(review.lost as i32) }</Figure>
                        <Figure label={text.luck(luck)}>{ signed(luck) }</Figure>
                    </Figures>
                    <Muted>{ text.review_key() }</Muted>
                } else {
                    <Muted>{ text.no_average() }</Muted>
                }
            }
        </ResultPanel>
    }
}
