//! The board editor.

mod canvas;
mod draft;
mod fields;
mod inks;
mod open;

use stylist::css;
use yew::prelude::*;

use self::canvas::Canvas;
use self::draft::use_draft;
use self::fields::BoardFields;
use self::inks::Inks;
use self::open::OpenBoardDialog;
use super::text::Text;
use crate::browser::location;
use crate::browser::storage::{self, Local};
use crate::common::saves::Saves;
use crate::common::{GameId, Params};
use crate::reversi::editor::{Action, Draft, Kept, Pen, Symmetry};
use crate::reversi::link::ROUTE;
use crate::reversi::reducer::Game;
use crate::reversi::route;
use crate::reversi::rules::Square;
use crate::reversi::study::{StudiedGame, way_back, with_way_back};
use crate::saving::{load_game, start_game};
use crate::settings::use_language;
use crate::widgets::{
    Alert, Button, GamePage, IconButton, Tool, Toolbar, Words, set_to, use_notices,
};

#[derive(PartialEq, Properties)]
pub(super) struct EditorProps {
    pub link: Params,
    /// The link's own board, for when no draft is saved.
    pub fresh: Game,
}

#[component]
pub(super) fn Editor(EditorProps { link, fresh }: &EditorProps) -> Html {
    let language = use_language();
    let (text, words) = (Text(language), Words(language));
    let notices = use_notices();
    let (draft, dispatch) = use_draft(link.only(route::BOARD), fresh);
    let pen = use_state(|| Pen { ink: Square::Hole, symmetry: Symmetry::None });
    let is_opening = use_state(|| false);
    let announcement = use_state(String::new);

    let back = way_back(link);
    let on_close = {
        let href = back.href(ROUTE);
        move |_| location::go(&href)
    };
    let on_keep = {
        let (kept, notices) = (Kept((*draft).clone()), notices.clone());
        move |_| {
            if !kept.is_among(&storage::entries()) {
                storage::append(&kept);
            }
            notices.toast(text.kept().to_owned());
        }
    };
    let on_share = {
        let draft = draft.clone();
        move |_| notices.share(&draft.link().href(ROUTE))
    };
    let on_analyse = {
        // The way back leads to this editor, and so to the draft.
        let href = with_way_back(StudiedGame::analysis_of(&draft.named_game()), link).href(ROUTE);
        move |_| location::go(&href)
    };
    let on_play = {
        let draft = draft.clone();
        move |_| play(&draft, &back)
    };
    let on_pen = use_callback(pen.setter(), |next, pen| pen.set(next));
    let on_painted = {
        let (announcement, ink) = (announcement.setter(), pen.ink);
        move |cell| announcement.set(text.square(cell, ink, false, false))
    };

    let warnings = String::from_iter(draft.warnings().into_iter().map(|it| text.warning(it)));
    let style = css!(
        r#"
        && > .panel { gap: var(--space-2); }
        .heading { display: flex; align-items: center; justify-content: space-between; }
        /* Play stays in view over the fields, and a field that takes the focus scrolls clear of it. */
        .play { position: sticky; bottom: 0; display: flex; gap: var(--space-2); padding-block: var(--space-2); background: var(--paper); }
        .play > .primary { flex: 1; }
        select, input { scroll-margin-bottom: 4.5rem; }
        && .foot { display: none; }
        "#
    );
    html! {
        <GamePage class={classes!("reversi-editor", style)} status="playing" announcement={(*announcement).clone()}
            board={html! {
                <Canvas position={draft.game.position().clone()} pen={*pen} on_action={&dispatch} {on_painted} />
            }}
            summary={html! {
                <>
                    <div class="heading">
                        <h2>{ text.editor_title() }</h2>
                        <IconButton icon="close" label={words.close()} onclick={on_close} />
                    </div>
                    <Inks pen={*pen} on_change={&on_pen} />
                </>
            }}
            tools={html! {
                <Toolbar>
                    <Tool icon="undo" label={words.undo()} disabled={!draft.can_undo()}
                        onclick={dispatch.reform(|_| Action::Undo)} />
                    <Tool icon="import" label={words.open()} repeats=false onclick={set_to(&is_opening, true)} />
                    <Tool icon="star" label={text.keep()} repeats=false onclick={on_keep} />
                    <Tool icon="link" label={words.share()} repeats=false onclick={on_share} />
                </Toolbar>
            }}
            coach={(!warnings.is_empty()).then(|| html! { <Alert>{ warnings }</Alert> })}>
            <BoardFields draft={draft.clone()} pen={*pen} {on_pen} on_action={&dispatch} />
            <div class="play">
                <Button icon="branch" onclick={on_analyse}>{ text.analyse() }</Button>
                <Button primary=true icon="play" onclick={on_play}>{ text.play() }</Button>
            </div>
            if *is_opening {
                <OpenBoardDialog {draft} on_open={dispatch.reform(|other| Action::Open(Box::new(other)))}
                    on_close={set_to(&is_opening, false)} />
            }
        </GamePage>
    }
}

/// Goes on with an unfinished game on this very board, and first of all with the one that the
/// editor was opened from. If there is none, it starts one.
fn play(draft: &Draft, back: &Params) {
    let opened_from = back.get("game").and_then(GameId::parse).and_then(load_game::<Game>);
    let link = draft.link();
    if opened_from.is_some_and(|game| draft.resumes(&game)) {
        location::go(&back.href(ROUTE));
    } else if Saves::of::<Game>(&Local).last_from(&link).is_some_and(|save| save.is_unfinished()) {
        location::go(&link.href(ROUTE));
    } else {
        start_game(&link, &draft.named_game());
    }
}
