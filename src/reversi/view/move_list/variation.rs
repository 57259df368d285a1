//! A variation, as a row between two rounds of the main line.

use std::rc::Rc;

use yew::prelude::*;

use crate::reversi::rules::cell_name;
use crate::reversi::study::analysis::Variation;
use crate::reversi::study::lines::Line;
use crate::reversi::view::text::Text;

/// Deeper variations are indented no further, so that their moves keep their room.
const DEEPEST_INDENT: usize = 4;

#[derive(Clone, Default, PartialEq)]
pub(in crate::reversi::view) struct Variations {
    pub lines: Vec<Variation>,
    /// The moves up to the one to highlight.
    pub selected: Line,
    /// Gives the moves up to the one that was picked.
    pub on_select: Callback<Line>,
}

#[derive(PartialEq, Properties)]
pub(super) struct VariationRowProps {
    pub text: Text,
    pub colours: usize,
    pub variation: Variation,
    /// The index of a move to highlight.
    pub selected: Option<usize>,
    pub on_select: Callback<Line>,
}

#[component]
pub(super) fn VariationRow(props: &VariationRowProps) -> Html {
    let &VariationRowProps { text, colours, ref variation, selected, ref on_select } = props;
    let line = Rc::new(variation.line.clone());
    let select = |index: usize| {
        let line = line.clone();
        on_select.reform(move |_| line[..=index].to_vec())
    };
    html! {
        <tr class="variation">
            <td colspan={colours.to_string()}>
                <div role="group" aria-label={if variation.is_game { text.as_played() } else { text.variation() }}
                    style={format!("--depth:{}", variation.depth.min(DEEPEST_INDENT))}>
                    if variation.is_game {
                        <em aria-hidden="true">{ text.as_played() }</em>
                    }
                    for (index, &cell) in line.iter().enumerate().skip(variation.listed) {
                        <button type="button" class="move" onclick={select(index)}
                            aria-current={(selected == Some(index)).then_some("step")}>
                            <small>{ index + 1 }</small>
                            <span>{ cell_name(cell) }</span>
                        </button>
                    }
                </div>
            </td>
        </tr>
    }
}
