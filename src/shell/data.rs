//! Exporting the player's data to a file, and importing one.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::games::{FORMATS, GAMES};
use super::text::Text;
use super::troubles::owner;
use crate::browser::{clock, files, shelf, storage};
use crate::common::backup::{Backup, Merge, Refusal};
use crate::common::stored::Format;
use crate::common::{DailyResult, plain_text};
use crate::previous::controls::{actions, alert, button, say, set_to, wrap};
use crate::previous::{Dialog, ImportBox, Upload, Words, toast};
use crate::settings::{Choices, use_settings};

/// The largest file that is imported, in mebibytes.
const LIMIT: u32 = 256;

#[derive(Clone, PartialEq)]
enum Import {
    Idle,
    Failed(String),
    Offered(Backup, Merge),
}

#[component]
pub(super) fn PlayerData() -> Html {
    let settings = use_settings();
    let (text, words) = (Text(settings.language), Words(settings.language));
    let import = use_state(|| Import::Idle);

    let show = import.setter();
    let on_upload = Callback::from(move |upload: Upload| {
        let show = show.clone();
        spawn_local(async move {
            show.set(match Backup::read(&plain_text::decode(&upload.bytes), &formats()) {
                Ok(backup) => {
                    let merge = plan(&backup).await;
                    Import::Offered(backup, merge)
                }
                Err(refusal) => Import::Failed(text.refused(upload.name, cause(text, &refusal))),
            });
        });
    });
    let offered = import.clone();
    let accept = Callback::from(move |()| {
        let Import::Offered(backup, _) = (*offered).clone() else { return };
        let (show, settings) = (offered.setter(), settings.clone());
        spawn_local(async move {
            if write(&backup).await.is_none() {
                return show.set(Import::Failed(text.no_room().to_owned()));
            }
            show.set(Import::Idle);
            toast(text.imported());
            storage::load().into_iter().for_each(|choices| settings.choose(choices));
        });
    });

    let outcome = match &*import {
        Import::Idle => Html::default(),
        Import::Failed(message) => alert(message),
        Import::Offered(_, merge) => {
            let close = set_to(&import, Import::Idle);
            let import =
                button(text.import(), accept).primary().enabled(merge.writes != Backup::default());
            html! {
                <Dialog title={text.import()} on_close={&close}>
                    { preview(text, merge) }
                    { actions(vec![button(words.cancel(), close.clone()), import]) }
                </Dialog>
            }
        }
    };
    wrap(
        "section",
        "box",
        html! {
            <>
                { say("h2", "", text.your_data()) }
                { say("p", "", text.about_data()) }
                { button(text.export(), Callback::from(|()| spawn_local(export()))).icon("export") }
                { say("p", "", text.about_import()) }
                <ImportBox limit={LIMIT} {on_upload} />
                { outcome }
            </>
        },
    )
}

/// One line for each game that gains something.
fn preview(text: Text, merge: &Merge) -> Html {
    let formats = formats();
    let is_log = |key: &str| formats.iter().any(|format| format.is_log && format.key == key);
    let owners = GAMES.iter().map(|game| (game.name)(text.0)).chain(["Parlour"]);
    let mut lines = Vec::new();
    for name in owners {
        let mut counts = [0, 0];
        for (key, count) in merge.added.iter().filter(|(key, _)| owner(text, key) == name) {
            counts[usize::from(is_log(key))] += count;
        }
        let [saves, records] = counts;
        lines.extend((records > 0).then(|| text.adds_records(name, records)));
        lines.extend((saves > 0).then(|| text.adds_saves(name, saves)));
    }
    let decks = merge.writes.shelf.len();
    lines.extend((decks > 0).then(|| text.adds_decks(decks)));
    html! {
        <>
            { say("p", "", if lines.is_empty() { text.adds_nothing() } else { text.will_add() }) }
            { wrap("ul", "bullets", lines.iter().map(|line| say("li", "", line)).collect()) }
            if !merge.kept.is_empty() {
                { say("p", "muted", &text.keeps(merge.kept.len())) }
            }
        </>
    }
}

fn cause(text: Text, refusal: &Refusal) -> String {
    match refusal {
        Refusal::NotABackup => text.not_a_backup().to_owned(),
        Refusal::Damaged(damage) => text.damage(damage),
        Refusal::Item(key, damage) => format!("{key}: {}", text.damage(damage)),
    }
}

fn formats() -> Vec<Format> {
    let mut formats = vec![Format::document::<Choices>(), Format::log::<DailyResult>()];
    formats.extend(FORMATS.concat());
    formats
}

/// What this device has, with the shelf's keys but not its values.
async fn here() -> Backup {
    let shelf = shelf::keys()
        .await
        .unwrap_or_default()
        .into_iter()
        .map(|key| (key, String::new()))
        .collect();
    let item = |key: String| storage::get(&key).map(|value| (key, value));
    Backup { storage: storage::keys().into_iter().filter_map(item).collect(), shelf }
}

async fn export() {
    let mut backup = here().await;
    backup.set_damage_aside(&formats());
    for (key, value) in &mut backup.shelf {
        *value = shelf::get(key).await.unwrap_or_default();
    }
    files::download(&format!("parlour-{}.json", clock::today()), backup.write().as_bytes());
}

async fn plan(backup: &Backup) -> Merge {
    backup.merge_into(&here().await, &formats())
}

/// The shelf goes first, so that no save arrives without its deck.
async fn write(backup: &Backup) -> Option<()> {
    for (key, value) in &plan(backup).await.writes.shelf {
        shelf::put(key, value).await?;
    }
    // Planned again at the last moment, since another tab may have finished a game meanwhile.
    let writes = plan(backup).await.writes.storage;
    writes.iter().all(|(key, value)| storage::write(key, Some(value))).then_some(())
}
