//! Ikura's page: the canvas, and the panel that follows its scenes.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::buttons::SceneButtons;
use super::medals::{LooksDialog, NextMedal};
use super::name::NameDialog;
use super::pad::TouchPad;
use super::ranking::RankingList;
use super::result::RoundResult;
use super::rules::Rules;
use super::screen::Screen;
use super::stage::use_stage;
use crate::browser::seed;
use crate::common::saves::{Progress, Saved};
use crate::common::{Millis, Params};
use crate::ikura::challenge::Run;
use crate::ikura::medals::Outfit;
use crate::ikura::ranking::{Round, best_before, place, rival};
use crate::ikura::reducer::Game;
use crate::ikura::session::SceneName;
use crate::ikura::text::Text;
use crate::saving::{SavedGames, use_game, use_log, use_stored};
use crate::settings::use_language;
use crate::widgets::challenge::Target;
use crate::widgets::{Alert, GamePage, MenuItem, Muted, Words, set_to};

#[derive(PartialEq, Properties)]
pub(super) struct PlayProps {
    pub link: Params,
    /// The daily or the challenge that the link names.
    #[prop_or_default]
    pub given: Option<Game>,
    /// Whether the address names one saved round.
    pub by_id: bool,
    pub debug: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum OpenDialog {
    Games,
    Medals,
    /// For the ranked round that ended at this time.
    Name(Millis),
}

#[component]
pub(super) fn Play(&PlayProps { ref link, ref given, by_id, debug }: &PlayProps) -> Html {
    let language = use_language();
    let (text, words) = (Text(language), Words(language));
    let game = use_game(link, || given.clone().unwrap_or_else(|| Game::new(seed() as u32)));
    let ranking = use_log::<Round>();
    let best = best_before(&ranking, Millis::MAX);
    let can_race = *use_memo(ranking.clone(), |log| rival(log, None).is_some()) && !game.is_given();
    let (outfit, on_outfit) = use_stored::<Outfit>();
    let (worn, on_wear) = (outfit.worn(best), on_outfit.reform(|look| Outfit { look }));
    let stage = use_stage(&game, by_id, best, worn);
    let dialog = use_state(|| None);
    let on_close: Callback<()> = set_to(&dialog, None);
    let on_rename =
        use_callback(dialog.setter(), |ended, dialog| dialog.set(Some(OpenDialog::Name(ended))));

    let (scene, page) = (stage.state.scene, &stage.state.page);
    let on_command = &stage.on_command;
    let is_playing = matches!(scene, SceneName::Game | SceneName::Pause) && !page.is_watching;
    let board = html! {
        <Screen {scene} canvas={&stage.canvas} debug={debug.then(|| stage.debug.clone())}>
            if scene == SceneName::Ranking {
                <RankingList node={&stage.list} highlighted={page.finish.map(|finish| finish.ended)} {on_command} {on_rename} />
            }
        </Screen>
    };
    let summary = html! {
        <>
            if game.date().is_some() {
                <Muted>{ text.kind_of(&game) }</Muted>
            }
            if let Some(target) = game.target().filter(|_| page.finish.is_none() && !page.is_watching) {
                <Target<Run> target={target.clone()} retry={game.is_retry()} />
            } else if scene == SceneName::Title {
                <NextMedal score={best} standing={text.best_so_far(best)} />
            }
        </>
    };
    let tools = page.finish.is_none().then(|| {
        html! { <SceneButtons {scene} can_resume={game.progress() == Progress::Playing} {can_race} {on_command} /> }
    });
    let result = page.finish.map(|finish| {
        html! {
            <RoundResult {finish} game={game.clone()} ranking={ranking.clone()} {worn} {can_race}
                on_wear={&on_wear} {on_command} />
        }
    });
    let menu = (scene != SceneName::Game).then(|| {
        html! {
            <>
                <MenuItem icon="star" label={text.medals()} onclick={set_to(&dialog, Some(OpenDialog::Medals))} />
                <MenuItem icon="list" label={words.games()} onclick={set_to(&dialog, Some(OpenDialog::Games))} />
            </>
        }
    });
    let open_dialog = match *dialog {
        None => None,
        Some(OpenDialog::Games) => {
            Some(html! { <SavedGames<Game> game={game.clone()} {on_close} /> })
        }
        Some(OpenDialog::Medals) => {
            Some(html! { <LooksDialog {best} {worn} {on_wear} {on_close} /> })
        }
        Some(OpenDialog::Name(ended)) => place(&ranking, ended)
            .map(|(_, round)| html! { <NameDialog round={round.clone()} {on_close} /> }),
    };
    // In a round the whole page is the stage, so a mouse that overshoots the picture still sniffs.
    let whole_stage = (scene == SceneName::Game).then_some(AttrValue::Static(""));
    html! {
        <GamePage class={classes!("ikura", style())} scene={scene.id()} stage={whole_stage}
            announcement={page.announcement.clone()} {board} {summary} {tools} {result} {menu}>
            if let Some(failure) = &stage.state.failure {
                <Alert on_retry={stage.on_retry.clone()}>{ text.failure(failure) }</Alert>
            }
            if is_playing {
                <TouchPad />
            }
            if page.finish.is_none() && scene != SceneName::Loading {
                <Rules />
            }
            { open_dialog }
        </GamePage>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        & { --panel-height: 33rem; }
        &:has(.result) { --panel-height: 100%; --table-height: clamp(14rem, 100svh - 30.5rem, 100vw - 1rem); }
        &:has(.result) .result { margin-top: auto; }
        .result > .actions > * { padding-inline: var(--space-2); }
        && > .table { overflow: visible; }
        &[data-stage] { -webkit-touch-callout: none; -webkit-user-select: none; user-select: none; }
        @media (orientation: portrait) {
            &[data-scene="title"] > .panel { gap: var(--space-1); }
        }
        @media (any-pointer: coarse) {
            &:has(.ikura-pad) { --panel-height: 100%; }
            .ikura-pad + .ikura-rules { display: none; }
        }
    "#
    )
}
