//! The menu under every board, and its dialogs: finished games, puzzles and records.

mod analyses;
mod databases;
mod export;
mod games;
mod history;
mod import;
mod puzzles;
mod records;
mod rows;
mod shelf;

use yew::prelude::*;

pub(super) use self::analyses::Analyses;
pub(super) use self::games::GameList;
use self::history::HistoryDialog;
pub(super) use self::import::Faults;
use self::puzzles::PuzzlesDialog;
use self::records::RecordsDialog;
pub(super) use self::shelf::use_shelf;
use super::text::Text;
use crate::browser::location;
use crate::common::Params;
use crate::reversi::editor;
use crate::reversi::link::ROUTE;
use crate::reversi::notation::{ExportJob, Labels, StudyLines};
use crate::reversi::reducer::Game;
use crate::reversi::study::{StudiedGame, with_way_back};
use crate::settings::use_language;
use crate::widgets::{MenuItem, Words, set_to, use_notices};

#[derive(Clone, Copy, PartialEq)]
enum OpenDialog {
    History,
    Puzzles,
    Records,
}

#[derive(PartialEq, Properties)]
pub(super) struct MenuItemsProps {
    /// The game on the board.
    pub game: Game,
    /// What Share copies.
    pub link: Params,
    /// It has been copied.
    #[prop_or_default]
    pub on_share: Callback<()>,
    /// The names in an export.
    pub labels: Labels,
    /// The variations in an export.
    #[prop_or_default]
    pub study: Option<StudyLines>,
    /// The link that a review or the editor leads back to.
    pub back: Params,
    /// The player has asked to review or analyse the game so far. Without this, neither is offered.
    #[prop_or_default]
    pub on_help: Option<Callback<()>>,
    /// The player has taken up the level that History suggests.
    pub on_start: Callback<Game>,
}

#[component]
pub(super) fn MenuItems(props: &MenuItemsProps) -> Html {
    let language = use_language();
    let (text, words) = (Text(language), Words(language));
    let notices = use_notices();
    let dialog = use_state(|| None);

    let MenuItemsProps { game, link, on_share, labels, study, back, on_help, on_start } = props;
    let (open, on_close) = (|which| set_to(&dialog, Some(which)), set_to::<_, ()>(&dialog, None));
    let shared = link.href(ROUTE);
    let editor = with_way_back(editor::link_from(game), back).href(ROUTE);
    let analysis = with_way_back(StudiedGame::analysis_of(game), back).href(ROUTE);
    let on_analyse = on_help.clone().filter(|_| game.allows_review()).map(|on_help| {
        Callback::from(move |_| {
            on_help.emit(());
            location::go(&analysis);
        })
    });
    html! {
        <>
            if let Some(onclick) = on_analyse {
                <MenuItem icon="branch" label={text.analyse()} {onclick} />
            }
            <MenuItem icon="chart" label={words.history()} onclick={open(OpenDialog::History)} />
            <MenuItem icon="link" label={words.share()} onclick={on_share.reform(move |_| notices.share(&shared))} />
            <MenuItem icon="star" label={text.puzzles()} onclick={open(OpenDialog::Puzzles)} />
            <MenuItem icon="import" label={text.records()} onclick={open(OpenDialog::Records)} />
            <MenuItem icon="edit" label={text.editor()} onclick={move |_| location::go(&editor)} />
            if *dialog == Some(OpenDialog::History) {
                <HistoryDialog game={game.clone()} back={back.clone()} on_help={on_help.clone()} {on_start} {on_close} />
            } else if *dialog == Some(OpenDialog::Puzzles) {
                <PuzzlesDialog {on_close} />
            } else if *dialog == Some(OpenDialog::Records) {
                <RecordsDialog back={back.clone()} {on_close}
                    export={ExportJob { game: game.timeline().clone(), labels: labels.clone(), study: study.clone() }} />
            }
        </>
    }
}
