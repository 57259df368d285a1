//! The coach's check of each human move, and its warning after one that loses much.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use stylist::css;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::reversi::coach::{JudgeJob, Judgement};
use crate::reversi::engine::weights_asset;
use crate::reversi::overlay::Overlay;
use crate::reversi::reducer::{Action, Check, Game, is_costly};
use crate::reversi::view::coach::Explained;
use crate::reversi::view::legend::Legend;
use crate::reversi::view::text::Text;
use crate::saving::GameHandle;
use crate::settings::use_language;
use crate::widgets::{Actions, Button, CoachPanel, JobStatus, WorkerStatus, use_job, use_preload};

/// The longest that a game waits for a check. It then goes on without.
const PATIENCE_MILLISECONDS: u32 = 5_000;

#[derive(Clone, PartialEq)]
pub(super) struct Checker {
    /// The last move earned a warning, which the player has yet to answer.
    pub is_warning: bool,
    /// The player's last move could not be checked.
    pub has_failed: bool,
    pub status: WorkerStatus,
    /// What to draw on the board with the warning.
    pub overlay: Option<Overlay>,
    /// After a reload the warning stands, but this has to be worked out again.
    judgement: Option<Rc<Judgement>>,
}

/// Judges the move that the game waits after, and then warns of it or lets the game go on. As with
/// the computer's moves, that is left to the tab that is playing the game.
#[hook]
pub(super) fn use_checker(game: &GameHandle<Game>, is_on: bool) -> Checker {
    let is_warning = game.check() == Some(Check::Warned);
    let is_judging = game.check() == Some(Check::Pending) && !game.is_following();
    let is_needed = is_on && game.allows_checks() && !game.is_over();
    let download = use_preload(is_needed, weights_asset(game.timeline().start()));
    let checked = game.checked_move().filter(|_| is_warning || (is_judging && is_on));
    let job = use_job(checked.clone().map(|(position, cell)| JudgeJob { position, cell }));

    let failed_in = use_state_eq(|| None);
    let finding = job.answer.as_deref().map(|it| it.loss.zip(it.lead()));
    let is_costly = finding.flatten().is_some_and(|(loss, lead)| is_costly(loss, lead));
    let is_settled = !job.running || download.is_stuck();
    let subject = is_judging.then(|| (game.id(), game.position().clone()));
    use_effect_with((subject, is_settled), {
        let (game, set_failed_in) = (game.clone(), failed_in.setter());
        let has_failed = finding.is_none() && is_on;
        move |(subject, is_settled)| {
            let timer = subject.clone().map(|(id, position)| {
                Timeout::new(if *is_settled { 0 } else { PATIENCE_MILLISECONDS }, move || {
                    set_failed_in.set(has_failed.then_some(id));
                    game.dispatch(Action::Checked { position, is_costly });
                })
            });
            move || drop(timer)
        }
    });

    let judgement = job.answer.filter(|_| is_warning);
    let overlay = checked.zip(judgement.as_deref());
    Checker {
        is_warning,
        has_failed: is_needed && *failed_in == Some(game.id()),
        status: if is_warning { job.status } else { download },
        overlay: overlay.map(|((before, _), judgement)| Overlay::of_judgement(&before, judgement)),
        judgement,
    }
}

impl Checker {
    /// What a screen reader should hear in place of the last move.
    pub fn announcement(&self, text: Text, game: &Game) -> Option<String> {
        let verdict = self.judgement.as_deref().map(|judgement| text.verdict(judgement));
        self.is_warning.then(|| text.question(game) + &verdict.unwrap_or_default())
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct WarningProps {
    pub game: GameHandle<Game>,
    pub checker: Checker,
}

/// Why the move is bad, and the choice of taking it back.
#[component]
pub(super) fn Warning(WarningProps { game, checker }: &WarningProps) -> Html {
    let text = Text(use_language());
    let panel = use_node_ref();
    // The board has nothing to play until this is answered.
    use_effect_with(panel.clone(), |panel| {
        let button = panel.cast::<Element>().and_then(|it| it.query_selector(".primary").ok()?);
        button.and_then(|button| button.unchecked_into::<HtmlElement>().focus().ok());
    });
    let style = css!(
        r#"
        .actions > * { flex: 1 1 auto; padding-inline: var(--space-2); scroll-margin: var(--space-2); }
        "#
    );
    html! {
        <div ref={panel} class={classes!("reversi-warning", style)}>
            <CoachPanel>
                <p>
                    <strong>{ text.question(game) }</strong>
                    if let Some(judgement) = &checker.judgement {
                        <Explained text={text.verdict(judgement)} />
                    }
                </p>
                <JobStatus status={checker.status.clone()} />
                <Actions>
                    <Button onclick={game.callback(|_| Action::PlayOn)}>{ text.keep_move() }</Button>
                    <Button primary=true onclick={game.callback(|_| Action::Undo)}>{ text.take_back() }</Button>
                </Actions>
                if let Some(overlay) = &checker.overlay {
                    <Legend overlay={overlay.clone()} has_last=true />
                }
            </CoachPanel>
        </div>
    }
}
