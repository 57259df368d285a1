//! The imported databases, brought from the browser's store into the tab's memory.

use std::ops::Deref;
use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser::database::{self, Unavailable};
use crate::reversi::explorer::Database;
use crate::reversi::explorer::shelf::{Action, Shelf, Shelved};
use crate::widgets::{use_tab_reducer, use_visibility};

#[derive(Clone)]
pub(in crate::reversi::view) struct ShelfHandle {
    shelf: Rc<Shelf>,
    pub dispatch: Callback<Action>,
    /// Some stored databases are not here yet.
    pub is_loading: bool,
}

/// While they are `wanted`, it looks at the store whenever the page comes into view, and so follows
/// other tabs.
#[hook]
pub(in crate::reversi::view) fn use_shelf(is_wanted: bool) -> ShelfHandle {
    let (shelf, dispatch) = use_tab_reducer::<Shelf>();
    let has_looked = use_state_eq(|| false);
    let is_visible = use_state_eq(|| true);
    let set_visible = is_visible.setter();
    use_visibility(Callback::from(move |is_visible| set_visible.set(is_visible)));
    use_effect_with(is_wanted && *is_visible, {
        let (shelf, dispatch, has_looked) = (shelf.clone(), dispatch.clone(), has_looked.setter());
        move |&is_due| {
            if is_due {
                spawn_local(async move {
                    // Where the store is blocked, it has nothing to bring.
                    look(&shelf, &dispatch).await.unwrap_or_default();
                    has_looked.set(true);
                });
            }
        }
    });
    ShelfHandle { shelf, dispatch, is_loading: !*has_looked }
}

async fn look(shelf: &Shelf, dispatch: &Callback<Action>) -> Result<(), Unavailable> {
    let keys = database::keys(Database::KEY).await?;
    dispatch.emit(Action::Stored(keys.clone()));
    for key in keys.into_iter().filter(|key| shelf.find(key).is_none()) {
        let database = database::get(&key).await?.and_then(Database::read).map(Rc::new);
        dispatch.emit(Action::Shelve(Shelved { key, database, is_stored: true }));
    }
    Ok(())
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
