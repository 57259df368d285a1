//! The player's data on the settings page: what uses the storage, exporting and importing.

mod export;
mod import;
mod preview;
mod text;
mod usage;

use yew::prelude::*;

use self::export::Export;
use self::import::Import;
use self::text::Text;
use self::usage::StorageUsage;
use super::games::FORMATS;
use crate::browser::database::{self, Unavailable};
use crate::browser::storage::Local;
use crate::common::DailyResult;
use crate::common::backup::{Backup, Changes};
use crate::common::challenge::SenderName;
use crate::common::store::{Change, Store};
use crate::common::stored::Format;
use crate::learn::practice::{Answer, Card, Reviewed};
use crate::learn::progress::{Learnt, Offered};
use crate::learn::timed::Run;
use crate::settings::{Choices, use_language};
use crate::widgets::{Section, set_to};

#[component]
pub(super) fn PlayerData() -> Html {
    let text = Text(use_language());
    // The database sends no events, so the table of storage is told of an import.
    let imports = use_state(|| 0u32);
    html! {
        <>
            <Section title={text.your_data()}>
                <p>{ text.about_data() }</p>
                <Export />
                <p>{ text.about_import() }</p>
                <Import on_import={set_to(&imports, *imports + 1)} />
            </Section>
            <Section title={text.storage()}>
                <StorageUsage imports={*imports} />
            </Section>
        </>
    }
}

fn formats() -> Vec<Format> {
    let shared = [
        Format::document::<Choices>(),
        Format::document::<SenderName>(),
        Format::log::<DailyResult>(),
        Format::log::<Learnt>(),
        Format::log::<Offered>(),
        Format::log::<Run>(),
        Format::log::<Reviewed>(),
        Format::log::<Card>(),
        Format::log::<Answer>(),
    ];
    [&shared[..], &FORMATS.concat()].concat()
}

/// All that this browser has, and whether that includes the database.
async fn read_all() -> (Backup, Result<(), Unavailable>) {
    let (database, outcome) = match database::items("").await {
        Ok(items) => (items, Ok(())),
        Err(unavailable) => (Vec::new(), Err(unavailable)),
    };
    (Backup { storage: read_storage(), database }, outcome)
}

fn read_storage() -> Vec<(String, String)> {
    Local.keys().into_iter().filter_map(|key| Local.get(&key).map(|text| (key, text))).collect()
}

/// Makes all the changes, or else none. The database goes first, so that no save arrives without
/// its deck. `storage` is worked out only then, since another tab may have written meanwhile.
async fn write_all(
    database: &[Change],
    storage: impl FnOnce() -> Vec<Change>,
) -> Result<Changes, Unavailable> {
    database::apply(database).await?;
    let changes = Changes { storage: storage(), database: database.to_vec() };
    if !Local.try_set_all(&changes.storage) {
        database::apply(&changes.reversed().database).await?;
        return Err(Unavailable);
    }
    Ok(changes)
}
