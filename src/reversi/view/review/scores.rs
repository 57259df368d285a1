//! The scores of the position at the cursor.

use std::rc::Rc;

use yew::prelude::*;

use crate::reversi::coach::{Advice, GlanceJob, HintJob};
use crate::reversi::overlay::{Asked, Overlay};
use crate::reversi::rules::{Position, cell_name};
use crate::reversi::view::text::Text;
use crate::settings::use_language;
use crate::widgets::{JobStatus, Muted, WorkerStatus, set_to, use_job, use_pause};

/// The long search waits for the cursor to rest. A cancelled worker holds on to its core and its
/// memory for some seconds, so stepping through a game would pile them up.
const REST_MILLISECONDS: u32 = 1_200;

#[derive(Clone, PartialEq)]
pub(super) struct Scorer {
    pub is_on: bool,
    pub on_toggle: Callback<MouseEvent>,
    is_running: bool,
    advice: Option<Rc<Advice>>,
    status: WorkerStatus,
}

/// The scores are on where they are `expected`, until the player switches them on or off.
#[hook]
pub(super) fn use_scores(position: &Position, expected: bool) -> Scorer {
    let choice = use_state(|| None);
    let is_on = choice.unwrap_or(expected);
    let is_wanted = is_on && position.turn().is_some();
    let wanted = is_wanted.then(|| position.clone());
    let glance = use_job(wanted.clone().map(GlanceJob));
    let has_rested = use_pause(wanted.clone(), REST_MILLISECONDS);
    let needs_more = !glance.running && glance.answer.as_ref().is_some_and(|it| !it.settled);
    let deep = use_job(
        wanted
            .filter(|_| has_rested && needs_more)
            .map(|position| HintJob { position, deepen: true }),
    );
    let depth = glance.answer.as_ref().map_or(0, |it| it.depth);
    Scorer {
        is_on,
        on_toggle: set_to(&choice, Some(!is_on)),
        is_running: glance.running,
        advice: deep.answer.filter(|it| it.settled || it.depth > depth).or(glance.answer),
        status: glance.status.or(deep.status),
    }
}

impl Scorer {
    pub fn overlay(&self, position: &Position) -> Option<Overlay> {
        let asked = Asked { scores: true, ..Asked::default() };
        Some(Overlay::of_advice(position, self.advice.as_ref()?, asked))
    }

    /// Each round of the search would start a screen reader over, so it hears only the last.
    pub fn announcement(&self, text: Text) -> Option<String> {
        let scores = self.advice.as_ref().filter(|advice| advice.settled)?.scores.iter();
        let sentences = scores.map(|it| format!("{}: {}.", cell_name(it.cell), text.score(it)));
        Some(Vec::from_iter(sentences).join(" "))
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct ScoresRemarkProps {
    pub scorer: Scorer,
}

/// The best move, and what the figures on the board mean.
#[component]
pub(super) fn ScoresRemark(ScoresRemarkProps { scorer }: &ScoresRemarkProps) -> Html {
    let text = Text(use_language());
    html! {
        if scorer.status != WorkerStatus::Fine {
            <JobStatus status={scorer.status.clone()} />
        } else if let Some(advice) = &scorer.advice {
            <div class="reversi-remarks">
                <p>{ text.best_score(&advice.scores[0]) }</p>
                <Muted>{ text.legend(advice) }</Muted>
            </div>
        } else if scorer.is_running {
            <p>{ text.working() }</p>
        }
    }
}
