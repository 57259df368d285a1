//! Code that is fetched when it is first drawn.
//!
//! `./dev build` cuts the page's wasm into parts at each [`lazy!`], so that a player who opens one
//! game doesn't wait for the others. Any other build is one file, with nothing to fetch.
//!
//! The cuts are at routes, so `lazy!` belongs in the files that route, and besides them only where
//! the home page fetches the reviewer of finished games. Each game is a part, and the other routes
//! share the part `extras`: the splitter makes a file for every set of parts with code in common,
//! so one more part nearly doubles the files that a game fetches.
//!
//! A download that hangs is ended by `assets/scripts/watch-downloads.js`, and is then a failure like
//! any other.

use std::any::Any;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context as TaskContext, Poll, Waker};

use stylist::css;
use yew::prelude::*;
use yew::virtual_dom::VComp;

use super::{Alert, Progress, Sheet, Words};
use crate::settings::{current_language, use_language};

/// Draws a component whose code lies in the named part, with all else that only it uses. The
/// props are written as for `yew::props!`.
///
/// ```text
/// lazy!(extras, Editor { link: link.clone() })
/// ```
///
/// With `quietly` before the part's name, nothing is drawn while it is fetched, or if that fails.
macro_rules! lazy {
    (quietly $part:ident, $component:ident $props:tt) => {
        $crate::widgets::lazy!(@quiet true, $part, $component $props)
    };
    ($part:ident, $component:ident $props:tt) => {
        $crate::widgets::lazy!(@quiet false, $part, $component $props)
    };
    (@quiet $is_quiet:literal, $part:ident, $component:ident { $($props:tt)* }) => {{
        use $crate::widgets::parts::{Fetch, View, draw, when_fetched};

        // The component is drawn only from here, so only this part can reach its code.
        #[cfg_attr(split, wasm_split_helpers::wasm_split($part, fallible))]
        fn view() -> Result<View, wasm_split_helpers::SplitLoaderError> {
            Ok(draw::<$component>)
        }
        fn fetch() -> Fetch {
            #[cfg(not(split))]
            let view = async || view();
            Box::pin(async move { view().await.ok() })
        }
        type Props = <$component as yew::BaseComponent>::Properties;
        when_fetched(fetch, std::rc::Rc::new(yew::props!(Props { $($props)* })), $is_quiet)
    }};
}
pub(crate) use lazy;

/// Draws one component from its props.
pub(crate) type View = fn(Rc<dyn Any>) -> Html;
pub(crate) type Fetch = Pin<Box<dyn Future<Output = Option<View>>>>;

pub(crate) fn draw<C: BaseComponent>(props: Rc<dyn Any>) -> Html {
    let props = props.downcast().unwrap_or_else(|_| unreachable!("`lazy!` made these props"));
    VComp::new::<C>(props, None).into()
}

pub(crate) fn when_fetched(fetch: fn() -> Fetch, props: Rc<dyn Any>, is_quiet: bool) -> Html {
    html! { <Part {fetch} {props} {is_quiet} /> }
}

#[derive(Properties)]
struct PartProps {
    fetch: fn() -> Fetch,
    props: Rc<dyn Any>,
    is_quiet: bool,
}

/// The component inside compares its own props.
impl PartialEq for PartProps {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

/// This is a struct component so that a part that is already here is drawn in the same render.
struct Part {
    failed: bool,
}

impl Component for Part {
    /// Whether the last fetch failed.
    type Message = bool;
    type Properties = PartProps;

    fn create(_: &Context<Self>) -> Self {
        Self { failed: false }
    }

    fn update(&mut self, _: &Context<Self>, failed: bool) -> bool {
        self.failed = failed;
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let is_quiet = context.props().is_quiet;
        if self.failed && is_quiet {
            return Html::default();
        }
        if self.failed {
            let words = Words(current_language());
            let on_retry = context.link().callback(|()| false);
            return html! { <Sheet><Alert {on_retry}>{ words.part_missing() }</Alert></Sheet> };
        }
        let mut fetch = (context.props().fetch)();
        if let Poll::Ready(Some(view)) =
            fetch.as_mut().poll(&mut TaskContext::from_waker(Waker::noop()))
        {
            return view(context.props().props.clone());
        }
        let part = context.link().clone();
        wasm_bindgen_futures::spawn_local(async move { part.send_message(fetch.await.is_none()) });
        if is_quiet {
            Html::default()
        } else {
            html! { <Fetching /> }
        }
    }
}

/// It shows only after a moment, so that a quick download doesn't flash.
#[component]
pub(crate) fn Fetching() -> Html {
    let words = Words(use_language());
    let style = css!(
        r#"
        & { width: 10rem; margin: 0 auto; padding-top: 30vh; animation: fetching-wait 600ms step-end; }
        @keyframes fetching-wait { from { visibility: hidden; } }
    "#
    );
    html! { <div class={style}><Progress label={words.loading()} /></div> }
}
