//! The ways to pass the open game's board on.

use stylist::css;
use yew::prelude::*;

use crate::browser::files;
use crate::mines::link::ROUTE;
use crate::mines::notation::{write_mbf, write_text};
use crate::mines::reducer::{Action, Export, Game};
use crate::mines::rules::Layout;
use crate::mines::view::text::Text;
use crate::saving::GameHandle;
use crate::settings::use_language;
use crate::widgets::{Button, Muted, use_notices};

#[derive(PartialEq, Properties)]
pub(super) struct BoardExportsProps {
    pub game: GameHandle<Game>,
}

#[component]
pub(super) fn BoardExports(BoardExportsProps { game }: &BoardExportsProps) -> Html {
    let text = Text(use_language());
    let notices = use_notices();
    let Some((layout, link)) = game.position().layout().zip(game.share_link()) else {
        return html! { <Muted>{ text.no_mines_yet() }</Muted> };
    };
    let on_link = {
        let notices = notices.clone();
        game.callback(move |_| {
            notices.share(&link.href(ROUTE));
            Action::Export(Export::Link)
        })
    };
    let export = |write: Box<dyn Fn(&Layout)>| {
        let layout = layout.clone();
        game.callback(move |_: MouseEvent| {
            write(&layout);
            Action::Export(Export::Mines)
        })
    };
    let on_copy = export(Box::new(move |layout| notices.copy(write_text(layout))));
    let on_text = export(Box::new(|layout| {
        files::download("minesweeper.txt", write_text(layout).as_bytes());
    }));
    let on_mbf = export(Box::new(|layout| files::download("minesweeper.mbf", &write_mbf(layout))));

    let style = css!(
        r#"
        & {
            display: grid;
            grid-template-columns: repeat(auto-fit, minmax(7.5rem, 1fr));
            gap: var(--space-2);
        }
        button { padding-inline: var(--space-2); }
        "#
    );
    html! {
        <>
            <div class={style}>
                <Button onclick={on_link}>{ text.copy_link() }</Button>
                <Button onclick={on_copy}>{ text.copy_text() }</Button>
                <Button onclick={on_text}>{ text.save_text() }</Button>
                <Button onclick={on_mbf}>{ text.save_mbf() }</Button>
            </div>
            if game.can_set_record() && game.counts_as_help(Export::Link) {
                <Muted>{ text.export_spoils() }</Muted>
            } else if game.can_set_record() && game.counts_as_help(Export::Mines) {
                <Muted>{ text.export_spoils_daily() }</Muted>
            }
        </>
    }
}
