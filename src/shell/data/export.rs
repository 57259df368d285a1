//! Writing all of the player's data to a file.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::text::Text;
use super::{formats, read_all};
use crate::browser::storage::Local;
use crate::browser::{clock, files};
use crate::settings::use_language;
use crate::widgets::{Alert, Button};

#[component]
pub(super) fn Export() -> Html {
    let text = Text(use_language());
    let gaps = use_state(Vec::new);
    let set_gaps = gaps.setter();
    let export = Callback::from(move |()| {
        let set_gaps = set_gaps.clone();
        spawn_local(async move { set_gaps.set(export().await) });
    });
    html! {
        <>
            <Button icon="export" onclick={export.reform(drop)}>{ text.export() }</Button>
            for gap in gaps.iter() {
                <Alert on_retry={(*gap != Gap::Damaged).then(|| export.clone())}>
                    { match gap {
                        Gap::Storage => text.export_lacks_games(),
                        Gap::Database => text.export_lacks_decks(),
                        Gap::Damaged => text.export_has_damage(),
                    } }
                </Alert>
            }
        </>
    }
}

/// What an export couldn't read.
#[derive(PartialEq)]
enum Gap {
    Storage,
    Database,
    Damaged,
}

async fn export() -> Vec<Gap> {
    let (mut backup, database) = read_all().await;
    let damaged = backup.set_damage_aside(&formats());
    files::download(&format!("parlour-{}.json", clock::today()), backup.write().as_bytes());
    let gaps = [
        Local.is_blocked().then_some(Gap::Storage),
        database.is_err().then_some(Gap::Database),
        (damaged > 0).then_some(Gap::Damaged),
    ];
    gaps.into_iter().flatten().collect()
}
