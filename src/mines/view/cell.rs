//! One cell of the board.

use yew::prelude::*;

use super::look::{Accent, Face, Look};
use super::text::Text;
use crate::mines::coach::Risk;

#[derive(PartialEq, Properties)]
pub(super) struct MineCellProps {
    pub look: Look,
    pub text: Text,
}

#[component]
pub(super) fn MineCell(props: &MineCellProps) -> Html {
    markup(props.look, props.text)
}

/// A cell has no callbacks and no child elements: the board reads the events, and CSS draws the rest.
pub(super) fn markup(look: Look, text: Text) -> Html {
    let (state, count) = match look.face {
        Face::Covered => ("covered", None),
        Face::Flag => ("flag", None),
        Face::Question => ("question", None),
        Face::Open(count) | Face::Revealed(count) | Face::WrongFlag(count) => {
            ("open", Some(digit(count)))
        }
        Face::Mine | Face::FlaggedMine | Face::Exploded => ("mine", None),
    };
    let class = match (look.accent, look.face) {
        (Some(accent), _) => Some(accent_class(accent)),
        (None, Face::Revealed(_)) => Some("revealed"),
        (None, Face::FlaggedMine) => Some("flagged"),
        (None, _) => None,
    };
    let is_wrong = matches!(look.face, Face::WrongFlag(_) | Face::Exploded);
    let (risk, percent) = match look.risk {
        None => (None, None),
        Some(Risk::Safe) => (Some("safe"), None),
        Some(Risk::Mine) => (Some("mine"), None),
        Some(Risk::Percent(percent)) => {
            (Some(band(percent)), Some(AttrValue::from(percent.to_string())))
        }
    };
    let content = percent.or(count.filter(|&count| count != "0").map(AttrValue::from));
    html! {
        <div role="gridcell" tabindex="-1" {class} aria-label={name(look, text)} data-state={state}
            data-count={count} data-wrong={is_wrong.then_some("true")} data-risk={risk}>
            { content.map(Html::from) }
        </div>
    }
}

/// A screen reader adds the row and the column. Most names need no allocation, which a flood of
/// 10,000 cells would feel.
pub(super) fn name(look: Look, text: Text) -> AttrValue {
    let face = match look.face {
        Face::Covered => text.covered(),
        Face::Flag => text.flag(),
        Face::Question => text.question(),
        Face::Open(0) | Face::Revealed(0) => text.empty(),
        Face::Open(count) | Face::Revealed(count) => digit(count),
        Face::WrongFlag(_) => text.wrong_flag(),
        Face::Mine | Face::FlaggedMine => text.mine(),
        Face::Exploded => text.exploded(),
    };
    let remark = match (look.accent, look.risk) {
        (None | Some(Accent::Pressed), None) => return face.into(),
        (Some(Accent::Start), _) => text.start_here().to_owned(),
        (Some(Accent::Safe), _) | (_, Some(Risk::Safe)) => text.safe().to_owned(),
        (Some(Accent::Mine), _) | (_, Some(Risk::Mine)) => text.mine().to_owned(),
        (_, Some(Risk::Percent(percent))) => format!("{percent}%"),
        (Some(_), None) => text.highlighted().to_owned(),
    };
    format!("{face}, {remark}").into()
}

fn digit(count: u8) -> &'static str {
    &"012345678"[count.into()..=count.into()]
}

fn band(percent: u8) -> &'static str {
    match percent {
        ..15 => "low",
        15..40 => "middle",
        40.. => "high",
    }
}

fn accent_class(accent: Accent) -> &'static str {
    match accent {
        Accent::Pressed => "pressed",
        Accent::Start => "start",
        Accent::Clue => "clue",
        Accent::Among => "among",
        Accent::Mine => "is-mine",
        Accent::Safe => "is-safe",
        Accent::Target => "target",
        Accent::BadFlag => "bad-flag",
    }
}
