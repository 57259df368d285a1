//! One place on the board.

use yew::prelude::*;

use super::annotation::AnnotationMark;
use super::flips::Flip;
use super::stone::Stone;
use crate::common::Cell;
use crate::reversi::overlay::Annotation;
use crate::reversi::rules;
use crate::reversi::view::text::Text;

#[derive(PartialEq, Properties)]
pub(super) struct SquareProps {
    pub text: Text,
    pub cell: Cell,
    pub content: rules::Square,
    pub flip: Option<Flip>,
    pub legal: bool,
    pub last: bool,
    pub annotations: Vec<Annotation>,
}

#[component]
pub(super) fn Square(props: &SquareProps) -> Html {
    let &SquareProps { text, cell, content, flip, legal, last, ref annotations } = props;
    let state = match content {
        rules::Square::Hole => "hole",
        rules::Square::Empty if legal => "legal",
        rules::Square::Empty => "empty",
        rules::Square::Stone(_) => "stone",
    };
    let mut label = vec![text.square(cell, content, legal, last)];
    label.extend(annotations.iter().map(|&annotation| text.annotation(annotation)));
    let has_room_for_marker = annotations.iter().all(|&it| it == Annotation::Marked);
    html! {
        <div role="gridcell" tabindex="-1" class={last.then_some("last")}
            aria-label={label.join(", ")} data-state={state}
            data-colour={content.colour().map(|colour| colour.index().to_string())}>
            if let Some(colour) = content.colour() {
                <Stone {colour} {flip} />
            } else if legal && has_room_for_marker {
                <span class="reversi-marker" />
            }
            for &annotation in annotations {
                <AnnotationMark {annotation} />
            }
        </div>
    }
}
