//! Ikura's page: the canvas, and the panel that follows its scenes.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::buttons::SceneButtons;
use super::pad::TouchPad;
use super::ranking::RankingList;
use super::result::RoundResult;
use super::rules::Rules;
use super::screen::Screen;
use super::stage::use_stage;
use crate::browser::seed;
use crate::common::saves::{Progress, Saved};
use crate::common::{DailyResult, Date};
use crate::ikura::reducer::Game;
use crate::ikura::session::SceneName;
use crate::ikura::text::Text;
use crate::saving::{SavedGames, use_game};
use crate::settings::use_language;
use crate::widgets::{Alert, GamePage, MenuItem, Muted, Words, set_to};

#[derive(PartialEq, Properties)]
pub(super) struct PlayProps {
    pub daily: Option<Date>,
    /// Whether the address names one saved round.
    pub by_id: bool,
    pub debug: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum OpenDialog {
    Games,
}

#[component]
pub(super) fn Play(&PlayProps { daily, by_id, debug }: &PlayProps) -> Html {
    let language = use_language();
    let (text, words) = (Text(language), Words(language));
    let link = daily.map(DailyResult::link).unwrap_or_default();
    let game = use_game(&link, || daily.map_or_else(|| Game::new(seed() as u32), Game::for_date));
    let stage = use_stage(&game, by_id);
    let dialog = use_state(|| None);

    let (scene, page) = (stage.state.scene, &stage.state.page);
    let on_command = &stage.on_command;
    let is_playing = matches!(scene, SceneName::Game | SceneName::Pause) && !page.is_watching;
    let board = html! {
        <Screen {scene} canvas={&stage.canvas} debug={debug.then(|| stage.debug.clone())}>
            if scene == SceneName::Ranking {
                <RankingList node={&stage.list} highlighted={page.finish.map(|finish| finish.ended)} {on_command} />
            }
        </Screen>
    };
    let summary = game.date().map(|_| html! { <Muted>{ text.kind_of(&game) }</Muted> });
    let tools = page.finish.is_none().then(|| {
        html! { <SceneButtons {scene} can_resume={game.progress() == Progress::Playing} {on_command} /> }
    });
    let result = page.finish.map(|finish| html! { <RoundResult {finish} {on_command} /> });
    let menu = (scene != SceneName::Game).then(|| {
        html! { <MenuItem icon="list" label={words.games()} onclick={set_to(&dialog, Some(OpenDialog::Games))} /> }
    });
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
            if *dialog == Some(OpenDialog::Games) {
                <SavedGames<Game> game={game.clone()} on_close={set_to(&dialog, None)} />
            }
        </GamePage>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        & { --panel-height: 25rem; }
        && > .table { overflow: visible; }
        &[data-stage] { -webkit-touch-callout: none; -webkit-user-select: none; user-select: none; }
        @media (any-pointer: coarse) {
            &:has(.ikura-pad) { --panel-height: 100%; }
            .ikura-pad + .ikura-rules { display: none; }
        }
    "#
    )
}
