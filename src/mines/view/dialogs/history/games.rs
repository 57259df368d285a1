//! The history's lists: the latest games and the best times. A row with a replay opens it.

use std::collections::BTreeSet;

use stylist::css;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser::clock;
use crate::browser::storage::Local;
use crate::common::GameId;
use crate::common::saves::{Progress, Saves};
use crate::common::stored::Entry;
use crate::mines::history::{Cause, Finished, best_times};
use crate::mines::recording::Recording;
use crate::mines::reducer::{Category, Game};
use crate::mines::view::replay::{Subject, View};
use crate::mines::view::summary::Prompt;
use crate::mines::view::text::{Text, hundredths, percent};
use crate::saving::{Log, recordings};
use crate::settings::use_language;
use crate::widgets::{Button, IconButton, Segments, VisuallyHidden, set_to};

const LISTED_AT_FIRST: usize = 10;
const LISTED_AT_A_TIME: usize = 100;

#[derive(PartialEq, Properties)]
pub(super) struct GameListsProps {
    pub entries: Log<Finished>,
    pub category: Category,
}

#[component]
pub(super) fn GameLists(GameListsProps { entries, category }: &GameListsProps) -> Html {
    let text = Text(use_language());
    let shows_best = use_state(|| false);
    let listed = use_state(|| LISTED_AT_FIRST);
    let replays = use_replays(entries);

    let places = match *shows_best {
        true => best_times(entries, *category),
        false => {
            (0..entries.len()).rev().filter(|&it| entries[it].data.category == *category).collect()
        }
    };
    let rows = places.iter().take(*listed).zip(1..).map(|(&place, rank)| {
        let replay = entries.game_at(place).filter(|game| replays.contains(game));
        html! { <Row entry={entries[place].clone()} rank={shows_best.then_some(rank)} {replay} /> }
    });
    let options: Vec<AttrValue> = vec![text.latest_games().into(), text.best_times().into()];
    let set_shows_best = shows_best.setter();
    html! {
        <>
            <Segments label={text.games()} {options} chosen={usize::from(*shows_best)}
                on_pick={move |index| set_shows_best.set(index == 1)} />
            if places.is_empty() {
                <Prompt text={text.no_best_times()} />
            } else {
                <Table is_ranked={*shows_best}>{ for rows }</Table>
            }
            if places.len() > *listed {
                <Button onclick={set_to(&listed, *listed + LISTED_AT_A_TIME)}>{ text.more_games() }</Button>
            }
        </>
    }
}

/// The games that can be looked at again: those in the database, and those that still have a save.
#[hook]
fn use_replays(entries: &Log<Finished>) -> UseStateHandle<BTreeSet<GameId>> {
    let replays = use_state(BTreeSet::new);
    let show = replays.setter();
    use_effect_with(entries.clone(), |_| {
        let saves = Saves::of::<Game>(&Local).all().into_iter();
        let over = saves.filter(|it| it.progress() == Progress::Over);
        let mut games: BTreeSet<GameId> = over.map(|it| it.id).collect();
        // These need not wait for the database, which may be slow.
        show.set(games.clone());
        spawn_local(async move {
            games.extend(recordings::games::<Recording>().await.unwrap_or_default());
            show.set(games);
        });
    });
    replays
}

#[derive(PartialEq, Properties)]
struct TableProps {
    is_ranked: bool,
    children: Html,
}

#[component]
fn Table(TableProps { is_ranked, children }: &TableProps) -> Html {
    let text = Text(use_language());
    let style = css!(
        r#"
        & {
            width: 100%;
            border-collapse: collapse;
            font-size: var(--small);
            font-variant-numeric: tabular-nums;
        }
        th, td { height: 2.3rem; padding: 0 0.25rem; border-bottom: 1px solid var(--line); text-align: start; }
        tr > :nth-child(n + 3) { text-align: end; white-space: nowrap; }
        tr > :last-child { position: relative; width: 2.25rem; padding: 0; }
        td > button.icon-only { width: 2.25rem; min-height: 2.25rem; color: var(--accent); vertical-align: middle; }
        .opens { cursor: pointer; }
        @media (hover: hover) {
            .opens:hover { background: var(--tint); }
        }
        @media (max-width: 28rem) {
            tr > :nth-child(4), tr > :nth-child(6) { display: none; }
        }
        "#
    );
    html! {
        <table class={style}>
            <thead>
                <tr>
                    <th>{ if *is_ranked { text.rank() } else { text.outcome() } }</th>
                    <th>{ text.date() }</th>
                    <th>{ text.words().time() }</th>
                    <th>{ "3BV" }</th>
                    <th>{ "3BV/s" }</th>
                    <th>{ text.efficiency() }</th>
                    <th><VisuallyHidden>{ text.replay_column() }</VisuallyHidden></th>
                </tr>
            </thead>
            <tbody>{ children.clone() }</tbody>
        </table>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    entry: Entry<Finished>,
    /// Its place among the best times. It stands in for the outcome.
    rank: Option<usize>,
    replay: Option<GameId>,
}

#[component]
fn Row(&RowProps { entry: Entry { at, data: game }, rank, replay }: &RowProps) -> Html {
    let text = Text(use_language());
    let outcome = match (game.won, game.helped, game.cause) {
        (true, false, _) => text.a_win(),
        (true, true, _) => text.a_helped_win(),
        (false, _, Some(Cause::Error)) => text.an_error(),
        (false, _, Some(Cause::BadLuck)) => text.an_unlucky_loss(),
        (false, _, Some(Cause::Unclear) | None) => text.a_loss(),
    };
    let (date, time) = (clock::date_in(text.0, at), text.duration(game.score.time));
    let label = text.watch_game(&time, &date);
    // The button's click comes up to the row, so a key opens it too.
    let onclick = replay.map(|id| Callback::from(move |_| Subject::Counted(id).open(View::Watch)));
    html! {
        <tr class={classes!(replay.map(|_| "opens"))} {onclick}>
            <td>{ rank.map_or(outcome.to_owned(), |rank| rank.to_string()) }</td>
            <td>{ date }</td>
            <td>{ time }</td>
            <td>{ game.score.bbbv }</td>
            <td>{ game.score.speed().map(hundredths) }</td>
            <td>{ game.score.efficiency().map(percent) }</td>
            <td>
                if replay.is_some() {
                    <IconButton icon="play" {label} onclick={Callback::noop()} />
                }
            </td>
        </tr>
    }
}
