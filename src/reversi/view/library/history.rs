//! Finished games, the results by level, and the level to try next.

use stylist::css;
use yew::prelude::*;

use super::rows::{PAGE, Row, Rows};
use crate::browser::clock;
use crate::common::Params;
use crate::common::stored::Entry;
use crate::reversi::history::{self, Finished, Suggestion};
use crate::reversi::link::ROUTE;
use crate::reversi::reducer::Game;
use crate::reversi::study::{StudiedGame, with_way_back};
use crate::reversi::view::board::Thumbnail;
use crate::reversi::view::suggestion::LevelSuggestion;
use crate::reversi::view::text::Text;
use crate::saving::{Log, use_log};
use crate::settings::use_language;
use crate::widgets::{Dialog, LinkButton, Muted, Words, set_to};

#[derive(PartialEq, Properties)]
pub(super) struct HistoryDialogProps {
    pub game: Game,
    pub back: Params,
    pub on_help: Option<Callback<()>>,
    pub on_start: Callback<Game>,
    pub on_close: Callback<()>,
}

#[component]
pub(super) fn HistoryDialog(props: &HistoryDialogProps) -> Html {
    let language = use_language();
    let (text, words) = (Text(language), Words(language));
    let log = use_log::<Finished>();
    let shown = use_state(|| PAGE);

    let HistoryDialogProps { game, back, on_close, .. } = props;
    let on_help = props.on_help.as_ref().filter(|_| game.is_in_progress() && game.allows_review());
    let on_start = Callback::from({
        let (on_start, on_close) = (props.on_start.clone(), on_close.clone());
        move |game| {
            on_close.emit(());
            on_start.emit(game);
        }
    });
    html! {
        <Dialog title={words.history()} {on_close}>
            if let Some(on_help) = on_help {
                <div class={css!("display: grid;")} onclick={on_help.reform(drop)}>
                    <LinkButton icon="chart" href={review_href(game, back)}>{ text.review_so_far() }</LinkButton>
                </div>
            }
            if log.is_empty() {
                <Muted>{ text.no_games_yet() }</Muted>
            }
            <LevelResults log={log.clone()} />
            if let Some(suggestion) = Suggestion::after(&log) {
                <LevelSuggestion {suggestion} game={game.clone()} {on_start} />
            }
            <Rows on_more={(log.len() > *shown).then(|| set_to(&shown, *shown + PAGE))}>
                for entry in log.iter().rev().take(*shown) {
                    <FinishedRow entry={entry.clone()} back={back.clone()} on_follow={on_close} />
                }
            </Rows>
        </Dialog>
    }
}

fn review_href(game: &Game, back: &Params) -> String {
    with_way_back(StudiedGame::of_game(game), back).href(ROUTE)
}

#[derive(PartialEq, Properties)]
struct FinishedRowProps {
    entry: Entry<Finished>,
    back: Params,
    on_follow: Callback<()>,
}

#[component]
fn FinishedRow(FinishedRowProps { entry, back, on_follow }: &FinishedRowProps) -> Html {
    let text = Text(use_language());
    let game = use_memo(entry.data.clone(), Finished::game);
    let Some(game) = &*game else { return Html::default() };

    let stones = Vec::from_iter(entry.data.end.iter().map(usize::to_string));
    let date = clock::date_in(text.0, entry.at);
    let ending = game.out_of_time().and_then(|_| text.ending_of(game));
    let details =
        [Some(&*date), game.name(), ending.as_deref(), entry.data.helped.then(|| text.with_help())];
    let detail = Vec::from_iter(details.into_iter().flatten()).join(" · ");
    html! {
        <Row href={review_href(game, back)} title={text.players(game)} {detail} score={stones.join("–")} {on_follow}>
            <Thumbnail squares={game.position().board().clone()} />
        </Row>
    }
}

#[derive(PartialEq, Properties)]
struct LevelResultsProps {
    log: Log<Finished>,
}

/// The wins, draws and losses at each level that has been played.
#[component]
fn LevelResults(LevelResultsProps { log }: &LevelResultsProps) -> Html {
    let text = Text(use_language());
    let levels = (1..).zip(history::results(log));
    let played = Vec::from_iter(levels.filter(|(_, counts)| *counts != [0; 3]));
    let style = css!(
        r#"
        & { border-collapse: collapse; font-variant-numeric: tabular-nums; text-align: right; }
        th, td { padding: var(--space-1) var(--space-2); }
        th:first-child { text-align: left; }
        thead { color: var(--muted); font-size: var(--small); }
        "#
    );
    html! {
        if !played.is_empty() {
            <table class={style}>
                <thead>
                    <tr>
                        for name in text.result_columns().split(',') {
                            <th scope="col">{ name }</th>
                        }
                    </tr>
                </thead>
                <tbody>
                    for (level, [won, drawn, lost]) in played {
                        <tr>
                            <th scope="row">{ text.level(level) }</th>
                            <td>{ won }</td><td>{ drawn }</td><td>{ lost }</td>
                        </tr>
                    }
                </tbody>
            </table>
        }
    }
}
