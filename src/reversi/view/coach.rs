//! The hint and the score overlay. Neither thinks until it is asked.

use yew::prelude::*;

use super::notes::Note;
use super::text::Text;
use crate::reversi::coach::Advise;
use crate::reversi::rules::{Position, cell_name};
use crate::settings::use_language;
use crate::widgets::controls::{Button, alert, say, set_to, tool, wrap};
use crate::widgets::{Words, use_job};

pub(super) struct Coach {
    pub hint: Button,
    pub scores: Button,
    pub notes: Vec<Note>,
    pub remarks: Html,
    /// What a screen reader should hear in place of the last move.
    pub announcement: Option<String>,
}

/// Advises on `position`, or waits while there is none. A hint lasts for one position, and the
/// overlay until it is switched off.
#[hook]
pub(super) fn use_coach(position: Option<Position>) -> Coach {
    let language = use_language();
    let (text, words) = (Text(language), Words(language));
    let scoring = use_state(|| false);
    let hinted = use_state(|| None);
    let hinting = position.is_some() && *hinted == position;
    let asked = position.clone().filter(|_| hinting || *scoring);
    let thought = use_job(asked.clone().map(|position| Advise { position, deepen: *scoring }));

    let mut notes = Vec::new();
    let mut remarks = Vec::new();
    let mut spoken = Vec::new();
    if let Some((advice, position)) = thought.answer.as_ref().zip(asked) {
        let best = &advice.scores[0];
        if hinting {
            let (heading, why) = (text.play_here(cell_name(best.cell)), text.hint(advice));
            notes = Note::marks(text, &advice.explanation);
            if advice.explanation.line.len() > 1 && !*scoring {
                notes.extend(Note::line(text, &position, &advice.explanation.line));
            }
            notes.push(Note::best(text, best.cell));
            remarks.push(wrap(
                "p",
                "",
                [say("strong", "", &heading), why.as_str().into()].into_iter().collect(),
            ));
            spoken.push(heading + &why);
        }
        if *scoring {
            notes.extend(advice.scores.iter().map(|score| Note::score(text, score)));
            remarks.push(say("p", "muted", &text.legend(advice)));
            // Each round would start a screen reader over, so it hears only the last.
            let scores = advice.scores.iter().filter(|_| advice.settled);
            spoken.extend(
                scores.map(|score| format!("{}: {}.", cell_name(score.cell), text.score(score))),
            );
        }
    } else if thought.running {
        remarks.push(say("p", "muted", text.working()));
    }
    if thought.failed {
        remarks.push(alert(words.worker_failed()));
    }

    let can_hint = position.is_some();
    let toggle_hint = set_to(&hinted, position.filter(|_| !hinting));
    Coach {
        hint: tool("hint", words.hint(), toggle_hint).enabled(can_hint).pressed(hinting),
        scores: tool("eye", text.scores(), set_to(&scoring, !*scoring)).pressed(*scoring),
        notes,
        remarks: if remarks.is_empty() {
            Html::default()
        } else {
            wrap("div", "box reversi-remarks", remarks.into_iter().collect())
        },
        announcement: (!spoken.is_empty()).then(|| spoken.join(" ")),
    }
}
