//! The risks that a game took: a chart of them, their tally, and the way to the next guess.

use std::rc::Rc;

use stylist::css;
use yew::prelude::*;

use crate::mines::coach::Review;
use crate::mines::review::Tally;
use crate::mines::view::text::{Text, percent};
use crate::settings::use_language;
use crate::widgets::{Button, Chart, Figure, Figures, Section, filtered};

#[derive(PartialEq, Properties)]
pub(super) struct RisksProps {
    pub review: Rc<Review>,
    /// The study's cursor.
    pub cursor: usize,
    pub on_seek: Callback<usize>,
}

#[component]
pub(super) fn Risks(&RisksProps { ref review, cursor, ref on_seek }: &RisksProps) -> Html {
    let text = Text(use_language());
    let stops = review.stops();
    let click = stops.partition_point(|&stop| stop < cursor);
    let on_click = filtered(on_seek, move |click| stops.get(click).copied());
    let next_guess = review.next_guess(cursor);
    html! {
        <Section class={css!("& { padding: var(--space-2); } & > button { min-height: 2.25rem; }")}>
            <RiskChart {review} {click} {on_click} />
            <TallyFigures tally={review.tally()} />
            <Button repeats=true disabled={next_guess.is_none()} onclick={filtered(on_seek, move |_| next_guess)}>
                { text.next_guess() }
            </Button>
        </Section>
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
        <div class={css!(".chart { height: clamp(4rem, 11vh, 7rem); }")}>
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
