//! The ways to the lessons and to practice, with what is due.

use stylist::css;
use yew::prelude::*;

use super::text::Text;
use super::tile::{Mood, Tile};
use crate::common::{DailyResult, Date};
use crate::learn::pages::{use_deck, use_unreviewed};
use crate::learn::practice::{ROUTE, Score};
use crate::learn::progress::Learnt;
use crate::saving::use_log;
use crate::settings::use_language;
use crate::shell::games::GAMES;
use crate::shell::learn::Reviews;
use crate::shell::text::Text as ShellText;
use crate::widgets::lazy;

/// How a day's practice stands.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Practice {
    NoCards,
    Due(usize),
    Begun,
    Done(Score),
}

#[hook]
pub(super) fn use_practice(today: Date) -> Practice {
    let deck =
        use_deck(GAMES.iter().filter(|game| game.has_cards).map(|game| game.route).collect());
    let is_done = DailyResult::find(&use_log::<DailyResult>(), ROUTE, today).is_some();
    if is_done {
        Practice::Done(Score::of(deck.answers_on(today)))
    } else if deck.answers_on(today).next().is_some() {
        Practice::Begun
    } else if deck.cards().next().is_some() {
        Practice::Due(deck.due(today).len())
    } else {
        Practice::NoCards
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct LearningProps {
    pub practice: Practice,
}

#[component]
pub(super) fn Learning(props: &LearningProps) -> Html {
    let (text, names) = (Text(use_language()), ShellText(use_language()));
    let lessons = match use_log::<Learnt>().len() {
        0 => text.short_lessons().to_owned(),
        finished => text.lessons_finished(finished),
    };
    let has_unreviewed = !use_unreviewed(taught()).is_empty();
    let is_reviewing = use_state_eq(|| false);
    let (mood, icon, caption) = match props.practice {
        Practice::Done(Score { right, total }) => (Mood::Done, "check", text.score(right, total)),
        Practice::Begun => (Mood::Waiting, "pause", text.half_played().to_owned()),
        Practice::Due(cards @ 1..) => (Mood::Waiting, "hint", text.cards_due(cards)),
        _ if has_unreviewed && *is_reviewing => (Mood::Plain, "hint", text.reviewing().to_owned()),
        Practice::Due(0) => (Mood::Plain, "hint", text.no_cards_due().to_owned()),
        Practice::NoCards => (Mood::Plain, "hint", text.five_minutes().to_owned()),
    };
    let on_change = Callback::from(move |now| is_reviewing.set(now));
    let style = css!(
        r#"
        & { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: var(--gap); }
        & > a { box-shadow: var(--shadow); }
        & > a:not(.begun):not(.done) { background: var(--surface); }
    "#
    );
    html! {
        <div class={style}>
            <Tile class="learn" href="#/learn" mood={Mood::Plain} icon="book" name={names.learn()} caption={lessons} />
            <Tile class="practice" href="#/practice" {mood} {icon} name={names.practice()} {caption} />
            if has_unreviewed {
                { lazy!(quietly extras, Reviews { on_change }) }
            }
        </div>
    }
}

fn taught() -> Vec<&'static str> {
    GAMES.iter().filter(|game| game.has_lessons).map(|game| game.route).collect()
}
