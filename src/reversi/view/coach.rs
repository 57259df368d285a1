//! The hint and the score overlay. Neither thinks until it is asked.

use yew::prelude::*;

use super::notes::Note;
use super::text::Text;
use crate::previous::controls::{Button, alert, say, set_to, tool, wrap};
use crate::previous::{Words, lazy, use_job};
use crate::reversi::coach::{Advice, HintJob};
use crate::reversi::rules::{Position, cell_name};
use crate::settings::use_language;

pub(super) struct Coach {
    pub hint: Button,
    pub scores: Button,
    pub notes: Vec<Note>,
    pub remarks: Html,
    /// What a screen reader should hear in place of the last move.
    pub announcement: Option<String>,
}

#[derive(Clone, PartialEq)]
struct Request {
    position: Position,
    hint: bool,
    scores: bool,
}

/// The part of the advice that goes outside the panel: on the board, and to a screen reader.
#[derive(Clone, Default, PartialEq)]
struct Reply {
    notes: Vec<Note>,
    announcement: Option<String>,
}

/// Advises on `position`, or waits while there is none. A hint lasts for one position, and the
/// overlay until it is switched off.
#[hook]
pub(super) fn use_coach(position: Option<Position>) -> Coach {
    let language = use_language();
    let (text, words) = (Text(language), Words(language));
    let scoring = use_state(|| false);
    let hinted = use_state(|| None);
    let latest = use_state(|| None::<(Request, Reply)>);

    let (hint, scores) = (position.is_some() && *hinted == position, *scoring);
    let request = position.clone().filter(|_| hint || scores).map(|position| Request {
        position,
        hint,
        scores,
    });
    let reply = latest.as_ref().filter(|(to, _)| Some(to) == request.as_ref());
    let Reply { notes, announcement } = reply.map(|(_, reply)| reply.clone()).unwrap_or_default();
    let remarks =
        request.map(|request| lazy!(extras, Adviser { request, on_reply: latest.setter() }));

    let can_hint = position.is_some();
    let toggle_hint = set_to(&hinted, position.filter(|_| !hint));
    Coach {
        hint: tool("hint", words.hint(), toggle_hint).enabled(can_hint).pressed(hint),
        scores: tool("eye", text.scores(), set_to(&scoring, !scores)).pressed(scores),
        notes,
        remarks: remarks.unwrap_or_default(),
        announcement,
    }
}

#[derive(PartialEq, Properties)]
struct AdviserProps {
    request: Request,
    on_reply: UseStateSetter<Option<(Request, Reply)>>,
}

/// It is a component so that its code and its sentences are fetched only when they are asked for.
#[component]
fn Adviser(AdviserProps { request, on_reply }: &AdviserProps) -> Html {
    let text = Text(use_language());
    let thought =
        use_job(Some(HintJob { position: request.position.clone(), deepen: request.scores }));
    let reply =
        thought.answer.as_ref().map(|advice| (request.clone(), reply(text, request, advice)));
    let on_reply = on_reply.clone();
    use_effect_with(reply, move |reply| on_reply.set(reply.clone()));

    let remarks = match &thought.answer {
        _ if thought.failed => alert(Words(text.0).worker_failed()),
        None => say("p", "muted", text.working()),
        Some(advice) => {
            let heading = say("strong", "", &text.play_here(cell_name(advice.scores[0].cell)));
            let hint = wrap("p", "", [heading, text.hint(advice).into()].into_iter().collect());
            let legend = say("p", "muted", &text.legend(advice));
            request
                .hint
                .then_some(hint)
                .into_iter()
                .chain(request.scores.then_some(legend))
                .collect()
        }
    };
    wrap("div", "box reversi-remarks", remarks)
}

fn reply(text: Text, request: &Request, advice: &Advice) -> Reply {
    let (best, why) = (advice.scores[0].cell, &advice.explanation);
    let mut notes = Vec::new();
    let mut spoken = Vec::new();
    if request.hint {
        notes = Note::marks(text, why);
        if why.line.len() > 1 && !request.scores {
            notes.extend(Note::line(text, &request.position, &why.line));
        }
        notes.push(Note::best(text, best));
        spoken.push(text.play_here(cell_name(best)) + &text.hint(advice));
    }
    for score in advice.scores.iter().filter(|_| request.scores) {
        notes.push(Note::score(text, score));
        // Each round would start a screen reader over, so it hears only the last.
        if advice.settled {
            spoken.push(format!("{}: {}.", cell_name(score.cell), text.score(score)));
        }
    }
    Reply { notes, announcement: (!spoken.is_empty()).then(|| spoken.join(" ")) }
}
