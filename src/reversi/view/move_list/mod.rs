//! The moves of a game, with a column for each colour.

mod style;

use web_sys::Element;
use yew::prelude::*;

use self::style::style;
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
    pub class: Classes,
}

/// It is as tall as its moves, up to `--move-list-height`, and draws nothing before the first.
#[component]
pub(super) fn MoveList(props: &MoveListProps) -> Html {
    let text = Text(use_language());
    let scroller = use_node_ref();
    use_effect_with((scroller.clone(), props.selected), |(scroller, selected)| {
        if let (Some(scroller), Some(_)) = (scroller.cast(), selected) {
            reveal_selected(&scroller);
        }
    });
    // The rows keep one callback for good, so that a fresh one from above renders none of them.
    let latest = use_mut_ref(|| None::<Callback<usize>>);
    latest.replace(props.on_select.clone());
    let select = use_callback((), move |index, ()| {
        let on_select = latest.borrow().clone();
        on_select.inspect(|on_select| on_select.emit(index));
    });
    let on_select = props.on_select.is_some().then_some(select);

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
                            for round in rounds {
                                <Round {text} entries={Vec::from_iter(round.into_iter().map(entry))}
                                    on_select={on_select.clone()} />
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
    html! { <tr>{ for cells }</tr> }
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
