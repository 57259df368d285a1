//! The hint and the scores. The coach doesn't think until it is asked.

use std::rc::Rc;

use yew::prelude::*;

use super::legend::Legend;
use super::text::{Term, Text};
use crate::reversi::coach::{Advice, HintJob};
use crate::reversi::overlay::{Asked, Overlay};
use crate::reversi::rules::{Position, cell_name};
use crate::settings::use_language;
use crate::widgets::{CoachPanel, Glossed, JobStatus, WorkerStatus, use_change, use_job};

/// One of the coach's sentences, in which each term can be tapped for its meaning.
pub(super) type Explained = Glossed<Term>;

#[derive(Clone, PartialEq)]
pub(super) struct Coach {
    pub asked: Asked,
    pub toggle_hint: Callback<()>,
    pub toggle_scores: Callback<()>,
    /// The position that it has been asked about.
    subject: Option<Position>,
    advice: Option<Rc<Advice>>,
    status: WorkerStatus,
}

/// Advises on `position`, or waits while there is none. A hint lasts for one position, and the
/// scores until they are switched off.
#[hook]
pub(super) fn use_coach(position: Option<Position>) -> Coach {
    let scores = use_state(|| false);
    let hinted = use_state_eq(|| None);
    let forget_hint = hinted.setter();
    use_change(position.clone(), move |_, _| forget_hint.set(None));
    let asked = Asked { hint: position.is_some() && *hinted == position, scores: *scores };
    let subject = position.clone().filter(|_| asked.hint || asked.scores);
    let job = use_job(subject.clone().map(|position| HintJob { position, deepen: asked.scores }));
    Coach {
        asked,
        toggle_hint: Callback::from(move |()| hinted.set(position.clone().filter(|_| !asked.hint))),
        toggle_scores: Callback::from(move |()| scores.set(!asked.scores)),
        subject,
        advice: job.answer,
        status: job.status,
    }
}

impl Coach {
    /// Whether it has been asked something, and has a position to answer about.
    pub fn is_advising(&self) -> bool {
        self.subject.is_some()
    }

    /// What to draw on the board, once there is advice.
    pub fn overlay(&self) -> Option<Overlay> {
        Some(Overlay::of_advice(self.subject.as_ref()?, self.advice.as_ref()?, self.asked))
    }

    /// What a screen reader should hear in place of the last move.
    pub fn announcement(&self, text: Text) -> Option<String> {
        let advice = self.advice.as_ref()?;
        let mut sentences = Vec::new();
        if self.asked.hint {
            sentences.push(text.play_here(cell_name(advice.scores[0].cell)) + &text.hint(advice));
        }
        // Each round of the search would start a screen reader over, so it hears only the last.
        if self.asked.scores && advice.settled {
            let scores = advice.scores.iter();
            sentences
                .extend(scores.map(|it| format!("{}: {}.", cell_name(it.cell), text.score(it))));
        }
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct CoachRemarksProps {
    pub coach: Coach,
    /// Whether the board has a ring on its last move.
    #[prop_or_default]
    pub has_last: bool,
}

/// The hint's reason, and what the marks and the scores mean.
#[component]
pub(super) fn CoachRemarks(CoachRemarksProps { coach, has_last }: &CoachRemarksProps) -> Html {
    let text = Text(use_language());
    html! {
        if coach.status != WorkerStatus::Fine {
            <JobStatus status={coach.status.clone()} />
        } else if coach.is_advising() {
            <div class="reversi-remarks">
                <CoachPanel>
                    if let Some(advice) = &coach.advice {
                        if coach.asked.hint {
                            <p>
                                <strong>{ text.play_here(cell_name(advice.scores[0].cell)) }</strong>
                                <Explained text={text.hint(advice)} />
                            </p>
                            <Legend overlay={coach.overlay().unwrap_or_default()} {has_last} />
                        }
                        if coach.asked.scores {
                            <p>{ text.legend(advice) }</p>
                        }
                    } else {
                        <p>{ text.working() }</p>
                    }
                </CoachPanel>
            </div>
        }
    }
}
