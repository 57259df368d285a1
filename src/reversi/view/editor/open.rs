//! Where the editor gets a board from: a preset, a kept board, or a pasted array.

use yew::prelude::*;

use super::previous::tile;
use crate::browser::storage;
use crate::common::Timeline;
use crate::common::stored::Entry;
use crate::previous::controls::{alert, button, say, wrap};
use crate::previous::{Dialog, GameHandle, ImportBox, Upload, Words, use_job};
use crate::reversi::editor::{Action, Draft, Kept};
use crate::reversi::notation::ImportJob;
use crate::reversi::reducer::Game;
use crate::reversi::rules::{Position, Preset};
use crate::reversi::view::library::faults;
use crate::reversi::view::text::Text;
use crate::settings::use_language;

#[derive(PartialEq, Properties)]
pub(super) struct OpenBoardProps {
    pub draft: GameHandle<Draft>,
    pub on_close: Callback<()>,
}

#[component]
pub(super) fn OpenBoard(props: &OpenBoardProps) -> Html {
    let language = use_language();
    let (text, words) = (Text(language), Words(language));
    let refresh = use_force_update();
    let pasted = use_state(|| None::<ImportJob>);
    let thought = use_job((*pasted).clone());

    let draft = props.draft.clone();
    let load = props.on_close.reform(move |Draft { game, name, .. }| {
        draft.dispatch(Action::Load(game));
        draft.dispatch(Action::Name(name));
    });
    let seated = |position: Position| {
        Draft::new(&Game::new(Timeline::new(position), props.draft.game.seats().to_vec()), "")
    };
    let record = thought.answer.as_ref().and_then(|found| found.records.first());
    let on_read = load.clone();
    use_effect_with(
        record.map(|record| seated(record.timeline().position().clone())),
        move |read| {
            read.iter().for_each(|draft| on_read.emit(draft.clone()));
        },
    );

    let choice = |name: &str, draft: Draft| {
        tile(
            text,
            name,
            draft.game.position(),
            None,
            load.reform({
                let draft = draft.clone();
                move |()| draft.clone()
            }),
        )
    };
    let kept = |Entry { at, data: Kept(draft) }| {
        let (name, refresh) = (text.kept_name(&draft).to_owned(), refresh.clone());
        let delete = Callback::from(move |()| {
            storage::discard::<Kept>(at);
            refresh.force_update();
        });
        let delete = button(&text.delete_board(&name), delete).icon_only("trash");
        wrap("div", "kept", [choice(&name, draft), delete.into()].into_iter().collect())
    };
    let presets = Preset::ALL
        .into_iter()
        .map(|preset| choice(text.preset(preset), seated(preset.position())));
    let boards = storage::entries().into_iter().rev().map(kept).chain(presets).collect();

    let setter = pasted.setter();
    let on_upload = Callback::from(move |upload: Upload| {
        setter.set(Some(ImportJob(vec![upload.bytes.into()])))
    });
    let parts = [
        html! { <ImportBox label={text.paste_array()} placeholder="[[-2, -1, -1],\n [-1,  0,  1]]" limit=1 {on_upload} /> },
        thought.answer.as_ref().map(|found| faults(text, &found.faults)).unwrap_or_default(),
        if thought.failed { alert(words.worker_failed()) } else { Html::default() },
        say("h3", "", text.boards()),
        wrap("div", "reversi-presets", boards),
    ];
    html! { <Dialog title={text.open_board()} on_close={&props.on_close}>{ for parts }</Dialog> }
}
