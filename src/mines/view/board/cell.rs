//! A row of the board, and one cell.

use yew::prelude::*;

use crate::mines::coach::Risk;
use crate::mines::look::{Face, Look};
use crate::mines::overlay::Annotation;
use crate::mines::view::text::{Text, digit};

#[derive(PartialEq, Properties)]
pub(super) struct RowProps {
    pub looks: Vec<Look>,
    pub text: Text,
    /// Whether the board has thousands of cells.
    pub is_vast: bool,
}

/// A row that hasn't changed isn't rendered, so a click costs about the same on any board.
#[component]
pub(super) fn Row(&RowProps { ref looks, text, is_vast }: &RowProps) -> Html {
    let mut cells = Vec::with_capacity(looks.len());
    // Most of a flood is runs of equal cells, which share one piece of markup.
    for run in looks.chunk_by(Look::eq) {
        let look = run[0];
        // Scheduling 10,000 components would add a third to the time of a flood.
        let cell = if is_vast { markup(look, text) } else { html!(<MineCell {look} {text} />) };
        cells.resize(cells.len() + run.len(), cell);
    }
    html! { <div role="row">{ Html::from_iter(cells) }</div> }
}

#[derive(PartialEq, Properties)]
struct MineCellProps {
    look: Look,
    text: Text,
}

/// It has no callbacks and no child elements: the board reads the events, and CSS draws the rest.
#[component]
fn MineCell(&MineCellProps { look, text }: &MineCellProps) -> Html {
    markup(look, text)
}

fn markup(look: Look, text: Text) -> Html {
    let (state, count) = match look.face {
        Face::Covered | Face::Pressed => ("covered", None),
        Face::Flag => ("flag", None),
        Face::Question => ("question", None),
        Face::Open(count) | Face::Revealed(count) | Face::WrongFlag(count) => {
            ("open", Some(digit(count)))
        }
        Face::Mine | Face::FlaggedMine | Face::Exploded => ("mine", None),
    };
    let is_wrong = matches!(look.face, Face::WrongFlag(_) | Face::Exploded);
    let content = match look.risk {
        Some(Risk::Percent(percent)) => Some(AttrValue::from(percent.to_string())),
        _ => count.filter(|&count| count != "0").map(AttrValue::from),
    };
    html! {
        <div role="gridcell" tabindex="-1" class={class(look)} aria-label={text.look(look)}
            data-state={state} data-count={count} data-wrong={is_wrong.then_some("true")}
            data-risk={look.risk.map(risk_level)}>
            { content.map(Html::from) }
        </div>
    }
}

fn class(look: Look) -> Option<&'static str> {
    Some(match (look.annotation, look.face) {
        (Some(Annotation::Start), _) => "start",
        (Some(Annotation::Clue), _) => "clue",
        (Some(Annotation::Among), _) => "among",
        (Some(Annotation::Mine), _) => "is-mine",
        (Some(Annotation::Safe), _) => "is-safe",
        (Some(Annotation::Target), _) => "target",
        (Some(Annotation::BadFlag), _) => "bad-flag",
        (None, Face::Pressed) => "pressed",
        (None, Face::Revealed(_)) => "revealed",
        (None, Face::FlaggedMine) => "flagged",
        (None, _) => return None,
    })
}

fn risk_level(risk: Risk) -> &'static str {
    match risk {
        Risk::Safe => "safe",
        Risk::Percent(..15) => "low",
        Risk::Percent(15..40) => "middle",
        Risk::Percent(40..) => "high",
        Risk::Mine => "mine",
    }
}
