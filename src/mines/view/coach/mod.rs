//! The coach beside a board: what the player has asked, and what the worker has answered.

mod advice;
mod proof;

use std::rc::Rc;

use yew::prelude::*;

pub(super) use self::advice::CoachAdvice;
use super::board::use_turn;
use super::text::Text;
use crate::common::{Reducer, Size};
use crate::mines::coach::{Impossible, RiskMap, Sight};
use crate::mines::help::{Help, HelpAction};
use crate::mines::overlay::{Overlay, ShownHint};
use crate::settings::use_language;
use crate::widgets::{Shortcut, Tool, WorkerStatus, filtered, use_job, use_shortcuts};

/// The coach as of this render, and the ways to ask it.
#[derive(PartialEq)]
pub(super) struct Coach {
    pub hint: Option<ShownHint>,
    odds: Option<RiskMap>,
    impossible: Option<Impossible>,
    is_thinking: bool,
    worker: WorkerStatus,
    can_hint: bool,
    shows_odds: bool,
    on_hint: Callback<()>,
    on_step: Callback<usize>,
    /// Shows or hides the odds.
    pub on_odds: Callback<bool>,
}

impl Coach {
    /// Whether an answer is showing. A question that the worker never answers is no help.
    pub fn is_helping(&self) -> bool {
        self.hint.is_some() || self.odds.is_some()
    }

    /// Whether the hint speaks of a mark that is in the way.
    pub fn warns(&self) -> bool {
        self.hint.as_ref().is_some_and(|hint| hint.bad_flag.is_some() || hint.blocked.is_some())
    }

    pub fn overlay(&self) -> Overlay {
        Overlay::of_help(self.hint.as_ref(), self.odds.as_ref().map(|odds| &odds.risks))
    }
}

impl Reducible for Help {
    type Action = HelpAction;

    fn reduce(self: Rc<Self>, action: HelpAction) -> Rc<Self> {
        Reducer::reduce(&*self, action).map_or(self, Rc::new)
    }
}

/// Coaches on `sight`, or keeps quiet while there is none.
#[hook]
pub(super) fn use_coach(sight: Option<Sight>, odds_at_first: bool) -> Rc<Coach> {
    let turn = use_turn(sight.as_ref().map_or(Size::new(0, 0), |sight| sight.tiles.size()));
    let help = use_reducer(|| Help::new(odds_at_first));
    let on_action = use_callback(help.dispatcher(), |action, help| help.dispatch(action));
    let (hint_job, stage) = sight.as_ref().and_then(|sight| help.hint(sight)).unzip();
    let hint = use_job(hint_job);
    let odds = use_job(sight.as_ref().and_then(|sight| help.odds(sight)));
    use_effect_with((help.has_hint() && stage.is_none(), on_action.clone()), |(is_stale, help)| {
        if *is_stale {
            help.emit(HelpAction::ForgetHint);
        }
    });

    let (shown, hint_error) = match (hint.answer.as_deref(), stage.zip(sight.as_ref())) {
        (Some(Ok(hint)), Some((stage, sight))) => {
            (Some(ShownHint::new(hint, stage, sight, turn)), None)
        }
        (Some(&Err(cause)), _) => (None, Some(cause)),
        _ => (None, None),
    };
    let risks = odds.answer.as_deref().cloned().transpose();
    Rc::new(Coach {
        hint: shown,
        impossible: hint_error.or(risks.as_ref().err().copied()).map(|cause| cause.seen(turn)),
        odds: risks.unwrap_or_default(),
        is_thinking: (hint.running && hint.answer.is_none())
            || (odds.running && odds.answer.is_none()),
        worker: hint.status.or(odds.status),
        can_hint: sight.is_some(),
        shows_odds: help.shows_odds,
        on_hint: filtered(&on_action, move |()| sight.clone().map(HelpAction::Hint)),
        on_step: on_action.reform(HelpAction::ShowStep),
        on_odds: on_action.reform(HelpAction::ShowOdds),
    })
}

#[derive(PartialEq, Properties)]
pub(super) struct CoachProps {
    pub coach: Rc<Coach>,
}

/// Hint and Odds, for a toolbar. H and O press them.
#[component]
pub(super) fn CoachTools(CoachProps { coach }: &CoachProps) -> Html {
    let text = Text(use_language());
    let shows_odds = coach.shows_odds;
    let on_toggle_odds = coach.on_odds.reform(move |()| !shows_odds);
    use_shortcuts(vec![
        Shortcut::new("h", coach.on_hint.clone()),
        Shortcut::new("o", on_toggle_odds.clone()),
    ]);
    html! {
        <>
            <Tool icon="hint" label={text.words().hint()} disabled={!coach.can_hint}
                onclick={coach.on_hint.reform(drop)} />
            <Tool icon="percent" label={text.odds()} pressed={shows_odds}
                onclick={on_toggle_odds.reform(drop)} />
        </>
    }
}
