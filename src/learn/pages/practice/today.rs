//! What is due today, and the way to start it.

use std::rc::Rc;

use stylist::css;
use yew::prelude::*;

use super::session;
use super::text::Text;
use crate::learn::practice::{Day, Deck};
use crate::settings::use_language;
use crate::widgets::{Button, Figure, Figures, Progress, Section, Words};

const TASKS_A_MINUTE: usize = 2;

#[derive(PartialEq, Properties)]
pub(super) struct TodayProps {
    pub deck: Rc<Deck>,
    pub day: Rc<Day>,
    /// How the reviews are getting on.
    pub children: Html,
}

#[component]
pub(super) fn Today(TodayProps { deck, day, children }: &TodayProps) -> Html {
    let text = Text(use_language());
    let (date, is_begun) = (day.date, !day.done.is_empty());
    let cards = day.left.iter().filter(|task| task.card().is_some()).count();
    let drills = day.left.len() - cards;
    let minutes = text.takes(day.left.len().div_ceil(TASKS_A_MINUTE));
    let (title, sentences) = match (cards, drills) {
        (0, 0) if deck.cards().next().is_none() => {
            (text.nothing_yet().to_owned(), vec![text.how_it_works().to_owned()])
        }
        (0, 0) => (text.nothing_due().to_owned(), vec![text.next_due(deck, date)]),
        _ if is_begun => (text.done_of(day.done.len(), day.len()), vec![minutes]),
        (0, _) => (text.drills_ready(drills), vec![text.only_drills().to_owned(), minutes]),
        (_, 0) => (text.cards_due(cards), vec![minutes]),
        _ => (text.cards_due(cards), vec![text.with_drills(drills), minutes]),
    };
    let style = css!(
        r#"
        & > h2 { font-size: 1.45rem; }
        & > .primary { margin: var(--space-1) 0; }
        & > [role="status"]:has(> :empty) { position: absolute; }
    "#
    );
    html! {
        <Section class={classes!("today", style)} title={AttrValue::from(title)}>
            if is_begun {
                <Progress label={text.practice()} value={day.done.len()} max={day.len()} />
            }
            <p>{ text.sentences(&sentences) }</p>
            if !day.left.is_empty() {
                <Button primary=true icon="play" onclick={|_| session::start()}>
                    { if is_begun { text.resume() } else { Words(text.0).start() } }
                </Button>
            }
            <Stock {deck} />
            { children.clone() }
        </Section>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct StockProps {
    pub deck: Rc<Deck>,
}

/// How many cards are at each stage.
#[component]
pub(super) fn Stock(StockProps { deck }: &StockProps) -> Html {
    let text = Text(use_language());
    let all = deck.cards().count();
    let new = deck.cards().filter(|card| card.is_new()).count();
    let learnt = deck.cards().filter(|card| card.is_learnt()).count();
    html! {
        if all > 0 {
            <Figures>
                <Figure label={text.new_cards()}>{ new }</Figure>
                <Figure label={text.learning()}>{ all - new - learnt }</Figure>
                <Figure label={text.learnt()}>{ learnt }</Figure>
            </Figures>
        }
    }
}
