//! A game being played: the board, the panel, and the effects of each move.

use yew::prelude::*;

use super::board::Board;
use super::coach::{CoachRemarks, use_coach};
use super::computer::use_computer;
use super::library::{Menu, suggestion};
use super::move_list::MoveList;
use super::options::OptionsDialog;
use super::scores::{Player, Scores};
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
use crate::reversi::rules::{Colour, Square};
use crate::reversi::study::{Study, labels_of};
use crate::settings::use_language;
use crate::widgets::job::JobStatus;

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
    let computer = use_computer(&game, game.ticket(), game.callback(|action| action));
    let position = game.position();
    let coach = use_coach(game.is_humans_turn().then(|| position.clone()));
    let review = game.review();
    let next_level = use_history(&game);
    use_sounds(&game);

    let (handle, link) = (game.clone(), props.link.clone());
    let restart = Callback::from(move |()| handle.start(ROUTE, &link, handle.restarted()));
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
        tool("undo", words.undo(), game.callback(|()| Action::Undo)).enabled(game.can_undo()),
        tool("redo", words.redo(), game.callback(|()| Action::Redo)).enabled(game.can_redo()),
        tool("restart", words.restart(), restart),
        tool("hint", words.hint(), coach.toggle_hint.clone())
            .enabled(game.is_humans_turn())
            .pressed(coach.asked.hint),
        tool("eye", text.scores(), coach.toggle_scores.clone()).pressed(coach.asked.scores),
    ]);
    let name = props.link.get("name");
    let shared = name.into_iter().fold(link::write(&game), |link, name| link.with("name", name));
    let way_back =
        |review: Params| controls::link("button", review.href(ROUTE), text.back_to_review().into());

    let legal = if game.is_humans_turn() { position.legal_moves() } else { Vec::new() };
    let announcement = coach.announcement(text).unwrap_or_else(|| text.announcement(&game, &legal));
    let players =
        Colour::first(position.colours()).zip(game.seats()).map(|(colour, &seat)| Player {
            caption: text.seat(seat, game.seats()),
            badge: position.passed().any(|passed| passed == colour).then(|| text.pass().to_owned()),
        });
    let board = html! {
        <Board squares={position.board().clone()} colours={position.colours()} last={game.timeline().played().last().copied()}
            {legal} markers={options.markers} overlay={coach.overlay().unwrap_or_default()}
            on_pick={game.callback(Action::Play)} />
    };
    let dialog = choosing.then(|| {
        let on_close = set_to(&choosing, false);
        lazy!(extras, OptionsDialog { game: game.clone(), options, on_options, on_close })
    });
    let panel = [
        name.map(|name| say("h2", "reversi-title", name)).unwrap_or_default(),
        html! { <Scores position={position.clone()} players={Vec::from_iter(players)} /> },
        status,
        html! { <JobStatus status={computer.status} /> },
        if computer.weights_missing {
            controls::alert(text.weights_missing())
        } else {
            Html::default()
        },
        tools,
        html! { <CoachRemarks {coach} /> },
        review.map(way_back).unwrap_or_default(),
        html! { <MoveList game={(*game).clone()} caption={text.empty_squares(position.count(Square::Empty))} /> },
        html! { <Menu game={(*game).clone()} link={shared} labels={labels_of(&game)} on_options={set_to(&choosing, true)} /> },
        dialog.unwrap_or_default(),
    ];
    html! {
        <GamePage class="reversi reversi-play" status={if outcome.is_some() { "over" } else { "playing" }} {board}
            {announcement}>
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
fn use_history(game: &GameHandle<Game>) -> Option<Suggestion> {
    let suggestion = use_state(|| None);
    let (game, suggest) = (game.clone(), suggestion.setter());
    // Redoing the last move ends the same game again.
    let could_redo = game.can_redo();
    use_change(
        (game.position().turn().is_none(), could_redo),
        move |&(was_over, was_undone), &(over, _)| {
            if was_over || !over {
                return;
            }
            if let Some(solved) = crate::reversi::puzzles::Solved::by(&game, &storage::entries()) {
                storage::append(&solved);
            }
            let Some(finished) = Finished::of(&game) else { return };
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
