//! A value that has to be waited for.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

/// With no value and no failure, it is still loading.
#[derive(Clone, PartialEq)]
pub(super) struct Load<T> {
    pub value: Option<T>,
    pub has_failed: bool,
    /// Loads it again. The old value stays until the new one has come.
    pub reload: Callback<()>,
}

/// Runs `load` whenever `key` changes. It gives `None` for a failure. An answer is only ever seen
/// beside the key that it belongs to.
#[hook]
pub(super) fn use_load<K, T, F, Answer>(key: K, load: F) -> Load<T>
where
    K: Clone + PartialEq + 'static,
    T: Clone + 'static,
    F: FnOnce(K) -> Answer + 'static,
    Answer: Future<Output = Option<T>> + 'static,
{
    let loaded = use_state(|| None::<(K, Option<T>)>);
    let attempts = use_reducer(Attempts::default);
    use_effect_with((key.clone(), attempts.0), {
        let loaded = loaded.setter();
        move |(key, _)| {
            let is_wanted = Rc::new(Cell::new(true));
            let (key, is_still_wanted) = (key.clone(), is_wanted.clone());
            spawn_local(async move {
                let answer = load(key.clone()).await;
                if is_still_wanted.get() {
                    loaded.set(Some((key, answer)));
                }
            });
            move || is_wanted.set(false)
        }
    });

    let answer = loaded.as_ref().filter(|(of, _)| *of == key).map(|(_, answer)| answer);
    Load {
        value: answer.cloned().flatten(),
        has_failed: matches!(answer, Some(None)),
        reload: use_callback(attempts.dispatcher(), |(), attempts| attempts.dispatch(())),
    }
}

#[derive(Default)]
struct Attempts(u32);

impl Reducible for Attempts {
    type Action = ();

    fn reduce(self: Rc<Self>, (): ()) -> Rc<Self> {
        Rc::new(Self(self.0 + 1))
    }
}
