//! The databases that are kept: choosing one, its games, and removing it.

use std::rc::Rc;

use stylist::css;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::games::GameList;
use super::shelf::ShelfHandle;
use crate::browser::database::{self, Unavailable};
use crate::common::Params;
use crate::reversi::explorer::shelf::{Action, Shelved};
use crate::reversi::link::ROUTE;
use crate::reversi::study::with_way_back;
use crate::reversi::view::text::Text;
use crate::saving::SavingText;
use crate::settings::use_language;
use crate::widgets::{Alert, IconButton, LinkButton, Notices, Select, use_notices};

#[derive(PartialEq, Properties)]
pub(super) struct DatabasesProps {
    pub shelf: ShelfHandle,
    pub back: Params,
    pub on_follow: Callback<()>,
}

#[component]
pub(super) fn Databases(DatabasesProps { shelf, back, on_follow }: &DatabasesProps) -> Html {
    let text = Text(use_language());
    let notices = use_notices();
    let length = shelf.chosen().and_then(|it| it.database.as_ref()).map_or(0, |it| it.len());
    let games: Rc<Vec<_>> =
        use_memo(length, |&length| (0..length).map(|index| (0, index)).collect());
    let Some(chosen) = shelf.chosen() else { return Html::default() };

    let keys = Vec::from_iter(shelf.databases.iter().map(|it| it.key.clone()));
    let options = Vec::from_iter(shelf.databases.iter().map(|it| text.database_name(it).into()));
    let place = keys.iter().position(|key| *key == chosen.key);
    let on_pick = shelf.dispatch.reform(move |index: usize| Action::Choose(keys[index].clone()));
    let on_remove = {
        let (chosen, dispatch) = (chosen.clone(), shelf.dispatch.clone());
        move |_| spawn_local(remove(chosen.clone(), dispatch.clone(), notices.clone(), text))
    };
    let explorer = with_way_back(Params::parse("view=analysis"), back).href(ROUTE);
    let style = css!(
        r#"
        & { display: flex; align-items: end; gap: var(--space-1); }
        & > label { flex: 1; min-width: 0; }
        select { flex: 1 1 12rem; text-overflow: ellipsis; }
        "#
    );
    html! {
        <>
            <div class={style}>
                <Select label={text.database()} {options} chosen={place} {on_pick} />
                <IconButton icon="trash" label={text.delete_board(text.database_name(chosen))} onclick={on_remove} />
            </div>
            if let Some(database) = &chosen.database {
                <div class={css!("display: grid;")} onclick={on_follow.reform(drop)}>
                    <LinkButton icon="branch" href={explorer}>{ text.explore() }</LinkButton>
                </div>
                <GameList databases={vec![database.clone()]} {games} query={shelf.query.clone()}
                    on_search={shelf.dispatch.reform(Action::Search)} back={back.clone()} {on_follow} />
            } else {
                <Alert>{ text.database_unreadable() }</Alert>
            }
        </>
    }
}

/// Removes a database, and offers to bring it back.
async fn remove(shelved: Shelved, dispatch: Callback<Action>, notices: Notices, text: Text) {
    let take = async {
        let stored = database::get(&shelved.key).await?;
        database::remove(&shelved.key).await?;
        Ok::<_, Unavailable>(stored.map(Rc::<str>::from))
    };
    let stored = match take.await {
        Err(Unavailable) if shelved.is_stored => {
            return notices.warn(text.not_removed().to_owned(), None);
        }
        taken => taken.unwrap_or_default(),
    };
    dispatch.emit(Action::Remove(shelved.key.clone()));
    let saving = SavingText(text.0);
    let message = saving.deleted(text.database_name(&shelved));
    let warner = notices.clone();
    let bring_back = Callback::from(move |()| {
        let (shelved, stored, dispatch, warner) =
            (shelved.clone(), stored.clone(), dispatch.clone(), warner.clone());
        spawn_local(async move {
            let is_stored = keep(&shelved.key, stored.as_deref(), &warner, text).await;
            dispatch.emit(Action::Shelve(Shelved { is_stored, ..shelved }));
        });
    });
    notices.offer(message, saving.bring_back(), bring_back);
}

/// Stores a database's text if there is one, and tells whether it is stored.
pub(super) async fn keep(key: &str, stored: Option<&str>, notices: &Notices, text: Text) -> bool {
    let Some(stored) = stored else { return false };
    let put = database::put(key, stored).await;
    put.inspect_err(|_| notices.warn(text.database_not_kept().to_owned(), None)).is_ok()
}
