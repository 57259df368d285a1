//! A game being played: the board, the panel, and the effects of each move.

use yew::prelude::*;

use super::board::Board;
use super::coach::use_coach;
use super::computer::{Opponent, use_computer};
use super::library::{Menu, suggestion};
use super::options::OptionsDialog;
use super::panel::{Record, seat_cards};
use super::text::Text;
use crate::browser::sound::{self, Tone, Wave};
use crate::browser::storage;
use crate::common::Params;
use crate::common::stored::Entry;
use crate::previous::controls::{self, button, say, set_to, tool, toolbar, wrap};
use crate::previous::{GameHandle, GamePage, Words, lazy, use_change, use_game, use_stored};
use crate::reversi::history::{Finished, Suggestion};
use crate::reversi::link::{self, ROUTE};
use crate::reversi::reducer::{Action, Game, Options};
use crate::reversi::route::Study;
use crate::settings::use_language;

const STONE: &[Tone] =
    &[Tone::new(Wave::Noise, 0, 45, [2600, 900], 22), Tone::new(Wave::Soft, 0, 80, [330, 190], 16)];

#[derive(PartialEq, Properties)]
pub(super) struct PlayProps {
    pub link: Params,
    /// The link's own game, for when none is saved.
    pub fresh: Game,
}

#[component]
pub(super) fn Play(props: &PlayProps) -> Html {
    let language = use_language();
    let (text, words) = (Text(language), Words(language));
    let game = use_game(&props.link, || props.fresh.clone());
    let (options, on_options) = use_stored::<Options>();
    let choosing = use_state(|| false);
    let computers_trouble = use_computer(&game, Opponent::Seated);
    let position = game.position();
    let coach = use_coach(game.is_humans_turn().then(|| position.clone()));
    let review = props.link.get("from").map(Params::parse);
    let next_level = use_history(&game, review.is_some());
    use_sounds(&game);

    let restart = game.callback(|()| Action::Restart);
    let outcome = position.outcome();
    let status = match &outcome {
        Some(outcome) => {
            let ways_on = [
                controls::link("button", Study::of_game(&game).href(ROUTE), words.review().into()),
                button(words.play_again(), restart.clone()).primary().into(),
            ];
            let handle = game.clone();
            let start = Callback::from(move |next| handle.start(ROUTE, &link::write(&next), next));
            let parts = [
                say("h2", "", &text.outcome(outcome, position)),
                wrap("div", "actions", ways_on.into_iter().collect()),
                suggestion(text, next_level, &game, start),
            ];
            wrap("section", "result", parts.into_iter().collect())
        }
        None => say("p", "reversi-turn", &text.turn(&game)),
    };
    let tools = toolbar(vec![
        tool("undo", words.undo(), game.callback(|()| Action::Undo))
            .enabled(game.undo_target().is_some()),
        tool("redo", words.redo(), game.callback(|()| Action::Redo))
            .enabled(game.redo_target().is_some()),
        tool("restart", words.restart(), restart),
        coach.hint,
        coach.scores,
    ]);
    let name = props.link.get("name");
    let shared = name.into_iter().fold(link::write(&game), |link, name| link.with("name", name));
    let way_back =
        |review: Params| controls::link("button", review.href(ROUTE), text.back_to_review().into());

    let record = Record::of(game.timeline());
    let board = html! {
        <Board position={position.clone()} last={game.timeline().played().last().copied()}
            playable={game.is_humans_turn()} markers={options.markers} notes={coach.notes}
            on_pick={game.callback(Action::Play)} />
    };
    let dialog = choosing.then(|| {
        let on_close = set_to(&choosing, false);
        lazy!(extras, OptionsDialog { game: game.clone(), options, on_options, on_close })
    });
    let panel = [
        name.map(|name| say("h2", "reversi-title", name)).unwrap_or_default(),
        seat_cards(text, &game, None),
        status,
        computers_trouble,
        tools,
        coach.remarks,
        review.map(way_back).unwrap_or_default(),
        record.list(text),
        html! { <Menu game={(*game).clone()} link={shared} labels={game.labels()} on_options={set_to(&choosing, true)} /> },
        dialog.unwrap_or_default(),
    ];
    html! {
        <GamePage class="reversi reversi-play" status={if outcome.is_some() { "over" } else { "playing" }} {board}
            announcement={coach.announcement.unwrap_or_else(|| record.announcement(text, &game))}>
            { for panel }
        </GamePage>
    }
}

#[hook]
pub(super) fn use_sounds(game: &GameHandle<Game>) {
    let won = game.is_won_by_a_human();
    use_change(game.timeline().cursor(), move |before, now| {
        if now > before {
            sound::play(STONE);
        }
        if won {
            sound::play(sound::FANFARE);
        }
    });
}

/// Adds the game to the history as it ends, and then gives the level to try next, if any.
#[hook]
fn use_history(game: &GameHandle<Game>, retry: bool) -> Option<Suggestion> {
    let suggestion = use_state(|| None);
    let (game, suggest) = (game.clone(), suggestion.setter());
    // Redoing the last move ends the same game again.
    let could_redo = game.redo_target().is_some();
    use_change(
        (game.position().turn().is_none(), could_redo),
        move |&(was_over, was_undone), &(over, _)| {
            if was_over || !over {
                return;
            }
            let finished = Finished::new(&game, retry);
            let mut history = storage::entries::<Finished>();
            if !(was_undone && history.iter().any(|entry| entry.data == finished)) {
                let at = storage::append(&finished);
                history.push(Entry { at, data: finished });
            }
            suggest.set(Suggestion::after(&history));
        },
    );
    *suggestion
}
