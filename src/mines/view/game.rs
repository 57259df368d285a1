//! The open game: its save, its recording and its verdict, around the page that plays it.

use yew::prelude::*;

use super::play::PlayPage;
use super::replay::{Subject, View, use_recorder};
use super::sounds::use_sounds;
use super::verdicts::use_verdicts;
use crate::browser::location;
use crate::common::challenge::Attempt;
use crate::common::{Params, Reducer};
use crate::mines::challenge::Ending;
use crate::mines::coach::Sight;
use crate::mines::link::ROUTE;
use crate::mines::reducer::{Category, Game, Setup};
use crate::mines::rules::Status;
use crate::saving::use_game;
use crate::widgets::{Shortcut, set_to, use_change, use_job, use_shortcuts, use_tab_reducer};

#[derive(PartialEq, Properties)]
pub(super) struct OpenGameProps {
    pub link: Params,
    /// The link's own game, for when none is saved.
    pub setup: Setup,
    /// The result to beat, if the link is a challenge.
    pub target: Option<Attempt<Ending>>,
    /// Whether the odds show from the start.
    pub odds: bool,
}

#[component]
pub(super) fn OpenGame(props: &OpenGameProps) -> Html {
    let game = use_game(&props.link, || Game::new(&props.setup).against(props.target.clone()));
    use_sounds(&game);
    let on_point = use_recorder(&game);
    let (flag_mode, set_flag_mode) = use_tab_reducer::<FlagMode>();
    let on_flag_mode = use_callback(props.link.clone(), move |is_on: bool, link| {
        set_flag_mode.emit(is_on.then(|| link.clone()));
    });

    let wants_review = use_state_eq(|| false);
    let forget_review = set_to(&wants_review, false);
    use_change((game.id(), game.status()), move |_, _| forget_review.emit(()));
    // A loss is judged at once, so that it comes with its verdict.
    let needs_judging = *wants_review || game.status() == Status::Lost;
    let judged = use_job(needs_judging.then(|| game.review_job()).flatten());
    use_verdicts(&game, judged.answer.as_ref());
    // The page stays until the coach is known to answer, so that a failed download leaves it whole.
    let id = game.id();
    use_effect_with(*wants_review && judged.answer.is_some(), move |&is_ready| {
        if is_ready {
            Subject::Game(id).open(View::Review);
        }
    });

    let on_start = Callback::from({
        let game = game.clone();
        move |category: Category| {
            game.start(&category.to_link(), Game::new(&Setup::Random(category)));
        }
    });
    let category = game.category();
    let on_same_size = on_start.reform(move |()| category);
    use_shortcuts(["n", "F2"].map(|key| Shortcut::new(key, on_same_size.clone())).into());
    let on_analyse = |position: Sight| location::visit(&position.to_link().href(ROUTE));

    html! {
        <PlayPage {game} link={props.link.clone()} odds={props.odds} {judged} {on_start} {on_point}
            flag_mode={flag_mode.0.as_ref() == Some(&props.link)} {on_flag_mode}
            on_review={set_to::<_, ()>(&wants_review, true)}
            on_replay={move |()| Subject::Game(id).open(View::Watch)} {on_analyse} />
    }
}

/// The link whose page has flag mode on. It lies above the routes, so that it outlasts a review.
#[derive(Default)]
struct FlagMode(Option<Params>);

impl Reducer for FlagMode {
    type Action = Option<Params>;

    fn reduce(&self, link: Option<Params>) -> Option<Self> {
        Some(Self(link))
    }
}
