//! The moves of a game, with a column for each colour.

mod style;
mod variation;

use web_sys::Element;
use yew::prelude::*;

use self::style::style;
use self::variation::VariationRow;
pub(super) use self::variation::Variations;
use super::board::Swatch;
use super::text::Text;
use crate::reversi::reducer::{Game, Turn, rounds};
use crate::reversi::rules::{Colour, cell_name};
use crate::settings::use_language;
use crate::widgets::VisuallyHidden;

/// With more colours than this, a column has room for neither a name nor a number.
const MOST_WIDE_COLUMNS: usize = 4;

/// A few characters after a move, such as what it lost.
#[derive(Clone, PartialEq)]
pub(super) struct Mark {
    pub text: AttrValue,
    pub stands_out: bool,
}

#[derive(PartialEq, Properties)]
pub(super) struct MoveListProps {
    /// Its moves are listed as far as they are played.
    pub game: Game,
    /// A line under the list.
    #[prop_or_default]
    pub caption: Option<AttrValue>,
    /// The index of a move to highlight and keep in view.
    #[prop_or_default]
    pub selected: Option<usize>,
    /// Makes each move a button, which gives its index.
    #[prop_or_default]
    pub on_select: Option<Callback<usize>>,
    /// By the index of the move.
    #[prop_or_default]
    pub marks: Vec<Option<Mark>>,
    #[prop_or_default]
    pub variations: Variations,
    #[prop_or_default]
    pub class: Classes,
}

/// It is as tall as its moves, up to `--move-list-height`, and draws nothing before the first.
#[component]
pub(super) fn MoveList(props: &MoveListProps) -> Html {
    let text = Text(use_language());
    let scroller = use_node_ref();
    let Variations { lines: variations, selected: path, .. } = &props.variations;
    let shown = (props.selected, path.clone(), variations.len(), props.marks.is_empty());
    use_effect_with((scroller.clone(), shown), |(scroller, _)| {
        if let Some(scroller) = scroller.cast() {
            reveal_selected(&scroller);
        }
    });
    let select = use_steady(props.on_select.clone().unwrap_or_default());
    let on_select = props.on_select.is_some().then_some(select);
    let on_variation = use_steady(props.variations.on_select.clone());

    let game = &props.game;
    let colours = game.position().colours();
    let rounds = rounds(game.timeline().start(), game.played(), game.position().turn());
    let entry = |turn| match turn {
        Turn::Move(index, _) => Entry {
            turn,
            selected: props.selected == Some(index),
            mark: props.marks.get(index).cloned().flatten(),
        },
        Turn::None | Turn::Pass => Entry { turn, selected: false, mark: None },
    };
    let variations_of = |round: &[Turn]| {
        let is_here =
            |fork| round.iter().any(|turn| matches!(*turn, Turn::Move(index, _) if index == fork));
        Vec::from_iter(variations.iter().filter(|variation| is_here(variation.fork)))
    };
    let is_narrow = colours > MOST_WIDE_COLUMNS;
    html! {
        if !rounds.is_empty() {
            <section class={classes!("reversi-moves", style(), is_narrow.then_some("narrow"), props.class.clone())}>
                <div ref={scroller} class="scroller" tabindex="0" role="group" aria-label={text.moves()}>
                    <table>
                        <thead>
                            <tr>
                                for colour in Colour::first(colours) {
                                    <th scope="col">
                                        <Swatch {colour} marked={colours > 2} />
                                        if is_narrow {
                                            <VisuallyHidden>{ text.colour(colour) }</VisuallyHidden>
                                        } else {
                                            { text.colour(colour) }
                                        }
                                    </th>
                                }
                            </tr>
                        </thead>
                        <tbody>
                            for (number, round) in rounds.iter().enumerate() {
                                <Round {text} entries={Vec::from_iter(round.iter().copied().map(entry))}
                                    is_shaded={number % 2 == 1} on_select={on_select.clone()} />
                                for variation in variations_of(round) {
                                    <VariationRow {text} {colours} variation={variation.clone()} on_select={&on_variation}
                                        selected={path.len().checked_sub(1).filter(|_| variation.line.starts_with(path))} />
                                }
                            }
                        </tbody>
                    </table>
                </div>
                if let Some(caption) = &props.caption {
                    <p class="caption">{ caption }</p>
                }
            </section>
        }
    }
}

/// One callback for good, which calls the latest. So a fresh one from above renders no row.
#[hook]
fn use_steady<T>(callback: Callback<T>) -> Callback<T>
where
    T: 'static,
{
    let latest = use_mut_ref(Callback::noop);
    latest.replace(callback);
    use_callback((), move |input, ()| {
        let callback = latest.borrow().clone();
        callback.emit(input);
    })
}

#[derive(PartialEq)]
struct Entry {
    turn: Turn,
    selected: bool,
    mark: Option<Mark>,
}

#[derive(PartialEq, Properties)]
struct RoundProps {
    text: Text,
    entries: Vec<Entry>,
    is_shaded: bool,
    on_select: Option<Callback<usize>>,
}

#[component]
fn Round(props: &RoundProps) -> Html {
    let cells = props.entries.iter().map(|Entry { turn, selected, mark }| match *turn {
        Turn::None => html! { <td /> },
        Turn::Pass => {
            html! { <td><span class="move pass"><small />{ props.text.pass() }</span></td> }
        }
        Turn::Move(index, cell) => html! {
            <td>
                <@{if props.on_select.is_some() { "button" } else { "span" }} class="move"
                    aria-current={selected.then_some("step")}
                    onclick={props.on_select.as_ref().map(|select| select.reform(move |_| index))}>
                    <small>{ index + 1 }</small>
                    <span>{ cell_name(cell) }</span>
                    if let Some(mark) = mark {
                        <b class={mark.stands_out.then_some("blunder")}>{ &mark.text }</b>
                    }
                </@>
            </td>
        },
    });
    html! { <tr class={props.is_shaded.then_some("shaded")}>{ for cells }</tr> }
}

/// Scrolls the list, and nothing around it, until the selected move shows under the heading.
fn reveal_selected(scroller: &Element) -> Option<()> {
    let bounds =
        |selector| Some(scroller.query_selector(selector).ok()??.get_bounding_client_rect());
    let (selected, heading) = (bounds("[aria-current]")?, bounds("th")?);
    let above = selected.top() - heading.bottom();
    let below = selected.bottom() - scroller.get_bounding_client_rect().bottom();
    scroller.scroll_by_with_x_and_y(0.0, above.min(0.0) + below.max(0.0));
    Some(())
}
