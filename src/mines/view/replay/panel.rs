//! The parts of a replay's panel: its figures as it plays, and what else can be done with it.

use std::rc::Rc;

use stylist::css;
use yew::prelude::*;

use crate::common::Millis;
use crate::mines::reducer::{Game, Setup};
use crate::mines::rules::{Position, Tile};
use crate::mines::view::export_replay::ExportReplay;
use crate::mines::view::summary::Caption;
use crate::mines::view::text::Text;
use crate::mines::viewing::Viewing;
use crate::saving::start_game;
use crate::settings::use_language;
use crate::widgets::{Figure, Figures, MenuItem, Section};

#[derive(PartialEq, Properties)]
pub(super) struct ReplayFiguresProps {
    pub viewing: Rc<Viewing>,
    pub position: Position,
    pub time: Millis,
}

#[component]
pub(super) fn ReplayFigures(props: &ReplayFiguresProps) -> Html {
    let ReplayFiguresProps { viewing, position, time } = props;
    let text = Text(use_language());
    let caption = use_memo(text, |text| text.viewing(viewing));
    // Counting 3BV visits every cell.
    let layout = &viewing.replay.layout;
    let whole = *use_memo((), |()| layout.clearing().bbbv);
    let cleared = *use_memo(position.opened(), |_| {
        layout.cleared(&|cell| matches!(position.tiles()[cell], Tile::Open(_))).bbbv
    });
    let clicks = viewing.clicks_by(*time);
    let style = css!(
        r#"
        & { container-type: inline-size; gap: 0; padding: var(--space-2); text-align: center; overflow-wrap: anywhere; }
        .figures { display: grid; grid-template-columns: 5fr 3fr 5fr 3fr 3fr; gap: var(--space-1); }
        .figures dt { font-size: min(var(--small), 4.4cqi); white-space: nowrap; }
        .figures dd { font-size: min(0.9375rem, 4.7cqi); white-space: nowrap; }
        "#
    );
    html! {
        <Section class={style}>
            <Caption text={(*caption).clone()} />
            <Figures>
                <Figure label={text.words().time()}><span role="timer">{ text.duration(*time) }</span></Figure>
                <Figure label={text.mines()}>{ position.mines_left() }</Figure>
                <Figure label="3BV">{ format!("{cleared}/{whole}") }</Figure>
                <Figure label={text.clicks_made()}>{ clicks.len() }</Figure>
                <Figure label={text.clicks_wasted()}>{ clicks.iter().filter(|click| click.wasted).count() }</Figure>
            </Figures>
        </Section>
    }
}

#[derive(PartialEq, Properties)]
pub(in crate::mines::view) struct ReplayMenuProps {
    pub viewing: Rc<Viewing>,
    /// The item that leads to the other view.
    pub children: Html,
}

#[component]
pub(in crate::mines::view) fn ReplayMenu(props: &ReplayMenuProps) -> Html {
    let text = Text(use_language());
    let replay = use_memo((), |()| props.viewing.replay.clone());
    let board = props.viewing.board.clone();
    let on_play = move |_| start_game(&board.to_link(), &Game::new(&Setup::Known(board.clone())));
    html! {
        <>
            { props.children.clone() }
            <MenuItem icon="flag" label={text.play_its_board()} onclick={on_play} />
            if props.viewing.is_timed {
                <ExportReplay {replay} />
            }
        </>
    }
}
