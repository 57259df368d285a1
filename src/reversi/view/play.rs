//! A game being played: the board, the panel, and the effects of each move.

use yew::prelude::*;

use super::board::Board;
use super::computer::use_computer;
use super::options::OptionsDialog;
use super::panel::{Record, scores};
use super::text::Text;
use crate::browser::sound::{self, Note, Wave};
use crate::common::Params;
use crate::reversi::link::{self, ROUTE};
use crate::reversi::reducer::{Action, Game, Options};
use crate::reversi::rules::{Outcome, Seat};
use crate::settings::use_language;
use crate::widgets::controls::{actions, button, say, set_to, tool, toolbar, wrap};
use crate::widgets::{GamePage, Words, share, use_change, use_game, use_stored};

const STONE: &[Note] =
    &[Note::new(Wave::Noise, 0, 45, [2600, 900], 22), Note::new(Wave::Soft, 0, 80, [330, 190], 16)];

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
    let (options, set_options) = use_stored::<Options>();
    let choosing = use_state(|| false);
    let computers_trouble = use_computer(&game);

    let position = game.position();
    let outcome = position.outcome();
    let human_won = matches!(outcome, Some(Outcome::Win(colour)) if game.seats()[colour.index()] == Seat::Human);
    use_change(game.timeline().cursor(), move |before, now| {
        if now > before {
            sound::play(STONE);
        }
        if human_won {
            sound::play(sound::FANFARE);
        }
    });

    let shared = game.clone();
    let tools = toolbar(vec![
        tool("undo", words.undo(), game.callback(|()| Action::Undo))
            .enabled(game.undo_target().is_some()),
        tool("redo", words.redo(), game.callback(|()| Action::Redo))
            .enabled(game.redo_target().is_some()),
        tool("restart", words.restart(), game.callback(|()| Action::Restart)),
        tool(
            "link",
            words.share(),
            Callback::from(move |()| share(&link::write(&shared).href(ROUTE))),
        ),
        tool("options", words.options(), set_to(&choosing, true)),
    ]);
    let status = match &outcome {
        Some(outcome) => wrap(
            "section",
            "result",
            html! {
                <>
                    { say("h2", "", &text.outcome(outcome, position)) }
                    { actions(vec![button(words.play_again(), game.callback(|()| Action::Restart)).primary()]) }
                </>
            },
        ),
        None => say("p", "reversi-turn", &text.turn(&game)),
    };

    let record = Record::of(game.timeline());
    let board = html! {
        <Board
            position={position.clone()}
            last={game.timeline().played().last().copied()}
            playable={game.is_humans_turn()}
            markers={options.markers}
            on_pick={game.callback(Action::Play)} />
    };
    html! {
        <GamePage class={ROUTE} status={if outcome.is_some() { "over" } else { "playing" }} {board}
            announcement={record.announcement(text, &game)}>
            { scores(text, &game) }
            { status }
            { computers_trouble }
            { tools }
            { record.list(text) }
            if *choosing {
                <OptionsDialog game={game.clone()} {options} on_options={set_options} on_close={set_to(&choosing, false)} />
            }
        </GamePage>
    }
}
