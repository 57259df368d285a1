//! The odds overlay, and hints in steps.

use std::rc::Rc;

use yew::prelude::*;

use super::look::{Accent, Remarks};
use super::text::Text;
use crate::common::{Cell, Grid};
use crate::mines::coach::{
    Advice, BadFlag, Hint, HintJob, Impossible, OddsJob, Risk, RiskMap, Sight, Step,
};
use crate::mines::reducer::Game;
use crate::mines::rules::{Status, Tile};
use crate::widgets::controls::{Button, actions, alert, button, say, set_to, tool, wrap};
use crate::widgets::{Thought, use_job};

/// Presses of the hint button. The first says whether a cell is safe; those after `WHY` step on.
const WHERE: usize = 2;
const WHY: usize = 3;

pub(super) struct Coach {
    pub remarks: Remarks,
    /// Whether it is telling the player anything.
    pub is_helping: bool,
    pub tools: [Button; 2],
    /// H asks for a hint, and O switches the odds.
    pub on_letter: Callback<char>,
    odds: Option<Rc<Result<RiskMap, Impossible>>>,
}

impl Coach {
    pub fn risks(&self) -> Option<&Grid<Option<Risk>>> {
        Some(&self.odds.as_deref()?.as_ref().ok()?.risks)
    }
}

/// What there is to coach on. Before a first click that is sure to be safe, there is nothing.
pub(super) fn sight(game: &Game) -> Option<Sight> {
    let position = game.position();
    let can_lose = position.layout().is_some() && game.start_cell().is_none();
    (can_lose && game.status() == Status::Playing).then(|| Sight::of(position))
}

/// Coaches on `position`, if there is one. A hint lasts until a cell opens, so that the player can
/// flag what it proves.
#[hook]
pub(super) fn use_coach(text: Text, position: Option<Sight>, odds_at_first: bool) -> Coach {
    let odds_on = use_state(|| odds_at_first);
    let asked = use_state(|| None::<(Sight, usize)>);
    let numbers = position.as_ref().map(without_flags);
    let question = (*asked).clone().filter(|(asked, _)| numbers == Some(without_flags(asked)));
    let presses = question.as_ref().map_or(0, |&(_, presses)| presses);
    let forget = asked.setter();
    use_effect_with(asked.is_some() && question.is_none(), move |&is_stale| {
        if is_stale {
            forget.set(None);
        }
    });
    let subject = question.map(|(asked, _)| asked);
    let hint = use_job(subject.clone().map(HintJob));
    let odds = use_job(numbers.filter(|_| *odds_on).map(OddsJob));

    let subject = subject.or_else(|| position.clone());
    let go_to =
        Callback::from(move |presses| asked.set(subject.clone().map(|subject| (subject, presses))));
    let mut remarks = Remarks::default();
    if let (Some(position), Some(hint)) = (&position, answer(text, &hint, &mut remarks)) {
        advise(text, hint, position, presses, &go_to, &mut remarks);
    }
    if let Some(map) = answer(text, &odds, &mut remarks) {
        let key = if map.exact { text.odds_key() } else { text.odds_estimated() };
        remarks.panel.push(say("p", "mines-prompt", key));
    }

    let is_on = *odds_on;
    let ask = go_to.reform(move |()| presses + 1);
    let switch_odds = set_to(&odds_on, !is_on);
    Coach {
        remarks,
        is_helping: hint.answer.is_some() || odds.answer.is_some(),
        tools: [
            tool("hint", text.words().hint(), ask.clone()).enabled(position.is_some()),
            tool("percent", text.odds(), switch_odds.clone()).pressed(is_on),
        ],
        on_letter: Callback::from(move |letter| match letter {
            'h' => ask.emit(()),
            'o' => switch_odds.emit(()),
            _ => {}
        }),
        odds: odds.answer,
    }
}

/// Flags prove nothing, so planting one needs no new answer.
fn without_flags(position: &Sight) -> Sight {
    let tiles =
        position.tiles.map(|&tile| if let Tile::Covered(_) = tile { Tile::BLANK } else { tile });
    Sight { tiles, mines: position.mines }
}

/// The answer, or else a remark on why there is none.
fn answer<'a, A>(
    text: Text,
    thought: &'a Thought<Result<A, Impossible>>,
    remarks: &mut Remarks,
) -> Option<&'a A> {
    remarks.panel.push(match thought.answer.as_deref() {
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
    position: &Sight,
    presses: usize,
    go_to: &Callback<usize>,
    remarks: &mut Remarks,
) {
    let mut extras = Vec::new();
    let next = |label| actions(vec![button(label, go_to.reform(move |()| presses + 1))]);
    let mut spoken = match &hint.advice {
        Advice::Finished => text.only_mines().to_owned(),
        Advice::Guess(guess) => {
            remarks.accent(&[guess.cell], Accent::Target);
            text.guess(*guess)
        }
        Advice::Safe(_) if presses < WHERE => {
            extras.push(next(text.where_button()));
            text.safe_exists().to_owned()
        }
        Advice::Safe(steps) if presses == WHERE => {
            extras.push(next(text.why_button()));
            remarks.accent(steps.last().map_or(&[], |last| &last.numbers), Accent::Clue);
            remarks.spotlight().map_or_else(
                || text.look_at_count().to_owned(),
                |cell| text.look_at(text.cell(cell)),
            )
        }
        Advice::Safe(steps) => {
            explain(text, steps, (presses - WHY) % steps.len(), go_to, remarks, &mut extras)
        }
    };
    if presses < WHY || !matches!(hint.advice, Advice::Safe(_)) {
        extras.insert(0, say("p", "", &spoken));
    }
    if let Some(bad) = hint.flag {
        let (BadFlag::Wrong { flag }
        | BadFlag::Surplus { flag, .. }
        | BadFlag::Unproven { flag, .. }) = bad;
        if position.tiles[flag] == Tile::FLAG {
            remarks.accent(&[flag], Accent::BadFlag);
            extras.insert(0, say("p", "alert", &text.bad_flag(bad)));
            spoken = text.sentences(&[&text.bad_flag(bad), &spoken]);
        }
    }
    remarks.panel.push(wrap("div", "box mines-hint", extras.into_iter().collect()));
    remarks.spoken = Some(spoken);
}

/// Lists a proof, draws its `current` step and its conclusion, and gives that step in full words.
fn explain(
    text: Text,
    steps: &[Step],
    current: usize,
    go_to: &Callback<usize>,
    remarks: &mut Remarks,
    panel: &mut Vec<Html>,
) -> String {
    let step = &steps[current];
    let conclusion = steps.last().map_or(&[][..], |last| &last.safe);
    remarks.accent(conclusion, Accent::Safe);
    let mut spoken = text.step(step);
    for (cells, accent, name) in [
        (&step.known, Accent::Mine, None),
        (&step.among, Accent::Among, Some(text.dashed())),
        (&step.mines, Accent::Mine, Some(text.mines())),
        (&step.safe, Accent::Safe, Some(text.tally_safe())),
        (&step.numbers, Accent::Clue, Some(text.numbers())),
    ] {
        remarks.accent(cells, accent);
        if let Some(name) = name.filter(|_| !cells.is_empty()) {
            spoken = format!("{spoken} {name}: {}.", places(text, cells));
        }
    }
    let line = |(index, step)| match steps.len() {
        1 => say("p", "", &text.step(step)),
        _ => button(&text.step(step), go_to.reform(move |()| WHY + index))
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
