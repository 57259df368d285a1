//! The explorer's table: a row for each legal move.

use std::rc::Rc;

use stylist::{StyleSource, css};
use yew::prelude::*;

use crate::common::{Cell, Rules};
use crate::reversi::explorer::Lookup;
use crate::reversi::openings::{Opening, book};
use crate::reversi::rules::{Position, cell_name};
use crate::reversi::view::text::Text;
use crate::settings::use_language;

/// A narrower part of the bar has no room for its figure.
const LEAST_LABELLED: usize = 20;

#[derive(PartialEq, Properties)]
pub(super) struct BranchesProps {
    pub position: Position,
    pub lookup: Rc<Lookup>,
    pub on_play: Callback<Cell>,
    /// Asks for the games in which a move was played.
    pub on_list: Callback<Cell>,
}

#[component]
pub(super) fn Branches(
    BranchesProps { position, lookup, on_play, on_list }: &BranchesProps,
) -> Html {
    let text = Text(use_language());
    let in_book = book::moves(position);
    let note = |cell: Cell| {
        let mut after = position.clone();
        let name =
            after.play(&cell).ok().and_then(|()| Opening::at(&after)).map(|it| it.name(text.0));
        name.or(in_book.iter().any(|it| it.cell == cell).then(|| text.book()))
    };
    // Among moves that nobody played, those with something to say come first.
    let mut rows =
        Vec::from_iter(lookup.moves.iter().map(|(cell, branch)| (*cell, branch, note(*cell))));
    rows.sort_by_key(|(_, branch, note)| branch.games.is_empty() && note.is_none());
    html! {
        <div class={classes!("reversi-branches", style())} tabindex="0" role="group" aria-label={text.moves()}>
            <table>
                <thead>
                    <tr>
                        <th scope="col">{ text.move_column() }</th>
                        <th scope="col">{ text.games_column() }</th>
                        <th scope="col">{ text.results_column() }</th>
                    </tr>
                </thead>
                <tbody>
                    for (cell, branch, note) in rows {
                        <tr>
                            <th scope="row">
                                <button type="button" title={note} onclick={on_play.reform(move |_| cell)}>
                                    <b>{ cell_name(cell) }</b>{ " " }<small>{ note }</small>
                                </button>
                            </th>
                            <td>
                                if branch.games.is_empty() {
                                    <span>{ 0 }</span>
                                } else {
                                    <button type="button" onclick={on_list.reform(move |_| cell)}
                                        aria-label={format!("{}: {}", cell_name(cell), text.games(branch.games.len()))}>
                                        { text.grouped(branch.games.len()) }
                                    </button>
                                }
                            </td>
                            <td><Results results={branch.results} /></td>
                        </tr>
                    }
                </tbody>
            </table>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ResultsProps {
    /// Black's wins, the draws and White's wins.
    results: [usize; 3],
}

#[component]
fn Results(&ResultsProps { results }: &ResultsProps) -> Html {
    let text = Text(use_language());
    let total: usize = results.iter().sum();
    let [black, drawn, white] = results.map(|count| text.grouped(count));
    let label = text.results_in_full(black, drawn, white);
    let parts =
        ["black", "drawn", "white"].into_iter().zip(results).filter(|&(_, count)| count > 0);
    html! {
        if total > 0 {
            <div class="results" role="img" aria-label={label.clone()} title={label}>
                for (class, percent) in parts.map(|(class, count)| (class, (200 * count + total) / (2 * total))) {
                    <span {class} style={format!("flex: {percent}")}>
                        { (percent >= LEAST_LABELLED).then(|| format!("{percent}%")) }
                    </span>
                }
            </div>
        }
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        & { position: relative; min-height: 0; max-height: var(--move-list-height); overflow-y: auto; outline-offset: -3px; }
        table { width: 100%; border-spacing: 0; table-layout: fixed; font-size: 0.875rem; font-variant-numeric: tabular-nums; }
        th, td { padding: 0; }
        thead th {
            position: sticky; top: 0; padding: 0.2rem 0.4rem; overflow: hidden; border-bottom: 1px solid var(--line);
            background: var(--paper); color: var(--muted); font-size: 0.75rem; font-weight: 500; text-align: left; white-space: nowrap;
        }
        thead th:nth-child(2) { width: 4.25rem; text-align: right; }
        thead th:last-child { width: 41%; text-align: center; }
        tbody tr:nth-child(even) { background: #8881; }
        button, td > span {
            display: block; width: 100%; padding: 0 0.4rem; overflow: hidden; border: 0; border-radius: 0.375rem; outline-offset: -3px;
            background: none; line-height: 1.875rem; text-align: left; text-overflow: ellipsis; white-space: nowrap;
        }
        button { cursor: pointer; }
        td > button { color: var(--accent); text-align: right; text-decoration: underline; }
        td > span { color: var(--muted); text-align: right; }
        small { color: var(--muted); font-size: 0.75rem; font-weight: 400; }
        .results {
            display: flex; margin: 0 0.25rem; overflow: hidden; border: 1px solid var(--outline); border-radius: 0.25rem;
            font-size: 0.6875rem; line-height: 1.125rem; text-align: center; forced-color-adjust: none;
        }
        .results > span { min-width: 1px; height: 1.125rem; overflow: hidden; }
        .black { background: #1c1c1c; color: #fff; }
        .drawn { background: #a9a9a9; color: #000; }
        .white { background: #fff; color: #000; }
        @media (hover: hover) {
            button:hover { background: var(--tint); }
        }
        @media (pointer: coarse) {
            button, td > span { line-height: 2.5rem; }
        }
        "#
    )
}
