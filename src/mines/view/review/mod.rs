//! The page for stepping through a finished game.

mod pauses;
mod risks;

use std::rc::Rc;

use stylist::css;
use yew::prelude::*;

use self::pauses::Pauses;
use self::risks::Risks;
use super::board::{Board, ZoomButtons, page_layout, use_turn, use_viewport};
use super::replay::{Place, ReplayMenu, Subject, View};
use super::status_name;
use super::summary::Prompt;
use super::text::{Term, Text};
use crate::browser::window;
use crate::mines::coach::Review;
use crate::mines::look::{faces, is_large};
use crate::mines::overlay::Overlay;
use crate::mines::rules::Move;
use crate::mines::viewing::{Pattern, Playhead, Viewing};
use crate::settings::use_language;
use crate::widgets::{
    CoachPanel, GamePage, Glossed, JobStatus, MenuItem, Stepper, use_change, use_job, use_study,
};

#[derive(PartialEq, Properties)]
pub(super) struct ReviewPageProps {
    pub subject: Subject,
    pub viewing: Rc<Viewing>,
}

/// Until the coach has answered, it shows the end of the game.
#[component]
pub(super) fn ReviewPage(ReviewPageProps { subject, viewing }: &ReviewPageProps) -> Html {
    let text = Text(use_language());
    let judged = use_job(Some(viewing.review_job()));
    let on_close = use_callback(subject.clone(), |(), subject| subject.close());
    if let Some(review) = judged.answer {
        return html! { <Judged subject={subject.clone()} viewing={viewing.clone()} {review} {on_close} /> };
    }
    let board = html! { <Board faces={Rc::new(faces(viewing.playback.timeline.position()))} /> };
    let tools = html! { <Stepper cursor=0 length=0 on_seek={Callback::noop()} {on_close} /> };
    html! {
        <GamePage class={layout(viewing)} status={status_name(viewing.playback.status())}
            announcement="" {board} {tools}>
            if !judged.status.is_stuck() {
                <Prompt text={text.thinking()} delayed=true />
            }
            <JobStatus status={judged.status} />
        </GamePage>
    }
}

#[derive(PartialEq, Properties)]
struct JudgedProps {
    subject: Subject,
    viewing: Rc<Viewing>,
    review: Rc<Review>,
    on_close: Callback<()>,
}

#[component]
fn Judged(JudgedProps { subject, viewing, review, on_close }: &JudgedProps) -> Html {
    let text = Text(use_language());
    let turn = use_turn(viewing.size());
    let viewport = use_viewport();
    let place = *use_memo((), |()| subject.place());
    let pauses = use_memo((), |()| viewing.pauses());
    let job = use_memo((), |()| (!pauses.is_empty()).then(|| viewing.pauses_job(&pauses)));
    let simplest = use_job((*job).clone());

    // A pause may end with a flag, so it can lie between the review's stops.
    let shows_pause = use_state_eq(|| place.shows_pause);
    let study = use_study(|| {
        let pause = place.cursor.filter(|_| place.shows_pause);
        viewing.study().at(pause.unwrap_or_else(|| review.stop_from(place.cursor)))
    });
    let cursor = study.cursor();
    let seek = |is_pause| {
        let (on_seek, shows_pause) = (study.on_seek(), shows_pause.setter());
        Callback::from(move |cursor| {
            shows_pause.set(is_pause);
            on_seek.emit(cursor);
        })
    };
    use_change((cursor, *shows_pause), {
        let (subject, viewing) = (subject.clone(), viewing.clone());
        move |_, &(cursor, shows_pause)| {
            let playhead = Playhead::new(viewing.length()).at(viewing.time_of(cursor));
            subject.note(Place { playhead: Some(playhead), cursor: Some(cursor), shows_pause });
        }
    });

    let stops: Rc<[usize]> = review.stops().into();
    let chosen = pauses.iter().position(|pause| *shows_pause && pause.cursor == cursor);
    let (title, sentence, overlay) = if let Some(index) = chosen {
        let (pause, advice) =
            (pauses[index], simplest.answer.as_ref().and_then(|all| all.get(index)));
        let name = advice.and_then(Pattern::of).map(|pattern| text.pattern_name(pattern));
        (
            text.pause_title(text.duration(pause.length), text.duration(pause.from)),
            name.map(|name| text.simplest_move(name)).unwrap_or_default(),
            advice.map(Overlay::of_simplest).unwrap_or_default(),
        )
    } else if let Some((click, judgement)) = review.click_at(cursor) {
        let overlay = Overlay::of_review(&study, review);
        (text.click_of(click + 1, stops.len()), text.judgement(judgement.seen(turn)), overlay)
    } else {
        // A file's player may have opened nothing.
        (text.click_of(0, 0), String::new(), Overlay::default())
    };
    let cell = study.next_move().and_then(Move::cell).filter(|_| chosen.is_none());
    let cell = cell.map(|cell| format!(", {}", text.cell(turn.seen(cell)))).unwrap_or_default();
    let announcement = format!("{title}{cell}. {sentence}");

    let board = html! { <Board faces={Rc::new(faces(study.position()))} overlay={Rc::new(overlay)} viewport={&viewport} zoom_buttons=false /> };
    let tools = html! {
        <Stepper {cursor} length={study.length()} {stops} on_seek={seek(false)} {on_close}>
            if is_large(viewing.size()) {
                <ZoomButtons {viewport} />
            }
        </Stepper>
    };
    // There is room for two lines, so that stepping doesn't move the chart under a finger.
    let coach = html! {
        <div class={classes!("mines-review", css!("p { min-height: 2.7em; }"))}>
            <CoachPanel>
                <h2>{ title }</h2>
                <p><Glossed<Term> text={sentence} /></p>
            </CoachPanel>
        </div>
    };
    let subject = subject.clone();
    let menu = html! {
        <ReplayMenu viewing={viewing.clone()}>
            <MenuItem icon="play" label={text.watch_replay()} disabled={!viewing.is_timed}
                onclick={move |_| subject.show(View::Watch)} />
        </ReplayMenu>
    };
    // On a phone the list is far below the board.
    let on_choose = seek(true).reform(|cursor| {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        cursor
    });
    html! {
        <GamePage class={layout(viewing)} status={status_name(viewing.playback.status())}
            {announcement} {board} {tools} {coach} {menu}>
            <Risks review={review.clone()} {cursor} on_seek={seek(false)} />
            <Pauses viewing={viewing.clone()} {pauses} {simplest} {chosen} {on_choose} />
        </GamePage>
    }
}

fn layout(viewing: &Viewing) -> Classes {
    let style = css!(
        "&[data-status] { --panel-height: 44rem; } &[data-status] > .panel { gap: var(--space-2); }"
    );
    classes!(page_layout(viewing.size()), style)
}
