//! Games from databases, as a list to search.

use std::rc::Rc;

use yew::prelude::*;

use super::rows::{PAGE, Row, Rows};
use crate::browser::{letters, location};
use crate::common::Params;
use crate::reversi::explorer::{Database, Found, search};
use crate::reversi::link::ROUTE;
use crate::reversi::route::Route;
use crate::reversi::rules::{Colour, Square, cell_name};
use crate::reversi::study::with_way_back;
use crate::reversi::view::text::{Text, rated_names};
use crate::settings::use_language;
use crate::widgets::{Muted, TextField, set_to};

/// A game without names is listed by this many of its moves.
const MOVES_SHOWN: usize = 8;

#[derive(PartialEq, Properties)]
pub(in crate::reversi::view) struct GameListProps {
    pub databases: Vec<Rc<Database>>,
    pub games: Rc<Vec<Found>>,
    /// A game opens after this many moves, or else at its end.
    #[prop_or_default]
    pub at: Option<usize>,
    pub query: AttrValue,
    pub on_search: Callback<String>,
    pub back: Params,
    /// The player is on the way to one of the games.
    pub on_follow: Callback<()>,
}

#[component]
pub(in crate::reversi::view) fn GameList(props: &GameListProps) -> Html {
    let GameListProps { databases, games, at, query, on_search, back, on_follow } = props;
    let text = Text(use_language());
    let shown = use_state(|| PAGE);
    let matches =
        use_memo((databases.clone(), games.clone(), query.clone()), |(databases, games, query)| {
            let matches =
                Vec::from_iter(databases.iter().map(|it| search(it, query, letters::folded)));
            Vec::from_iter(games.iter().copied().filter(|&(source, index)| matches[source][index]))
        });
    let rows = Vec::from_iter(matches.iter().take(*shown).map(|&(source, index)| {
        let link = with_way_back(databases[source].link(index), back);
        (
            databases[source].number(index),
            at.iter().fold(link, |link, at| link.with("at", at.to_string())),
        )
    }));

    let on_input = on_search.reform({
        let shown = shown.setter();
        move |query| {
            shown.set(PAGE);
            query
        }
    });
    let (first, leave) = (rows.first().map(|(_, link)| link.href(ROUTE)), on_follow.clone());
    let onkeydown = move |event: KeyboardEvent| {
        if let Some(href) =
            first.as_ref().filter(|_| event.key() == "Enter" && !event.is_composing())
        {
            location::go(href);
            leave.emit(());
        }
    };
    html! {
        <>
            <div {onkeydown}>
                <TextField label={text.search()} value={query} placeholder={text.search_example()} max_length=100 {on_input} />
            </div>
            <div role="status"><Muted>{ text.game_count(text.grouped(matches.len()), text.games(games.len())) }</Muted></div>
            <Rows on_more={(matches.len() > *shown).then(|| set_to(&shown, *shown + PAGE))}>
                for (number, link) in rows {
                    <GameRow {number} {link} {on_follow} />
                }
            </Rows>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct GameRowProps {
    number: usize,
    link: Params,
    on_follow: Callback<()>,
}

#[component]
fn GameRow(GameRowProps { number, link, on_follow }: &GameRowProps) -> Html {
    let text = Text(use_language());
    let route = use_memo(link.clone(), Route::read);
    let Ok(Route::Study(studied)) = &*route else { return Html::default() };

    let (labels, game) = (studied.labels(), &studied.game);
    let players = match rated_names(&labels) {
        _ if studied.seats().is_some() => text.players(game),
        [black, white] if black.is_empty() && white.is_empty() => {
            game.played().iter().take(MOVES_SHOWN).map(|it| cell_name(it.cell)).collect()
        }
        names => names.map(|name| if name.is_empty() { "?".to_owned() } else { name }).join(" – "),
    };
    let result = labels.result.map(|it| text.game_result(it, game.position()));
    // The stones would seem to be the result.
    let [black, white] =
        [Colour::BLACK, Colour::WHITE].map(|it| game.position().count(Square::Stone(it)));
    let score = if result.is_some() { String::new() } else { format!("{black}–{white}") };
    let details = result.into_iter().chain([text.occasion(&labels)]);
    let detail = Vec::from_iter(details.filter(|part| !part.is_empty())).join(" · ");
    html! { <Row href={link.href(ROUTE)} title={format!("{number}. {players}")} {detail} {score} {on_follow} /> }
}
