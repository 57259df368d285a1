//! The open game: it is either being played, or being reviewed after its end.

use yew::prelude::*;

use super::play::PlayPage;
use super::review::ReviewPage;
use super::sounds::use_sounds;
use crate::common::Params;
use crate::mines::coach::Sight;
use crate::mines::reducer::{Category, Game, Setup};
use crate::mines::rules::Status;
use crate::saving::use_game;
use crate::widgets::{Shortcut, set_to, use_change, use_job, use_shortcuts};

#[derive(PartialEq, Properties)]
pub(super) struct GameOrReviewProps {
    pub link: Params,
    /// The link's own game, for when none is saved.
    pub setup: Setup,
    /// Whether the odds show from the start.
    pub odds: bool,
    pub on_analyse: Callback<Sight>,
}

#[component]
pub(super) fn GameOrReview(props: &GameOrReviewProps) -> Html {
    let game = use_game(&props.link, || Game::new(&props.setup));
    use_sounds(&game);
    // It is held here so that it outlasts a review.
    let flag_mode = use_state(|| false);
    let on_flag_mode = use_callback(flag_mode.setter(), |is_on, flag_mode| flag_mode.set(is_on));

    let wants_review = use_state_eq(|| false);
    let on_close_review = set_to(&wants_review, false);
    use_change((game.id(), game.status()), {
        let on_close_review = on_close_review.clone();
        move |_, _| on_close_review.emit(())
    });
    // A loss is judged at once, so that it comes with its verdict.
    let needs_judging = *wants_review || game.status() == Status::Lost;
    let judged = use_job(needs_judging.then(|| game.review_job()).flatten());

    let on_start = Callback::from({
        let game = game.clone();
        move |category: Category| {
            game.start(&category.to_link(), Game::new(&Setup::Random(category)));
        }
    });
    let category = game.category();
    let on_same_size = on_start.reform(move |()| category);
    use_shortcuts(["n", "F2"].map(|key| Shortcut::new(key, on_same_size.clone())).into());

    match judged.answer.clone().filter(|_| *wants_review) {
        Some(review) => html! { <ReviewPage {game} {review} on_close={on_close_review} /> },
        None => html! {
            <PlayPage {game} link={props.link.clone()} odds={props.odds} {judged} {on_start}
                flag_mode={*flag_mode} {on_flag_mode}
                on_review={set_to::<_, ()>(&wants_review, true)} on_analyse={&props.on_analyse} />
        },
    }
}
