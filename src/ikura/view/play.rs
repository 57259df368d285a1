//! Runs the stage, and keeps the page around it in step.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::host::Browser;
use super::panel::Panel;
use super::ranking::{list, reveal_highlighted};
use crate::browser::{location, storage};
use crate::common::Date;
use crate::ikura::ranking::best;
use crate::ikura::scenes::Loading;
use crate::ikura::session::{Bulletin, SceneName, Session};
use crate::ikura::show::art::SHEETS;
use crate::ikura::text::Text;
use crate::previous::controls::wrap;
use crate::settings::use_settings;
use crate::stage::web::{Running, Screen, Sheets};
use crate::stage::{Failure, LoadError, Stage};

/// All of the stage that the page shows. It is rendered when this changes, not on every frame.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Status {
    pub scene: SceneName,
    pub failure: Option<Failure<SceneName, LoadError>>,
    pub bulletin: Bulletin,
}

#[derive(PartialEq, Properties)]
pub(super) struct PlayProps {
    pub daily: Option<Date>,
    pub debug: bool,
}

/// What outlasts a render.
#[derive(Default)]
struct Theatre {
    running: RefCell<Option<Running<Session>>>,
    status: RefCell<Status>,
    canvas: NodeRef,
    list: NodeRef,
    debug: NodeRef,
}

impl Theatre {
    fn open(self: &Rc<Self>, daily: Option<Date>, text: Text, refresh: UseForceUpdateHandle) {
        let Some(canvas) = self.canvas.cast() else { return };
        let sheets = Rc::new(Sheets::new(SHEETS));
        let list = self.list.clone();
        let host = Box::new(Browser { sheets: sheets.clone(), sounds: Vec::new(), daily, list });
        let session = Session { host, text, reduced_motion: false, bulletin: Bulletin::default() };
        let stage = Stage::new(session, Box::new(Loading::default()));
        let theatre = self.clone();
        let watch = Box::new(move |stage: &Stage<Session>| {
            let Some(scene) = stage.scene() else { return location::go("#/") };
            let (failure, bulletin) = (stage.failure().cloned(), stage.play.bulletin.clone());
            let status = Status { scene, failure, bulletin };
            if *theatre.status.borrow() != status {
                theatre.status.replace(status);
                refresh.force_update();
            }
        });
        let screen = Screen { canvas, sheets, debug: self.debug.cast(), watch };
        self.running.replace(Some(Running::start(stage, screen)));
    }

    fn act(&self, act: &dyn Fn(&mut Stage<Session>)) {
        self.running.borrow().as_ref().inspect(|running| running.act(act));
    }
}

#[component]
pub(super) fn Play(props: &PlayProps) -> Html {
    let settings = use_settings();
    let text = Text(settings.language);
    let refresh = use_force_update();
    let theatre = use_memo((), |()| Theatre::default());
    let status = theatre.status.borrow().clone();

    let (opened, daily, on_change) = (theatre.clone(), props.daily, refresh.clone());
    use_effect_with((), move |()| {
        opened.open(daily, text, on_change);
        move || drop(opened.running.take())
    });
    let adjusted = theatre.clone();
    use_effect_with(
        (text, settings.reduced_motion, status.scene),
        move |&(text, reduced_motion, _)| {
            if let Some(running) = &*adjusted.running.borrow() {
                running.adjust(|session| {
                    (session.text, session.reduced_motion) = (text, reduced_motion)
                });
            }
            reveal_highlighted(&adjusted.list);
        },
    );

    let (commanded, retried) = (theatre.clone(), theatre.clone());
    let on_command = Callback::from(move |command| commanded.act(&|stage| stage.command(command)));
    let is_ranking = status.scene == SceneName::Ranking;
    let entries = if is_ranking { storage::entries() } else { Vec::new() };
    let ranked = best(&entries);
    let panel = Panel {
        text,
        status: &status,
        daily: props.daily,
        ranked: &ranked,
        on_command: &on_command,
        on_retry: Callback::from(move |()| retried.act(&Stage::retry)),
        refresh,
    };
    let picture = html! {
        <div class="ikura-picture" data-stage="">
            <canvas ref={&theatre.canvas} tabindex="0" role="application" aria-label={text.blurb()} />
            <div class="ikura-list" ref={&theatre.list}>
                { is_ranking.then(|| list(text, &ranked, status.bulletin.finish, &on_command)) }
            </div>
            if props.debug {
                <pre class="ikura-debug" ref={&theatre.debug} />
            }
        </div>
    };
    // In a round, a mouse that overshoots the picture can still sniff.
    let is_all_stage = status.scene == SceneName::Game;
    html! {
        <main class="game ikura" data-scene={status.scene.id()} data-stage={is_all_stage.then_some("")}>
            { wrap("div", "table", picture) }
            { panel.render() }
            <p class="unseen" role="status">{ &status.bulletin.announcement }</p>
        </main>
    }
}
