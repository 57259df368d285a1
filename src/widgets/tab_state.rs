//! State that outlives a page. The shell makes each link's page afresh, so this lies above the
//! routes. It lasts until the tab is closed or reloaded.

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::rc::Rc;

use yew::html::ChildrenProps;
use yew::prelude::*;

use crate::common::Reducer;

/// One value of each type, so that the shell needn't know a game's types.
#[derive(Clone, Default)]
struct TabState(HashMap<TypeId, Rc<dyn Any>>);

impl TabState {
    fn get<T: Default + 'static>(&self) -> Rc<T> {
        self.0.get(&TypeId::of::<T>()).and_then(|it| it.clone().downcast().ok()).unwrap_or_default()
    }

    fn with<T: 'static>(mut self, value: T) -> Self {
        self.0.insert(TypeId::of::<T>(), Rc::new(value));
        self
    }
}

impl PartialEq for TabState {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Reducible for TabState {
    type Action = Box<dyn FnOnce(&Self) -> Option<Self>>;

    fn reduce(self: Rc<Self>, change: Self::Action) -> Rc<Self> {
        change(&self).map_or(self, Rc::new)
    }
}

#[derive(Clone, PartialEq)]
struct TabContext(Rc<TabState>, UseReducerDispatcher<TabState>);

#[component]
pub(crate) fn TabStateProvider(props: &ChildrenProps) -> Html {
    let state = use_reducer(TabState::default);
    let context = TabContext(Rc::new((*state).clone()), state.dispatcher());
    html! { <ContextProvider<TabContext> {context}>{ props.children.clone() }</ContextProvider<TabContext>> }
}

/// Like `use_reducer`, but every page of the tab shares the one `T`.
#[hook]
pub(crate) fn use_tab_reducer<T>() -> (Rc<T>, Callback<T::Action>)
where
    T: Reducer + Default + 'static,
{
    let TabContext(state, dispatcher) =
        use_context().expect("the app is inside a TabStateProvider");
    let dispatch = use_callback(dispatcher, |action, dispatcher| {
        dispatcher.dispatch(Box::new(move |state: &TabState| {
            Some(state.clone().with(state.get::<T>().reduce(action)?))
        }));
    });
    (state.get(), dispatch)
}
