//! What a file turned out to hold, and what can be done with it.

use std::rc::Rc;

use stylist::css;
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::html::ChildrenProps;
use yew::prelude::*;

use super::Import;
use crate::mines::reducer::{Category, KnownBoard};
use crate::mines::replay::Replay;
use crate::mines::rules::Status;
use crate::mines::view::replay::{View, open_file};
use crate::mines::view::text::Text;
use crate::settings::use_language;
use crate::widgets::{Actions, Button, Figure, Figures, Muted, Section};

#[derive(PartialEq, Properties)]
pub(super) struct FoundBoardProps {
    pub board: KnownBoard,
    pub no_guess: bool,
    pub on_import: Callback<Import>,
}

#[component]
pub(super) fn FoundBoard(FoundBoardProps { board, no_guess, on_import }: &FoundBoardProps) -> Html {
    let text = Text(use_language());
    let clearing = board.layout().clearing();
    let play = |odds| {
        let board = board.clone();
        on_import.reform(move |_: MouseEvent| Import::Board { board: board.clone(), odds })
    };
    html! {
        <Card>
            <h3>{ text.category(Category { field: board.field(), no_guess: *no_guess }) }</h3>
            <Figures>
                <Figure label="3BV">{ clearing.bbbv }</Figure>
                <Figure label={text.openings()}>{ clearing.openings }</Figure>
            </Figures>
            <Actions>
                <Button onclick={play(true)}>
                    { text.analyse() }
                </Button>
                <Button primary=true onclick={play(false)}>
                    { text.play() }
                </Button>
            </Actions>
        </Card>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct FoundReplayProps {
    pub replay: Rc<Replay>,
    pub no_guess: bool,
    pub on_import: Callback<Import>,
}

#[component]
pub(super) fn FoundReplay(
    FoundReplayProps { replay, no_guess, on_import }: &FoundReplayProps,
) -> Html {
    let text = Text(use_language());
    let played = use_memo(replay.clone(), |replay| (replay.board(), replay.play().status()));
    let (Some(board), status) = (*played).clone() else { return Html::default() };
    let category = Category { field: board.field(), no_guess: *no_guess };
    let outcome = match status {
        Status::Won => text.import_won(),
        Status::Lost => text.import_lost(),
        Status::Playing => text.import_unfinished(),
    };
    let open = |view| {
        let replay = replay.clone();
        move |_| open_file(&replay, view)
    };
    let on_play = on_import.reform(move |_| Import::Board { board: board.clone(), odds: false });
    html! {
        <Card>
            <h3>{ text.category(category) }</h3>
            if let Some(player) = &replay.player {
                <Muted>{ player }</Muted>
            }
            <Figures>
                <Figure label={outcome}>{ text.duration(replay.time) }</Figure>
                <Figure label="3BV">{ replay.layout.clearing().bbbv }</Figure>
            </Figures>
            <Actions>
                <Button onclick={on_play}>{ text.play_its_board() }</Button>
                <Button onclick={open(View::Review)}>{ text.words().review() }</Button>
                <Button primary=true onclick={open(View::Watch)}>{ text.watch_import() }</Button>
            </Actions>
        </Card>
    }
}

/// It comes below the import box, where a phone would leave its buttons out of sight.
#[component]
fn Card(props: &ChildrenProps) -> Html {
    let card = use_node_ref();
    use_effect_with(card.clone(), |card| {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        if let Some(card) = card.cast::<Element>() {
            card.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });
    let style = css!(
        r#"
        & { scroll-margin: var(--space-3); overflow-wrap: anywhere; }
        button { flex-grow: 1; }
        "#
    );
    html! {
        <div role="status" class={style} ref={card}>
            <Section>{ props.children.clone() }</Section>
        </div>
    }
}
