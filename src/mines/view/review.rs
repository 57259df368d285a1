//! Stepping through a finished game.

use yew::prelude::*;

use super::look::{Accent, Overlay, faces};
use super::text::Text;
use crate::mines::coach::{Judgement, Review, ReviewJob};
use crate::mines::reducer::Game;
use crate::mines::rules::Move;
use crate::previous::Chart;
use crate::previous::controls::{button, figures, say, wrap};

/// A game is judged as soon as it ends, so that a loss comes with its verdict.
pub(super) fn review_job(game: &Game) -> Option<ReviewJob> {
    let (board, moves) = (game.board()?, game.timeline().played().to_vec());
    let free_start = moves.iter().find(|step| step.opens()).and_then(Move::cell) == board.start();
    Some(ReviewJob { field: board.field(), moves, free_start })
}

/// The position before the game's click number `click`, with that click marked and judged.
/// Only clicks that open something count. `go_to(None)` ends the review.
pub(super) fn review(
    text: Text,
    game: &Game,
    review: &Review,
    click: usize,
    go_to: &Callback<Option<usize>>,
) -> Option<(Html, Overlay)> {
    let words = text.words();
    let judgements: Vec<Judgement> =
        review.judgements.iter().map(|&(_, judgement)| judgement).collect();
    let click = click.min(judgements.len().checked_sub(1)?);
    let cursor = review.judgements[click].0 as usize;
    let step = game.timeline().played().get(cursor)?;
    let mut timeline = game.timeline().clone();
    timeline.seek(cursor);

    let mut overlay = Overlay { faces: Some(faces(timeline.position())), ..Overlay::default() };
    if let Judgement::Needless { safe, .. } = judgements[click] {
        overlay.accent(&[safe], Accent::Safe);
    }
    overlay.accent(&[step.cell()?], Accent::Clue);
    overlay.accent(&timeline.position().targets(step), Accent::Target);

    let title = text.click_of(click + 1, judgements.len());
    let sentence = text.judgement(judgements[click]);
    let go =
        |label, to: Option<usize>| button(label, go_to.reform(move |()| to)).enabled(to.is_some());
    let next_guess =
        (click + 1..judgements.len()).chain(0..click).find(|&other| risk(judgements[other]) > 0);
    let controls = [
        go(words.previous(), click.checked_sub(1)).icon_only("back"),
        go(words.next(), Some(click + 1).filter(|&next| next < judgements.len()))
            .icon_only("forward"),
        go(text.next_guess(), next_guess),
        button(words.close(), go_to.reform(|()| None)).icon_only("close"),
    ];
    let risks: Vec<i32> = judgements.iter().map(|&judgement| risk(judgement).into()).collect();
    let top = if risks.iter().all(|&risk| risk <= 50) { 50 } else { 100 };
    let content = html! {
        <>
            { wrap("div", "mines-steps", controls.into_iter().collect()) }
            { say("h2", "", &title) }
            { say("p", "mines-judgement", &sentence) }
            <Chart label={text.risk_chart()} lines={vec![risks]} range={(0, top)}
                ends={("0%".into(), format!("{top}% · {}", text.risk_chart()).into())}
                cursor={(click, go_to.reform(Some))} />
            { tally(text, &judgements) }
        </>
    };

    overlay.spoken = Some(format!("{title}, {}. {sentence}", text.cell(step.cell()?)));
    Some((wrap("section", "box mines-review", content), overlay))
}

/// In per cent.
fn risk(judgement: Judgement) -> u8 {
    match judgement {
        Judgement::Free | Judgement::Safe => 0,
        Judgement::Forced { risk, .. }
        | Judgement::Needless { risk, .. }
        | Judgement::Unclear { risk } => risk.percent(),
        Judgement::Mine => 100,
    }
}

fn tally(text: Text, judgements: &[Judgement]) -> Html {
    let mut counts = [0; 4];
    for judgement in judgements {
        match judgement {
            Judgement::Free | Judgement::Safe => counts[0] += 1,
            Judgement::Forced { .. } => counts[1] += 1,
            Judgement::Needless { .. } => counts[2] += 1,
            Judgement::Mine => counts[3] += 1,
            Judgement::Unclear { .. } => {}
        }
    }
    let names = [text.tally_safe(), text.tally_forced(), text.tally_needless(), text.tally_mine()];
    figures(names.into_iter().zip(counts.map(|count: usize| count.to_string().into())).collect())
}
