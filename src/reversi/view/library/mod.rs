//! The menu under every board, and its dialogs: puzzles, finished games and records.

mod history;
mod puzzles;
mod records;

use yew::prelude::*;

use self::history::HistoryList;
use self::puzzles::PuzzleList;
use self::records::Records;
pub(super) use self::records::faults;
use super::text::Text;
use crate::browser::location;
use crate::common::Params;
use crate::previous::controls::{self, button, filtered, say, set_to, tool, toolbar, wrap};
use crate::previous::{Dialog, Words, lazy, share};
use crate::reversi::link::{self, ROUTE};
use crate::reversi::notation::Labels;
use crate::reversi::reducer::Game;
use crate::reversi::route;
use crate::settings::use_language;

#[derive(Clone, Copy, PartialEq)]
enum Shelf {
    Puzzles,
    History,
    Records,
}

#[derive(PartialEq, Properties)]
pub(super) struct MenuProps {
    /// The game on the board.
    pub game: Game,
    /// What Share copies.
    pub link: Params,
    #[prop_or_default]
    pub labels: Labels,
    /// Opens the options. A page that has none leads back to the player's own game instead.
    #[prop_or_default]
    pub on_options: Option<Callback<()>>,
}

#[component]
pub(super) fn Menu(props: &MenuProps) -> Html {
    let language = use_language();
    let (text, words) = (Text(language), Words(language));
    let open = use_state(|| None);

    let go = |link: Params| Callback::from(move |()| location::go(&link.href(ROUTE)));
    let (href, show) = (props.link.href(ROUTE), |shelf| set_to(&open, Some(shelf)));
    // A board of the player's own making opens in the editor; any other leaves the draft alone.
    let custom = props.on_options.is_some() && link::is_custom(props.game.timeline().start());
    let board = props.link.only(if custom { route::BOARD } else { &[] });
    let tools = toolbar(vec![
        tool("star", text.puzzles(), show(Shelf::Puzzles)),
        tool("list", words.history(), show(Shelf::History)),
        tool("import", text.records(), show(Shelf::Records)),
        tool("edit", text.editor(), go(board.with("view", "editor"))),
        tool("link", words.share(), Callback::from(move |()| share(&href))),
        match props.on_options.clone() {
            Some(on_options) => tool("options", words.options(), on_options),
            None => tool("play", text.my_game(), go(Params::default())),
        },
    ]);

    let dialog = open.map(|shelf| {
        let (game, labels) = (props.game.clone(), props.labels.clone());
        lazy!(extras, ShelfDialog { shelf, game, labels, on_close: set_to(&open, None) })
    });
    [wrap("div", "reversi-menu", tools), dialog.unwrap_or_default()].into_iter().collect()
}

#[derive(PartialEq, Properties)]
pub(super) struct MenuItemsProps {
    pub game: Game,
    pub link: Params,
    pub labels: Labels,
    pub back: Params,
    pub on_help: Callback<()>,
    pub on_start: Callback<Game>,
}

#[component]
pub(super) fn MenuItems(props: &MenuItemsProps) -> Html {
    html! { <Menu game={props.game.clone()} link={props.link.clone()} labels={props.labels.clone()} /> }
}

#[derive(PartialEq, Properties)]
struct ShelfProps {
    shelf: Shelf,
    game: Game,
    labels: Labels,
    on_close: Callback<()>,
}

#[component]
fn ShelfDialog(props: &ShelfProps) -> Html {
    let text = Text(use_language());
    let (game, labels) = (props.game.clone(), props.labels.clone());
    let (title, content) = match props.shelf {
        Shelf::Puzzles => (text.puzzles(), html! { <PuzzleList /> }),
        Shelf::History => {
            (Words(text.0).history(), html! { <HistoryList {game} on_close={&props.on_close} /> })
        }
        Shelf::Records => {
            (text.records(), html! { <Records {game} {labels} on_close={&props.on_close} /> })
        }
    };
    // A link to the page that is already open changes no address, so the dialog must close itself.
    let onclick = filtered(&props.on_close, |event: MouseEvent| {
        event.target_unchecked_into::<web_sys::Element>().closest("a").ok()?.map(drop)
    });
    html! {
        <Dialog {title} on_close={&props.on_close}>
            <div class="reversi-shelf" {onclick}>{ content }</div>
        </Dialog>
    }
}

/// A link in a list of games: a title, a detail under it, and a score at the side.
fn row(href: String, title: &str, detail: &str, score: &str) -> Html {
    let parts = [say("strong", "", title), say("small", "", detail), say("b", "", score)];
    wrap("li", "", controls::link("", href, parts.into_iter().collect()))
}

/// How many rows a list shows at first, and adds each time it is asked for more.
const PAGE: usize = 40;

fn rows(text: Text, rows: Html, total: usize, shown: &UseStateHandle<usize>) -> Html {
    let more = (total > **shown).then(|| button(text.more(), set_to(shown, **shown + PAGE)).into());
    [wrap("ul", "reversi-rows", rows), more.unwrap_or_default()].into_iter().collect()
}
