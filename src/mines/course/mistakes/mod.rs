//! The mistakes of a finished game: wrong clicks, and long pauses before a pattern.

mod excerpt;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use self::excerpt::Moment;
use super::Lesson;
use crate::common::Millis;
use crate::common::revision::Revised;
use crate::common::stored::read_document;
use crate::learn::{Fault, Lesson as _, Mistake, Played};
use crate::mines::coach::{Judgement, Risk, review};
use crate::mines::recording::Recording;
use crate::mines::reducer::Game;
use crate::mines::replay::Track;
use crate::mines::rules::Status;
use crate::mines::viewing::{Pause, Viewing};

/// A pause is long if it lasts this long, and this many times as long as the player's usual move.
const LONG_PAUSE: Millis = 5_000;
const TIMES_THE_USUAL: Millis = 4;
/// After this long, the player has probably walked away.
const ABSENCE: Millis = 60_000;
const PAUSES_COUNTED: usize = 3;

/// The gravest first: the click that lost, the other wrong clicks by their risk, then the pauses
/// by their length.
pub(super) fn find(played: &Played) -> Option<Vec<Mistake>> {
    let (viewing, has_seen_mines) = first_finish(played)?;
    let mut clicks = wrong_clicks(&viewing);
    // A guess that came off may have been remembered.
    clicks.retain(|click| click.is_fatal || !has_seen_mines);
    clicks.sort_by_key(|click| Reverse((click.is_fatal, click.risk)));
    let mut moments: Vec<(Fault, Moment)> = Vec::new();
    for click in &clicks {
        moments.extend(Moment::of_click(&viewing, click.cursor).map(|it| (Fault::Wrong, it)));
    }
    let most = moments.len() + PAUSES_COUNTED;
    for pause in long_pauses(&viewing) {
        let moment = Moment::at(&viewing, pause.cursor).filter(|moment| {
            let is_counted = moments.iter().any(|(_, other)| other.has_the_move_of(moment));
            moment.lesson.is_some_and(is_pattern) && !is_counted && moments.len() < most
        });
        moments.extend(moment.map(|it| (Fault::Slow, it)));
    }
    let mistake = |(fault, moment): (Fault, Moment)| {
        let lesson = moment.lesson.map(|lesson| lesson.name().to_owned());
        Some(Mistake { lesson, fault, position: moment.excerpt()?.to_string() })
    };
    Some(moments.into_iter().filter_map(mistake).collect())
}

/// The game, and whether the player had seen its mines. An undo takes a loss out of the save, but
/// not out of the recording.
fn first_finish(played: &Played) -> Option<(Viewing, bool)> {
    let recording = played.recording.as_deref().and_then(|it| read_document::<Recording>(it).ok());
    if let Some(finish) = recording.and_then(|recording| recording.finish) {
        return Some((Viewing::of_finish(finish, &Track::default())?, false));
    }
    let game: Game = Revised::parse(&played.save).ok()?.read().ok()?;
    Some((Viewing::of_game(&game, &Track::default())?, game.is_retry()))
}

struct WrongClick {
    /// The timeline's cursor before it.
    cursor: usize,
    risk: Risk,
    is_fatal: bool,
}

/// The needless guesses and provable mines, as the game's review judges them.
fn wrong_clicks(viewing: &Viewing) -> Vec<WrongClick> {
    let moves = viewing.playback.timeline.played();
    let judgements = review(viewing.board.field(), moves, viewing.board.start()).judgements;
    let wrong = judgements.into_iter().filter_map(|(cursor, judgement)| {
        let risk = match judgement {
            Judgement::Needless { risk, .. } => risk,
            Judgement::Mine => Risk::Mine,
            _ => return None,
        };
        let cursor = cursor as usize;
        let is_fatal = cursor + 1 == moves.len() && viewing.playback.status() == Status::Lost;
        Some(WrongClick { cursor, risk, is_fatal })
    });
    wrong.collect()
}

/// Those of the pauses that the game's review lists which were long for this player.
fn long_pauses(viewing: &Viewing) -> Vec<Pause> {
    let moves = viewing.playback.clicks.iter().filter(|click| !click.wasted);
    let mut gaps: Vec<Millis> =
        moves.clone().zip(moves.skip(1)).map(|(last, next)| next.time - last.time).collect();
    gaps.sort_unstable();
    let usual = gaps.get(gaps.len().saturating_sub(1) / 2).copied().unwrap_or(0);
    let long = LONG_PAUSE.max(usual.saturating_mul(TIMES_THE_USUAL))..=ABSENCE;
    viewing.pauses().into_iter().filter(|pause| long.contains(&pause.length)).collect()
}

fn is_pattern(lesson: Lesson) -> bool {
    matches!(
        lesson,
        Lesson::OneOne
            | Lesson::OneTwo
            | Lesson::OneTwoOne
            | Lesson::OneTwoTwoOne
            | Lesson::KnownMines
            | Lesson::CornersAndHoles
    )
}
