//! The top of the panel: the seats with their piles, the figures, and whose turn it is.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::text::Text;
use crate::pairs::history::{Best, Played};
use crate::pairs::race::Race;
use crate::pairs::reducer::Game;
use crate::pairs::rules::Player;
use crate::saving::{GameHandle, Log, use_log};
use crate::settings::use_language;
use crate::widgets::{Elapsed, Figure, Figures, Section, Words, minutes};

#[derive(PartialEq, Properties)]
pub(super) struct ScoreboardProps {
    pub game: GameHandle<Game>,
    pub history: Log<Played>,
}

#[component]
pub(super) fn Scoreboard(ScoreboardProps { game, history }: &ScoreboardProps) -> Html {
    let language = use_language();
    let (text, words) = (Text(language), Words(language));
    let table = game.table();
    let best = Best::of(history, table.size().area()).filter(|_| game.counts());
    let races = use_log::<Race>();
    let best_time = Race::of(game).and_then(|race| race.best(&races));
    let style = css!(
        r#"
        & { gap: var(--space-1); padding: var(--space-2); }
        small { display: block; font-size: 0.75rem; line-height: 1.12; }
        .pairs-turn { padding-top: var(--space-1); border-top: 1px solid var(--line); font-weight: 600; text-align: center; }
        "#
    );
    html! {
        <>
            if !game.is_solo() {
                <ul class={classes!("pairs-seats", seats_style())}>
                    for player in table.players() {
                        <Pile {player} name={text.player(game.setup(), player)} pairs={table.score(player)}
                            is_due={table.turn() == Some(player)} />
                    }
                </ul>
            }
            <Section class={style}>
                <Figures>
                    if game.setup().face_up {
                        <Figure label={text.wrong_matches()}>{ game.turns() - game.pairs_found() }</Figure>
                    } else {
                        <Figure label={text.turns()}>{ game.turns() }</Figure>
                    }
                    <Figure label={text.pairs()}>{ game.pairs_found() }{ "/" }{ game.pairs() }</Figure>
                    <Figure label={words.time()}><Elapsed watch={game.clock()} /></Figure>
                    if let Some(best) = best {
                        <Figure label={words.best()}>
                            <small>{ text.turn_count(best.turns) }</small>
                            <small>{ minutes(best.time) }</small>
                        </Figure>
                    } else if let Some(time) = best_time {
                        <Figure label={words.best()}>{ minutes(time) }</Figure>
                    }
                </Figures>
                if !game.is_over() {
                    <p class="pairs-turn">{ text.status(game) }</p>
                }
            </Section>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct PileProps {
    player: Player,
    name: AttrValue,
    pairs: usize,
    is_due: bool,
}

/// A seat, with one small card for each of its pairs.
#[component]
fn Pile(props: &PileProps) -> Html {
    html! {
        <li data-player={(props.player.0 + 1).to_string()} aria-current={props.is_due.then_some("true")}>
            <strong>{ &props.name }</strong>
            <span class="pairs-pile">
                for _ in 0..props.pairs {
                    <i />
                }
            </span>
            <b>{ props.pairs }</b>
        </li>
    }
}

/// Each player's colours and badge, for their seat and for the cards that they take.
pub(super) fn player_colours() -> StyleSource {
    css!(
        r#"
        [data-player="1"] { --player: #24784f; --player-wash: #d5efd9; --badge: "1"; }
        [data-player="2"] { --player: #2563b8; --player-wash: #d7e7fb; --badge: "2"; }
        [data-player="3"] { --player: #a85410; --player-wash: #fde4c4; --badge: "3"; }
        [data-player="4"] { --player: #7d43b0; --player-wash: #ebdcf8; --badge: "4"; }
        "#
    )
}

fn seats_style() -> StyleSource {
    css!(
        r#"
        & {
            display: grid; gap: var(--space-2);
            grid-template-columns: repeat(auto-fit, minmax(max(9.25rem, 46%), 1fr));
        }
        li {
            display: grid; align-items: center; gap: 0.1rem var(--space-2); padding: 0.35rem 0.6rem;
            grid-template: "badge name score" "badge pile score" 1rem / auto minmax(0, 1fr) auto;
            border: 1px solid var(--line); border-radius: var(--radius-large);
            background: var(--surface); font-size: var(--small); line-height: 1.2;
        }
        li::before {
            content: var(--badge); grid-area: badge; width: 1.5em; height: 1.5em; border-radius: 50%;
            background: var(--player); color: #fff; font-weight: 700; line-height: 1.5; text-align: center;
            forced-color-adjust: none;
        }
        [aria-current] { outline: 2px solid var(--accent); outline-offset: -2px; background: var(--accent-wash); }
        strong { max-height: 2.4em; overflow: hidden; overflow-wrap: anywhere; }
        b { grid-area: score; font-size: 1.4rem; font-variant-numeric: tabular-nums; }
        /* The cards overlap more as the pile grows. */
        .pairs-pile {
            display: grid; grid-area: pile; grid-auto-columns: minmax(0, 0.55rem); grid-auto-flow: column;
            padding-right: 0.7rem; forced-color-adjust: none;
        }
        i {
            width: 0.75rem; height: 1rem; border: 1.5px solid var(--player); border-radius: 3px;
            background: var(--player-wash); animation: appear 300ms var(--ease);
        }
        "#
    )
}
