//! The list of the ten best rounds.

use web_sys::Element;
use yew::prelude::*;

use crate::browser::clock::date_in;
use crate::common::stored::Entry;
use crate::ikura::ranking::Round;
use crate::ikura::session::{Command, Finish};
use crate::ikura::text::Text;
use crate::previous::controls::{button, say, wrap};

pub(super) fn list(
    text: Text,
    ranked: &[&Entry<Round>],
    highlighted: Option<Finish>,
    on_command: &Callback<Command>,
) -> Html {
    if ranked.is_empty() {
        return say("p", "", text.no_rounds());
    }
    let row = |(place, entry): (u32, &&Entry<Round>)| {
        let Round { ended, ref name, score, ref replay, .. } = entry.data;
        let can_watch = replay.controls().is_some();
        let label = if can_watch { text.watch(place) } else { text.unwatchable().to_owned() };
        let watch = button(&label, on_command.reform(move |()| Command::Watch(ended)));
        let cells = [
            say("b", "", &place.to_string()),
            // It keeps a name that runs right to left from reordering its row.
            say("bdi", "", if name.trim().is_empty() { text.nameless() } else { name }),
            say("strong", "", &score.to_string()),
            say("small", "", &date_in(text.0, ended)),
            watch.icon_only("play").enabled(can_watch).into(),
        ];
        let is_highlighted = highlighted.is_some_and(|finish| finish.ended == ended);
        html! { <li aria-current={is_highlighted.then_some("true")}>{ Html::from_iter(cells) }</li> }
    };
    wrap("ol", "", (1..).zip(ranked).map(row).collect())
}

/// Scrolls the highlighted row to the middle of the list, and leaves the page where it is.
pub(super) fn reveal_highlighted(list: &NodeRef) {
    let Some(list) = list.cast::<Element>() else { return };
    if let Ok(Some(row)) = list.query_selector("[aria-current]") {
        let middle = |element: &Element| {
            let area = element.get_bounding_client_rect();
            area.top() + area.height() / 2.0
        };
        list.set_scroll_top(list.scroll_top() + (middle(&row) - middle(&list)) as i32);
    }
}
