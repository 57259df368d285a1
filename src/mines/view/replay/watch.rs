//! The page on which a replay plays.

use std::rc::Rc;

use gloo_timers::callback::Interval;
use stylist::css;
use yew::prelude::*;

use super::controls::Controls;
use super::panel::{ReplayFigures, ReplayMenu};
use super::pointer::Pointer;
use super::{Place, Subject, View};
use crate::browser::clock;
use crate::common::Reducer;
use crate::mines::look::{faces, is_large};
use crate::mines::overlay::{Annotation, Overlay};
use crate::mines::rules::Move;
use crate::mines::view::board::{Board, ZoomButtons, page_layout, use_viewport};
use crate::mines::view::status_name;
use crate::mines::view::text::Text;
use crate::mines::viewing::{Control, Playhead, Viewing};
use crate::settings::use_language;
use crate::widgets::{GamePage, MenuItem, Stepper, use_visibility};

const FRAME_MILLISECONDS: u32 = 25;

#[derive(PartialEq, Properties)]
pub(super) struct WatchPageProps {
    pub subject: Subject,
    pub viewing: Rc<Viewing>,
}

#[component]
pub(super) fn WatchPage(WatchPageProps { subject, viewing }: &WatchPageProps) -> Html {
    let text = Text(use_language());
    let (playhead, on_control) = use_playhead(subject, viewing);
    let time = playhead.time();
    let viewport = use_viewport();
    let whole = use_memo((), |()| viewing.study());
    let stops = use_memo((), |()| viewing.stops().iter().map(|&it| it as usize).collect::<Rc<_>>());
    // Most frames only move the pointer.
    let cursor = viewing.playback.cursor_at(time);
    let study = use_memo(cursor, |&cursor| (*whole).clone().at(cursor));
    let faces = use_memo(cursor, |_| faces(study.position()));
    // The ring also keeps the play in view, on a board that scrolls.
    let overlay = use_memo(study.last_move().and_then(Move::cell), |cell| {
        let mut overlay = Overlay::default();
        overlay.annotate(cell.as_slice(), Annotation::Clue);
        overlay
    });

    let on_close = use_callback(subject.clone(), |(), subject| subject.close());
    let on_review = use_callback(subject.clone(), |_, subject| subject.show(View::Review));
    let (made, all) = (viewing.clicks_by(time).len(), viewing.playback.clicks.len());
    let announcement = if playhead.is_playing { String::new() } else { text.click_of(made, all) };

    let over = html! { <Pointer viewing={viewing.clone()} {time} /> };
    let board =
        html! { <Board {faces} {overlay} {over} viewport={&viewport} zoom_buttons=false /> };
    let summary = html! { <ReplayFigures viewing={viewing.clone()} position={study.position().clone()} {time} /> };
    let tools = html! {
        <>
            <Controls {playhead} on_control={&on_control} />
            <Stepper cursor={time as usize} length={viewing.length() as usize} stops={(*stops).clone()}
                on_seek={on_control.reform(|time| Control::Seek(time as u64))} {on_close}>
                if is_large(viewing.size()) {
                    <ZoomButtons {viewport} />
                }
            </Stepper>
        </>
    };
    let menu = html! {
        <ReplayMenu viewing={viewing.clone()}>
            <MenuItem icon="hint" label={text.words().review()} onclick={on_review} />
        </ReplayMenu>
    };
    // No finger has to hit a cell here, so the board shrinks until all of it is in view.
    let style = css!(
        r#"
        & { --fingertip: 8px; }
        &.mines-replay.large-board { --table-height: calc(100svh - 19.75rem); }
        "#
    );
    html! {
        <GamePage class={classes!("mines-replay", style, page_layout(viewing.size()))}
            status={status_name(study.position().status())} {announcement} {board} {summary} {tools} {menu} />
    }
}

struct State(Playhead);

impl Reducible for State {
    type Action = Control;

    fn reduce(self: Rc<Self>, control: Control) -> Rc<Self> {
        self.0.reduce(control).map_or(self, |playhead| Rc::new(Self(playhead)))
    }
}

/// A playhead that moves by itself. It pauses when the page is hidden, and notes where it stands.
#[hook]
fn use_playhead(subject: &Subject, viewing: &Rc<Viewing>) -> (Playhead, Callback<Control>) {
    let state = use_reducer(|| {
        // An undo may have given the game another end since.
        let noted = subject.place().playhead.filter(|noted| noted.length == viewing.length());
        State(noted.unwrap_or_else(|| Playhead::new(viewing.length())))
    });
    let on_control = use_callback(state.dispatcher(), |control, state| state.dispatch(control));

    use_effect_with((state.0.is_playing, on_control.clone()), |(is_playing, on_control)| {
        let (on_control, mut last) = (on_control.clone(), clock::now());
        let advance = move || {
            let now = clock::now();
            on_control
                .emit(Control::Advance(now.saturating_sub(std::mem::replace(&mut last, now))));
        };
        let frames = is_playing.then(|| Interval::new(FRAME_MILLISECONDS, advance));
        move || drop(frames)
    });
    let (subject, viewing, handle) = (subject.clone(), viewing.clone(), state.clone());
    use_visibility(Callback::from(move |is_visible: bool| {
        if !is_visible {
            handle.dispatch(Control::Pause);
            let playhead = handle.clone().0;
            // From the end, a review begins where it always does.
            let cursor =
                (!playhead.is_at_end()).then(|| viewing.playback.cursor_at(playhead.time()));
            subject.note(Place { playhead: Some(playhead), cursor, shows_pause: false });
        }
    }));
    (state.0, on_control)
}
