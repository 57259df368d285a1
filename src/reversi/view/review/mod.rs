//! Stepping through a game, and the coach's review of it.

mod findings;
mod progress;
mod verdict;

use stylist::css;
use yew::prelude::*;

use self::findings::{KeyMoves, LeadChart, Players, loss_mark};
use self::progress::{ReviewProgress, use_review};
use self::verdict::Verdict;
use super::board::Board;
use super::coach::{CoachRemarks, use_coach};
use super::legend::Legend;
use super::library::MenuItems;
use super::move_list::MoveList;
use super::text::Text;
use crate::browser::{location, window};
use crate::common::study::Study;
use crate::reversi::link::{self, ROUTE};
use crate::reversi::study::{self, Bookmark, StudiedGame};
use crate::saving::start_game;
use crate::settings::use_language;
use crate::widgets::{GamePage, IconButton, MenuItem, Stepper, use_study, use_tab_reducer};

#[derive(PartialEq, Properties)]
pub(super) struct ReviewPageProps {
    pub studied: StudiedGame,
}

#[component]
pub(super) fn ReviewPage(ReviewPageProps { studied }: &ReviewPageProps) -> Html {
    let text = Text(use_language());
    let (bookmark, set_bookmark) = use_tab_reducer::<Bookmark>();
    let bookmark = Some(&*bookmark).filter(|bookmark| bookmark.link == studied.shared());
    let study = use_study(|| {
        let study = Study::new(studied.game.timeline());
        study.at(bookmark.map_or(usize::MAX, |bookmark| bookmark.cursor))
    });
    let reviewer = use_review(studied, bookmark.and_then(|bookmark| bookmark.review.clone()));
    let (review, cursor) = (reviewer.review.clone(), study.cursor());
    use_effect_with(
        Bookmark { link: studied.shared(), cursor, review: review.clone() },
        move |bookmark| set_bookmark.emit(bookmark.clone()),
    );
    let position = study.position();
    let coach = use_coach(position.turn().map(|_| position.clone()));

    let on_retry = Callback::from({
        let (studied, study) = (studied.clone(), study.clone());
        move |()| {
            let (link, game) = studied.retry(&study);
            start_game(&link, &game);
        }
    });
    let back = studied.back();
    let on_close = Callback::from({
        let href = back.href(ROUTE);
        move |()| location::go(&href)
    });
    // On a phone the lists of moves lie below the fold, and the board above them.
    let on_select = study.on_seek().reform(|cursor| {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        cursor
    });

    let overlay = coach.overlay().unwrap_or_else(|| study::overlay(&study, review.as_deref()));
    let announcement = coach
        .announcement(text)
        .unwrap_or_else(|| text.review_announcement(&study, review.as_deref()));
    let marks = review.iter().flat_map(|review| &review.moves).map(loss_mark);
    let style = css!(
        r#"
        & { --chart-height: 5.25rem; --panel-height: 52rem; }
        @media (min-aspect-ratio: 6 / 5) and (min-width: 34rem) {
            && > .panel { gap: var(--space-2); }
            && .reversi-moves { --move-list-height: none; flex: 1 1 0; min-height: 5rem; }
        }
        "#
    );
    html! {
        <GamePage class={classes!("reversi-review", style)} {announcement}
            status={if position.turn().is_none() { "over" } else { "playing" }}
            board={html! {
                <Board squares={position.board().clone()} colours={position.colours()}
                    last={study.last_move().copied()} overlay={overlay.clone()} />
            }}
            summary={html! {
                <Players studied={studied.clone()} position={position.clone()} review={review.clone()} />
            }}
            tools={html! {
                <Stepper {cursor} length={study.length()} on_seek={study.on_seek()} on_close={&on_close}>
                    <IconButton icon="eye" label={text.scores()} pressed={coach.asked.scores}
                        onclick={coach.toggle_scores.reform(drop)} />
                </Stepper>
            }}
            coach={html! {
                <>
                    <Verdict study={study.clone()} review={review.clone()} {on_retry} />
                    <Legend {overlay} has_last={cursor > 0} />
                    <CoachRemarks {coach} />
                </>
            }}
            menu={html! {
                <>
                    <MenuItem icon="back" label={text.my_game()} onclick={on_close.reform(drop)} />
                    <MenuItems game={studied.game.clone()} link={studied.shared()} labels={studied.labels()} {back}
                        on_start={|game| start_game(&link::write(&game), &game)} />
                </>
            }}>
            <ReviewProgress {reviewer} />
            if let Some(review) = &review {
                <LeadChart review={review.clone()} {cursor} on_seek={study.on_seek()} />
                <KeyMoves review={review.clone()} {cursor} on_seek={&on_select} />
            }
            <MoveList game={studied.game.clone()} selected={cursor} {on_select}
                marks={Vec::from_iter(marks)} />
        </GamePage>
    }
}
