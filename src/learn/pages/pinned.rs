//! A player's place in a lesson or a run, which a reload and Back come to again.

use serde::Serialize;
use serde::de::DeserializeOwned;
use yew::prelude::*;

use crate::browser::location;

/// Like `use_state`, but the value is also noted in this entry of the tab's history.
#[hook]
pub(super) fn use_pinned<T, F>(start: F) -> UseStateHandle<T>
where
    T: Serialize + DeserializeOwned + 'static,
    F: FnOnce() -> T,
{
    let noted = || serde_json::from_str(&location::pinned()?).ok();
    let state = use_state(|| noted().unwrap_or_else(start));
    let here = use_memo((), |()| location::hash());
    use_effect_with(serde_json::to_string(&*state).unwrap_or_default(), move |json| {
        // A timer can fire just after a link was followed, when the entry is another page's.
        if location::hash() == *here {
            location::pin(json);
        }
    });
    state
}
