//! Stepping through a game, and the coach's review of it.

mod findings;

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::board::Board;
use super::coach::{CoachRemarks, use_coach};
use super::library::Menu;
use super::open_fresh;
use super::scores::{Player, Scores};
use super::text::Text;
use crate::common::Params;
use crate::previous::controls::{alert, button, link, say, set_to, toolbar, wrap};
use crate::previous::{GamePage, Words, use_job};
use crate::reversi::coach::{Puzzle, Review, ReviewJob};
use crate::reversi::link::ROUTE;
use crate::reversi::overlay::Overlay;
use crate::reversi::reducer::Challenge;
use crate::reversi::rules::{Colour, cell_name};
use crate::reversi::study::Study;
use crate::settings::use_language;

/// The last game that was studied. It outlives the page, so that the way back from trying a move
/// leads to the same place without another wait.
#[derive(Clone, Default)]
struct Bookmark {
    link: Params,
    cursor: usize,
    review: Option<Rc<Review>>,
}

thread_local!(static BOOKMARK: RefCell<Bookmark> = RefCell::default());

#[derive(PartialEq, Properties)]
pub(super) struct ReviewPageProps {
    pub study: Study,
}

#[component]
pub(super) fn ReviewPage(ReviewPageProps { study }: &ReviewPageProps) -> Html {
    let language = use_language();
    let (text, words) = (Text(language), Words(language));
    let mut timeline = study.game.timeline().clone();
    let length = timeline.moves().len();
    let bookmark = Some(BOOKMARK.take()).filter(|bookmark| bookmark.link == study.link);
    let cursor = use_state(|| bookmark.as_ref().map_or(length, |bookmark| bookmark.cursor));
    let earlier = bookmark.and_then(|bookmark| bookmark.review);
    let is_whole =
        |review: &Option<Rc<Review>>| review.as_ref().is_some_and(|review| review.done == length);

    let asked = use_state(|| study.wants_review() && !is_whole(&earlier));
    let job = asked.then(|| ReviewJob { game: timeline.clone(), focus: study.own_colours() });
    let thought = use_job(job);
    let review = thought.answer.or(earlier);
    BOOKMARK.set(Bookmark { link: study.link.clone(), cursor: *cursor, review: review.clone() });

    timeline.seek(*cursor);
    let position = timeline.position();
    let coach = use_coach(position.turn().map(|_| position.clone()));
    use_effect_with(*cursor, |_| {
        findings::reveal_current_move();
    });
    let setter = cursor.setter();
    let seek = Callback::from(move |index| setter.set(index));

    let progress = if thought.running {
        let done = review.as_ref().map_or(0, |review| review.done).to_string();
        let bar = html! { <progress value={done} max={length.to_string()} aria-label={text.reviewing()} /> };
        wrap(
            "div",
            "reversi-progress",
            [bar, button(words.cancel(), set_to(&asked, false)).into()].into_iter().collect(),
        )
    } else if thought.failed {
        [alert(words.worker_failed()), button(words.close(), set_to(&asked, false)).into()]
            .into_iter()
            .collect()
    } else if length > 0 && !is_whole(&review) {
        button(words.review(), set_to(&asked, true)).primary().icon("chart").into()
    } else {
        Html::default()
    };
    let step = |icon, label, to: usize| {
        button(label, set_to(&cursor, to)).icon_only(icon).enabled(to != *cursor)
    };
    let steps = toolbar(vec![
        step("first", text.first(), 0),
        step("back", words.previous(), cursor.saturating_sub(1)),
        step("forward", words.next(), length.min(*cursor + 1)),
        step("last", text.last(), length),
        button(text.scores(), coach.toggle_scores.clone())
            .pressed(coach.asked.scores)
            .icon_only("eye"),
    ]);

    let judgement = review.as_ref().and_then(|review| review.moves.get(*cursor));
    let coming = timeline.moves().get(*cursor);
    let heading =
        match (position.outcome(), position.turn().map(|colour| text.colour(colour)), coming) {
            (Some(outcome), ..) => text.outcome(&outcome, position),
            (_, colour, Some(&cell)) => {
                text.plays(*cursor + 1, colour.unwrap_or_default(), cell_name(cell))
            }
            (_, colour, None) => text.to_move(colour.unwrap_or_default()),
        };
    let verdict = judgement.map(|judgement| text.verdict(judgement)).unwrap_or_default();
    let mut ways_on: Vec<Html> = Vec::new();
    if judgement.is_some_and(|judgement| judgement.missed_win) && Puzzle::fits(position) {
        let puzzle = Challenge::Own(position.clone()).link().href(ROUTE);
        ways_on.push(link("button", puzzle, text.as_puzzle().into()));
    }
    if position.turn().is_some() {
        let (study, moves) = (study.clone(), *cursor);
        let retry = Callback::from(move |()| {
            let (link, game) = study.retry(moves);
            open_fresh(&link, &game);
        });
        ways_on.push(
            button(if coming.is_some() { text.retry() } else { text.play_on() }, retry).into(),
        );
    }
    let remark = [
        say("h2", "", &heading),
        say("p", "", &verdict),
        wrap("div", "actions", ways_on.into_iter().collect()),
    ];

    let overlay = coach.overlay().unwrap_or_else(|| match judgement {
        Some(judgement) => Overlay::of_judgement(position, judgement),
        None => Overlay::of_line(position, coming.copied().as_slice()),
    });
    let board = html! {
        <Board squares={position.board().clone()} colours={position.colours()} last={timeline.played().last().copied()} {overlay} />
    };
    let labels = study.labels();
    let card = |colour: Colour| Player {
        caption: match study.seats() {
            Some(seats) => text.seat(seats[colour.index()], seats),
            None => [&labels.black, &labels.white]
                .get(colour.index())
                .map_or_else(String::new, |&name| name.clone()),
        },
        badge: review
            .as_ref()
            .and_then(|review| review.accuracy[colour.index()])
            .map(|percent| text.accuracy(percent)),
    };
    let panel = [
        say("p", "muted", &labels.occasion()),
        html! { <Scores position={position.clone()} players={Vec::from_iter(Colour::first(position.colours()).map(card))} /> },
        review
            .as_ref()
            .map(|review| findings::chart(text, review, *cursor, &seek))
            .unwrap_or_default(),
        progress,
        wrap("div", "reversi-steps", steps),
        review
            .as_ref()
            .map(|review| findings::key_moves(text, review, *cursor, &seek))
            .unwrap_or_default(),
        wrap("section", "box reversi-verdict", remark.into_iter().collect()),
        html! { <CoachRemarks coach={coach.clone()} /> },
        findings::move_list(text, &timeline, review.as_deref(), &seek),
        html! { <Menu game={study.game.clone()} link={study.link.clone()} labels={labels.clone()} /> },
    ];
    html! {
        <GamePage class="reversi reversi-review" status={if position.turn().is_none() { "over" } else { "playing" }} {board}
            announcement={coach.announcement(text).unwrap_or_else(|| [heading.as_str(), &verdict].join(". "))}>
            { for panel }
        </GamePage>
    }
}
