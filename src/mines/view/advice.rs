//! The odds overlay, and hints in steps.

use yew::prelude::*;

use super::look::{Accent, Overlay, use_overlay};
use super::text::Text;
use crate::common::Cell;
use crate::mines::coach::{self, BadFlag, Hint, HintJob, Impossible, OddsJob, Sight, Step};
use crate::mines::rules::Tile;
use crate::previous::controls::{actions, alert, button, say, wrap};
use crate::previous::{Thought, use_job};
use crate::settings::use_language;

/// Presses of the hint button. The first says whether a cell is safe. `WHY` draws a proof's last
/// step, which finds that cell, and later presses go through the proof from its first.
const WHERE: usize = 2;
const WHY: usize = 3;

/// A request for a hint.
#[derive(Clone, PartialEq)]
pub(super) struct Question {
    /// The board as it was at the first press.
    pub sight: Sight,
    pub presses: usize,
}

#[derive(PartialEq, Properties)]
pub(super) struct AdviceProps {
    pub sight: Sight,
    pub question: Option<Question>,
    pub odds_of: Option<Sight>,
    /// Moves the hint to where that many presses would take it.
    pub on_presses: Callback<usize>,
    pub on_overlay: Callback<Overlay>,
    /// The player has been told something.
    pub on_help: Callback<()>,
}

#[component]
pub(super) fn Advice(props: &AdviceProps) -> Html {
    let text = Text(use_language());
    let hint = use_job(props.question.as_ref().map(|question| HintJob(question.sight.clone())));
    let odds = use_job(props.odds_of.clone().map(OddsJob));
    let on_help = props.on_help.clone();
    use_effect_with(hint.answer.is_some() || odds.answer.is_some(), move |&is_helping| {
        if is_helping {
            on_help.emit(());
        }
    });

    let (mut panel, mut overlay) = (Vec::new(), Overlay::default());
    if let (Some(question), Some(hint)) = (&props.question, answer(text, &hint, &mut panel)) {
        panel.push(advise(
            text,
            hint,
            &props.sight,
            question.presses,
            &props.on_presses,
            &mut overlay,
        ));
    }
    if let Some(map) = answer(text, &odds, &mut panel) {
        panel.push(say(
            "p",
            "mines-prompt",
            if map.exact { text.odds_key() } else { text.odds_estimated() },
        ));
        overlay.risks = Some(map.risks.clone());
    }
    use_overlay(overlay, &props.on_overlay);
    panel.into_iter().collect()
}

/// The answer, or else a remark on why there is none.
fn answer<'a, A>(
    text: Text,
    thought: &'a Thought<Result<A, Impossible>>,
    panel: &mut Vec<Html>,
) -> Option<&'a A> {
    panel.push(match thought.answer.as_deref() {
        Some(Ok(answer)) => return Some(answer),
        Some(&Err(cause)) => alert(&text.cannot_be(text.impossible(cause))),
        None if thought.failed => alert(text.words().worker_failed()),
        None if thought.running => say("p", "mines-prompt slow", text.thinking()),
        None => return None,
    });
    None
}

fn advise(
    text: Text,
    hint: &Hint,
    sight: &Sight,
    presses: usize,
    go_to: &Callback<usize>,
    overlay: &mut Overlay,
) -> Html {
    let mut lines = Vec::new();
    let next = |label| actions(vec![button(label, go_to.reform(move |()| presses + 1))]);
    let mut spoken = match &hint.advice {
        coach::Advice::Finished => text.only_mines().to_owned(),
        coach::Advice::Guess(guess) => {
            overlay.accent(&[guess.cell], Accent::Target);
            text.guess(*guess)
        }
        coach::Advice::Safe(_) if presses < WHERE => {
            lines.push(next(text.where_button()));
            text.safe_exists().to_owned()
        }
        coach::Advice::Safe(steps) if presses == WHERE => {
            lines.push(next(text.why_button()));
            overlay.accent(steps.last().map_or(&[], |last| &last.numbers), Accent::Clue);
            overlay.spotlight().map_or_else(
                || text.look_at_count().to_owned(),
                |cell| text.look_at(text.cell(cell)),
            )
        }
        coach::Advice::Safe(steps) => explain(
            text,
            steps,
            (presses - WHY + steps.len() - 1) % steps.len(),
            go_to,
            overlay,
            &mut lines,
        ),
    };
    if presses < WHY || !matches!(hint.advice, coach::Advice::Safe(_)) {
        lines.insert(0, say("p", "", &spoken));
    }
    if let Some(bad) = hint.flag {
        let (BadFlag::Wrong { flag }
        | BadFlag::Surplus { flag, .. }
        | BadFlag::Unproven { flag, .. }) = bad;
        if sight.tiles[flag] == Tile::FLAG {
            overlay.accent(&[flag], Accent::BadFlag);
            lines.insert(0, say("p", "alert", &text.bad_flag(bad)));
            spoken = text.sentences(&[&text.bad_flag(bad), &spoken]);
        }
    }
    overlay.spoken = Some(spoken);
    wrap("div", "box mines-hint", lines.into_iter().collect())
}

/// Lists a proof, draws its `current` step, and gives that step in full words.
fn explain(
    text: Text,
    steps: &[Step],
    current: usize,
    go_to: &Callback<usize>,
    overlay: &mut Overlay,
    panel: &mut Vec<Html>,
) -> String {
    let step = &steps[current];

    let mut spoken = text.step(step);
    for (cells, accent, name) in [
        (&step.known, Accent::Mine, None),
        (&step.among, Accent::Among, Some(text.dashed())),
        (&step.mines, Accent::Mine, Some(text.mines())),
        (&step.safe, Accent::Safe, Some(text.tally_safe())),
        (&step.numbers, Accent::Clue, Some(text.numbers())),
    ] {
        overlay.accent(cells, accent);
        if let Some(name) = name.filter(|_| !cells.is_empty()) {
            spoken = format!("{spoken} {name}: {}.", places(text, cells));
        }
    }
    let line = |(index, step)| match steps.len() {
        1 => say("p", "", &text.step(step)),
        _ => button(&text.step(step), go_to.reform(move |()| WHY + 1 + index))
            .class("step")
            .pressed(index == current)
            .into(),
    };
    panel.extend(steps.iter().enumerate().map(line));
    spoken
}

/// The first few, which is as many as anyone can listen to.
fn places(text: Text, cells: &[Cell]) -> String {
    cells.iter().take(8).map(|&cell| text.cell(cell)).collect::<Vec<_>>().join("; ")
}
