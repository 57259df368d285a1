//! Sees that each loss in the history gets the coach's verdict.

use std::rc::Rc;

use yew::prelude::*;

use crate::browser::storage::Local;
use crate::mines::coach::Review;
use crate::mines::history::{record_verdict, unjudged_loss};
use crate::mines::reducer::Game;
use crate::saving::GameHandle;
use crate::widgets::use_job;

/// Records the open game's verdict once `review` brings it. A quick player starts the next game
/// before that, so this also has earlier losses judged, one at a time.
#[hook]
pub(in crate::mines::view) fn use_verdicts(game: &GameHandle<Game>, review: Option<&Rc<Review>>) {
    let open = game.clone();
    use_effect_with((game.id(), review.and_then(|it| it.verdict)), move |&(id, verdict)| {
        verdict.inspect(|&verdict| record_verdict(&Local, id, &open, verdict));
    });

    let done = use_state(|| 0u32);
    let earlier = use_memo((game.id(), *done), |&(id, _)| unjudged_loss(&Local, id));
    let judged = use_job(earlier.as_ref().as_ref().and_then(|(_, game)| game.review_job()));
    let id = earlier.as_ref().as_ref().map(|&(id, _)| id);
    use_effect_with((id, judged.answer.and_then(|it| it.verdict)), move |&(_, verdict)| {
        if let (Some((id, game)), Some(verdict)) = (&*earlier, verdict) {
            record_verdict(&Local, *id, game, verdict);
            done.set(*done + 1);
        }
    });
}
