//! The menu under a study, and saving it under a name.

use yew::prelude::*;

use super::variations::AnalysisHandle;
use crate::browser::storage::Local;
use crate::browser::{clock, location};
use crate::reversi::link::{self, ROUTE};
use crate::reversi::study::{StudiedGame, kept_analysis, with_way_back};
use crate::reversi::view::library::{Analyses, MenuItems};
use crate::reversi::view::text::Text;
use crate::saving::start_game;
use crate::settings::use_language;
use crate::widgets::{Actions, Button, Dialog, MenuItem, Muted, TextField, set_to, use_notices};

const LONGEST_NAME: usize = 100;

#[derive(PartialEq, Properties)]
pub(super) struct StudyMenuProps {
    pub studied: StudiedGame,
    pub analysis: AnalysisHandle,
    pub on_close: Callback<()>,
}

#[component]
pub(super) fn StudyMenu(StudyMenuProps { studied, analysis, on_close }: &StudyMenuProps) -> Html {
    let text = Text(use_language());
    let is_saving = use_state(|| false);
    // An export is of the line that is on the board. In the game, that is the game.
    let line = match analysis.is_in_game() {
        true => analysis.game().to_vec(),
        false => analysis.study().moves().copied().collect(),
    };
    let game = use_memo(line, |line| studied.game_along(line));
    html! {
        <>
            <MenuItem icon="back" label={text.my_game()} onclick={on_close.reform(drop)} />
            <MenuItem icon="export" label={text.save()} onclick={set_to(&is_saving, true)} />
            <MenuItems game={(*game).clone()} link={studied.shared(analysis)} labels={studied.labels()} study={analysis.exported()}
                back={studied.back()} on_start={|game| start_game(&link::write(&game), &game)} />
            if *is_saving {
                <SaveDialog studied={studied.clone()} analysis={analysis.clone()} on_close={set_to(&is_saving, false)} />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct SaveDialogProps {
    studied: StudiedGame,
    analysis: AnalysisHandle,
    on_close: Callback<()>,
}

#[component]
fn SaveDialog(SaveDialogProps { studied, analysis, on_close }: &SaveDialogProps) -> Html {
    let text = Text(use_language());
    let notices = use_notices();
    // Enter can come before the render that shows the last letter, so saving reads the name afresh.
    let name = use_mut_ref(|| studied.game.name().unwrap_or_default().to_owned());
    let render = use_force_update();
    let is_saved = kept_analysis::is_saved(&Local, &studied.link);
    let suggested = text.study_title(studied);

    let on_submit = on_close.reform({
        let (studied, analysis) = (studied.clone(), analysis.clone());
        let (name, suggested) = (name.clone(), suggested.clone());
        move |()| {
            let typed = name.borrow().trim().to_owned();
            let name = if typed.is_empty() { suggested.clone() } else { typed };
            if !is_saved || studied.game.name() != Some(&name) {
                let (now, lines) = (clock::timestamp(), analysis.written());
                let link = kept_analysis::save_as(&Local, now, &studied, lines, &name);
                let link = with_way_back(link.with("at", analysis.place()), &studied.back());
                location::go(&link.href(ROUTE));
            }
            notices.toast(text.analysis_saved().to_owned());
        }
    });
    let on_input = {
        let name = name.clone();
        move |typed| {
            name.replace(typed);
            render.force_update();
        }
    };
    let typed = name.borrow().clone();
    html! {
        <Dialog title={text.save_analysis()} {on_close} {on_submit}>
            <TextField label={text.board_name()} value={typed} placeholder={suggested}
                max_length={LONGEST_NAME} autofocus=true {on_input} />
            <Muted>{ if is_saved { text.saved_already() } else { text.saving_keeps() } }</Muted>
            <Actions><Button primary=true submit=true>{ text.save() }</Button></Actions>
            <Analyses back={studied.back()} on_follow={on_close} />
        </Dialog>
    }
}
