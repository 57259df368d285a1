//! The imported databases, brought from the browser's store into the tab's memory.

use std::ops::Deref;
use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser::database::{self, Unavailable};
use crate::common::stored::Stored;
use crate::reversi::explorer::shelf::{Action, Shelf, Shelved};
use crate::reversi::explorer::{Database, OpenJob};
use crate::reversi::view::text::Text;
use crate::settings::use_language;
use crate::widgets::{Alert, Muted, WorkerStatus, use_job, use_tab_reducer, use_visibility};

#[derive(Clone)]
pub(in crate::reversi::view) struct ShelfHandle {
    shelf: Rc<Shelf>,
    pub dispatch: Callback<Action>,
    /// Some stored databases are not here yet.
    pub is_loading: bool,
    pub status: WorkerStatus,
}

/// The keys and the texts of the stored databases that the tab lacks.
#[derive(Clone, PartialEq)]
struct Unread(Vec<String>, Rc<Vec<String>>);

/// While they are `wanted`, it looks at the store whenever the page comes into view, and so follows
/// other tabs.
#[hook]
pub(in crate::reversi::view) fn use_shelf(is_wanted: bool) -> ShelfHandle {
    let (shelf, dispatch) = use_tab_reducer::<Shelf>();
    let unread = use_state(|| None::<Unread>);
    let has_looked = use_state_eq(|| false);
    let is_visible = use_state_eq(|| true);
    let set_visible = is_visible.setter();
    use_visibility(Callback::from(move |is_visible| set_visible.set(is_visible)));
    use_effect_with(is_wanted && *is_visible, {
        let (shelf, dispatch) = (shelf.clone(), dispatch.clone());
        let (unread, has_looked) = (unread.setter(), has_looked.setter());
        move |&is_due| {
            if is_due {
                spawn_local(async move {
                    unread.set(look(&shelf, &dispatch).await.unwrap_or_default());
                    has_looked.set(true);
                });
            }
        }
    });

    let job = use_job(unread.as_ref().map(|Unread(_, texts)| OpenJob(texts.clone())));
    use_effect_with(job.answer.clone().filter(|_| !job.running), {
        let (dispatch, unread) = (dispatch.clone(), unread.clone());
        move |answer| {
            if let (Some(databases), Some(Unread(keys, _))) = (answer, (*unread).clone()) {
                for (key, database) in keys.into_iter().zip(databases.iter().cloned()) {
                    dispatch.emit(Action::Shelve(Shelved { key, database, is_stored: true }));
                }
                unread.set(None);
            }
        }
    });
    ShelfHandle {
        shelf,
        dispatch,
        is_loading: !*has_looked || unread.is_some(),
        status: job.status,
    }
}

async fn look(shelf: &Shelf, dispatch: &Callback<Action>) -> Result<Option<Unread>, Unavailable> {
    let mut keys = database::keys(Database::KEY).await?;
    dispatch.emit(Action::Stored(keys.clone()));
    keys.retain(|key| shelf.find(key).is_none());
    let mut texts = Vec::new();
    for key in &keys {
        texts.push(database::get(key).await?.unwrap_or_default());
    }
    Ok((!keys.is_empty()).then(|| Unread(keys, texts.into())))
}

#[derive(PartialEq, Properties)]
pub(in crate::reversi::view) struct LoadingProps {
    pub status: WorkerStatus,
}

/// What to show while some databases are not here yet.
#[component]
pub(in crate::reversi::view) fn Loading(LoadingProps { status }: &LoadingProps) -> Html {
    let text = Text(use_language());
    match status {
        WorkerStatus::Failed { retry } | WorkerStatus::Stalled { retry } => {
            html! { <Alert on_retry={retry.clone()}>{ text.databases_not_opened() }</Alert> }
        }
        _ => html! { <Muted>{ text.reading() }</Muted> },
    }
}

impl Deref for ShelfHandle {
    type Target = Shelf;

    fn deref(&self) -> &Shelf {
        &self.shelf
    }
}

impl PartialEq for ShelfHandle {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.shelf, &other.shelf)
    }
}
