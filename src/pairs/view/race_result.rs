//! How a game that was played face up ended: its time, and the words that were missed.

use stylist::css;
use yew::prelude::*;

use super::artwork::{Artwork, CardArt, Image, artwork_style};
use super::content::DeckContent;
use super::text::Text;
use crate::pairs::race::Race;
use crate::pairs::reducer::{Game, Setup};
use crate::saving::{GameHandle, use_log};
use crate::settings::use_language;
use crate::widgets::{Button, Muted, ResultPanel, Words};

#[derive(PartialEq, Properties)]
pub(super) struct RaceResultProps {
    /// A game that is over.
    pub game: GameHandle<Game>,
    pub content: DeckContent,
    pub on_deal: Callback<Setup>,
    pub on_play_again: Callback<()>,
}

#[component]
pub(super) fn RaceResult(props: &RaceResultProps) -> Html {
    let language = use_language();
    let (text, words) = (Text(language), Words(language));
    let game = &props.game;
    let races = use_log::<Race>();
    let is_record =
        races.position_of(game.id()).is_some_and(|place| races[place].data.beats(&races[..place]));
    let missed = game.missed_rows();
    let again =
        game.setup_of_missed().map(|it| Setup { name: Some(text.missed_words().into()), ..it });

    let actions = html! {
        <>
            <Button primary={again.is_none()} onclick={props.on_play_again.reform(drop)}>{ words.play_again() }</Button>
            if let Some(setup) = again {
                <Button primary=true onclick={props.on_deal.reform(move |_| setup.clone())}>{ text.play_missed(missed.len()) }</Button>
            }
        </>
    };
    let side = |side: &str| {
        let artwork = Artwork::of(side, props.content.images(), text);
        match artwork.image {
            Image::None | Image::Loading => html! { <span dir="auto">{ artwork.name }</span> },
            _ => {
                html! { <span role="img" aria-label={artwork.name.clone()}><CardArt {artwork} /></span> }
            }
        }
    };
    let style = css!(
        r#"
        & { display: grid; grid-template-columns: 100%; gap: 2px; }
        li {
            display: flex; flex-wrap: wrap; align-items: center; gap: 0 var(--space-2);
            padding: 0.15rem var(--space-2); border-radius: var(--space-2); background: var(--surface);
            font-size: 0.9375rem; line-height: 1.3;
        }
        li > [dir] { flex: 1 1 40%; max-width: 100%; overflow-wrap: break-word; word-break: normal; }
        li > [role="img"] { margin-right: calc(50% - 2.25rem - var(--space-2)); }
        li > :last-child { font-weight: 600; }
        [role="img"] { display: grid; place-items: center; grid-template: 100% / 100%; width: 2.25rem; height: 2.25rem; border-radius: 0.3rem; background: #fffaf0; }
        "#
    );
    html! {
        <ResultPanel title={text.status(game)} {actions}>
            if is_record {
                <p class={css!("color: var(--gold); font-weight: 700;")}>{ text.new_best_time() }</p>
            }
            if game.turns() == game.pairs() {
                <p>{ text.none_missed() }</p>
            }
            if !missed.is_empty() {
                <Muted>{ text.missed_go_to() }<a href="#/practice">{ text.practice() }</a></Muted>
                <ul class={classes!(style, artwork_style())} aria-label={text.missed_words()}>
                    for [question, answer] in missed {
                        <li>{ side(question) }{ side(answer) }</li>
                    }
                </ul>
            }
        </ResultPanel>
    }
}
