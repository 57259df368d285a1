//! The page for stepping through a finished game.

use std::rc::Rc;

use stylist::css;
use yew::prelude::*;

use super::board::{Board, page_layout};
use super::status_name;
use super::text::{Text, percent};
use crate::mines::coach::Review;
use crate::mines::look::faces;
use crate::mines::overlay::Overlay;
use crate::mines::reducer::Game;
use crate::mines::review::Tally;
use crate::mines::rules::Move;
use crate::saving::GameHandle;
use crate::settings::use_language;
use crate::widgets::{
    Button, Chart, CoachPanel, Figure, Figures, GamePage, Section, Stepper, filtered, use_study,
};

#[derive(PartialEq, Properties)]
pub(super) struct ReviewPageProps {
    pub game: GameHandle<Game>,
    pub review: Rc<Review>,
    pub on_close: Callback<()>,
}

#[component]
pub(super) fn ReviewPage(ReviewPageProps { game, review, on_close }: &ReviewPageProps) -> Html {
    let text = Text(use_language());
    let study = use_study(|| review.study(game));
    let Some((click, judgement)) = review.click_at(study.cursor()) else { return Html::default() };

    let stops: Rc<[usize]> = review.stops().into();
    let (title, sentence) = (text.click_of(click + 1, stops.len()), text.judgement(judgement));
    let place = study.next_move().and_then(Move::cell).map(|cell| text.cell(cell));
    let announcement = format!("{title}, {}. {sentence}", place.unwrap_or_default());
    let next_guess = review.next_guess(study.cursor());
    let on_click = {
        let stops = stops.clone();
        filtered(&study.on_seek(), move |click| stops.get(click).copied())
    };

    let board = html! {
        <Board faces={Rc::new(faces(study.position()))}
            overlay={Rc::new(Overlay::of_review(&study, review))} />
    };
    let tools = html! {
        <Stepper cursor={study.cursor()} length={study.length()} {stops} on_seek={study.on_seek()} {on_close} />
    };
    // There is room for two lines, so that stepping doesn't move the chart under a finger.
    let coach = html! {
        <div class={classes!("mines-review", css!("p { min-height: 2.7em; }"))}>
            <CoachPanel>
                <h2>{ title }</h2>
                <p>{ sentence }</p>
            </CoachPanel>
        </div>
    };
    html! {
        <GamePage class={page_layout(game.position().field().size())}
            status={status_name(game.status())} {announcement} {board} {tools} {coach}>
            <Section>
                <RiskChart {review} {click} {on_click} />
                <TallyFigures tally={review.tally()} />
                <Button repeats=true disabled={next_guess.is_none()}
                    onclick={filtered(&study.on_seek(), move |_| next_guess)}>
                    { text.next_guess() }
                </Button>
            </Section>
        </GamePage>
    }
}

#[derive(PartialEq, Properties)]
struct RiskChartProps {
    review: Rc<Review>,
    click: usize,
    on_click: Callback<usize>,
}

#[component]
fn RiskChart(RiskChartProps { review, click, on_click }: &RiskChartProps) -> Html {
    let label = Text(use_language()).risk_chart();
    let top = if review.risks().all(|risk| risk <= 50) { 50 } else { 100 };
    let ends = (percent(0).into(), format!("{} · {label}", percent(top)).into());
    html! {
        <div class={css!(".chart { height: clamp(4rem, 13vh, 7rem); }")}>
            <Chart {label} lines={vec![review.risks().map(i32::from).collect::<Vec<_>>()]}
                range={(0, top)} {ends} cursor={(*click, on_click.clone())} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct TallyProps {
    tally: Tally,
}

#[component]
fn TallyFigures(TallyProps { tally }: &TallyProps) -> Html {
    let text = Text(use_language());
    html! {
        <div class={css!(".figures > div { flex-basis: auto; } .figures dd { font-size: 1.1rem; }")}>
            <Figures>
                <Figure label={text.tally_safe()}>{ tally.safe }</Figure>
                <Figure label={text.tally_forced()}>{ tally.forced }</Figure>
                <Figure label={text.tally_needless()}>{ tally.needless }</Figure>
                <Figure label={text.tally_mine()}>{ tally.mines }</Figure>
            </Figures>
        </div>
    }
}
