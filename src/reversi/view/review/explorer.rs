//! What the book and the databases know of each move in the position.

use std::rc::Rc;

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::branches::Branches;
use super::variations::AnalysisHandle;
use crate::common::Cell;
use crate::reversi::explorer::choices::{Choice, Choices};
use crate::reversi::explorer::{Database, Lookup};
use crate::reversi::history::Finished;
use crate::reversi::rules::cell_name;
use crate::reversi::study::StudiedGame;
use crate::reversi::study::analysis::Action;
use crate::reversi::view::library::{GameList, use_shelf};
use crate::reversi::view::text::Text;
use crate::saving::use_log;
use crate::settings::use_language;
use crate::widgets::{Button, Dialog, Muted, Select, set_to, use_tab_reducer};

#[derive(PartialEq, Properties)]
pub(super) struct ExplorerProps {
    pub studied: StudiedGame,
    pub analysis: AnalysisHandle,
}

/// It is open on the analysis board and folded in a review, until the player says otherwise.
#[component]
pub(super) fn Explorer(ExplorerProps { studied, analysis }: &ExplorerProps) -> Html {
    let text = Text(use_language());
    let (choices, choose) = use_tab_reducer::<Choices>();
    let is_open = choices.is_open.unwrap_or(studied.is_analysis());
    let shelf = use_shelf(is_open);
    let history = use_log::<Finished>();
    let own = use_memo(history, |history| Database::of_history(history));
    let listed = use_state(|| None::<Cell>);
    let query = use_state(String::new);

    let sources = shelf.sources(&own);
    let chosen =
        sources.iter().position(|(source, _)| Some(source) == choices.source.as_ref()).unwrap_or(0);
    let databases = if is_open { sources[chosen].1.clone() } else { Vec::new() };
    let position = analysis.position();
    let lookup = use_memo((databases.clone(), position.clone()), |(databases, position)| {
        Lookup::new(databases, position)
    });
    let games = use_memo((lookup.clone(), *listed), |(lookup, listed)| {
        let branch = lookup.moves.iter().find(|(cell, _)| Some(*cell) == *listed);
        Vec::from_iter(branch.iter().flat_map(|(_, branch)| branch.games.iter().rev().copied()))
    });

    let options =
        Vec::from_iter(sources.iter().map(|(source, _)| text.source_name(source, &shelf).into()));
    let is_empty = sources.len() == 1 && own.len() == 0;
    let on_pick = choose.reform(move |index: usize| Choice::Source(sources[index].0.clone()));
    let on_list = Callback::from({
        let (listed, query) = (listed.setter(), query.setter());
        move |cell| {
            listed.set(Some(cell));
            query.set(String::new());
        }
    });
    let back = studied.link.clone().with("at", analysis.place());
    let on_close = set_to(&listed, None);
    html! {
        <section class={classes!("reversi-explorer", style(), is_open.then_some("open"))} aria-label={text.explorer()}>
            <header>
                <Button icon="book" pressed={is_open} onclick={choose.reform(move |_| Choice::Open(!is_open))}>
                    { text.explorer() }
                </Button>
                if is_open {
                    <Select label={text.database()} {options} {chosen} {on_pick} />
                }
            </header>
            if is_open {
                if shelf.is_loading {
                    <Muted>{ text.reading() }</Muted>
                } else {
                    <Branches position={position.clone()} lookup={Rc::clone(&lookup)} {on_list}
                        on_play={analysis.callback(Action::Play)} />
                    <Muted>{ if is_empty { text.no_databases().to_owned() } else { text.games_here(text.games(lookup.all.games.len())) } }</Muted>
                }
            }
            if let Some(cell) = *listed {
                <Dialog title={text.games_with(cell_name(cell))} on_close={&on_close} on_submit={Callback::noop()}>
                    <GameList {databases} {games} at={lookup.number + 1} query={(*query).clone()}
                        on_search={move |typed| query.set(typed)} {back} on_follow={&on_close} />
                </Dialog>
            }
        </section>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        & { display: flex; flex-direction: column; gap: var(--space-1); min-width: 0; }
        & > header { display: flex; align-items: center; gap: var(--space-2); }
        & > header > button { flex: none; gap: 0.3rem; min-height: 2.25rem; padding-inline: var(--space-2); font-size: 0.875rem; }
        & > header > button:only-child { flex: 1; }
        & > header svg { width: 1.125rem; height: 1.125rem; }
        & > header > label { flex: 1; min-width: 0; min-height: 0; }
        & > header > label > span { position: absolute; clip-path: inset(50%); }
        && > header select { width: 100%; height: 2.25rem; font-size: 0.875rem; text-overflow: ellipsis; }
        "#
    )
}
