//! A game that is watched or reviewed, whether it was played here or in another program.

mod pauses;
mod playhead;
#[cfg(test)]
mod tests;

pub(super) use self::pauses::{Pattern, Pause};
pub(super) use self::playhead::{Control, Playhead, SPEEDS};
use super::coach::ReviewJob;
use super::recording::Finish;
use super::reducer::{Category, Game, KnownBoard, Source};
use super::replay::{Deed, Event, Input, Playback, Played, Point, Replay, Track};
use super::rules::{Position, Status};
use crate::common::study::Study;
use crate::common::{Date, Millis, Size};

/// How long the pointer takes over the way between two places that are far apart in time.
const GLIDE: Millis = 100;

#[derive(Debug, PartialEq)]
pub(super) struct Viewing {
    pub replay: Replay,
    pub playback: Playback,
    /// Its start is the cell that the player knew to be safe.
    pub board: KnownBoard,
    pub origin: Origin,
    /// A game from a release that kept no times has its clicks all at 0, and can only be reviewed.
    pub is_timed: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Origin {
    /// It is in the history, since this time from the start of 1970.
    History(Category, Millis),
    Saved(Category),
    Daily(Date),
    File,
}

impl Viewing {
    /// A saved game, once it is over. Until then a replay would give its mines away.
    pub fn of_game(game: &Game, path: &Track) -> Option<Self> {
        let board = game.board().filter(|_| game.status() != Status::Playing)?;
        let timed = game.replay();
        let is_timed = timed.is_some();
        let replay = timed.map_or_else(|| untimed(game, &board), |clicks| with_path(clicks, path));
        let origin = match game.source() {
            Source::Daily(date) => Origin::Daily(date),
            Source::Random | Source::Known => Origin::Saved(game.category()),
        };
        Some(Self { playback: replay.play(), replay, board, origin, is_timed })
    }

    pub fn of_finish(finish: Finish, path: &Track) -> Option<Self> {
        let origin = Origin::History(finish.result.category, finish.at);
        Self::of_replay(with_path(finish.replay, path), origin)
    }

    /// A game whose first click was sure to be safe.
    pub fn of_replay(replay: Replay, origin: Origin) -> Option<Self> {
        let playback = replay.play();
        let board = KnownBoard::new(replay.layout.clone(), playback.first_open()).ok()?;
        Some(Self { replay, playback, board, origin, is_timed: true })
    }

    pub fn size(&self) -> Size {
        self.replay.layout.size()
    }

    /// The clock at the end.
    pub fn length(&self) -> Millis {
        self.replay.time.max(self.playback.clicks.last().map_or(0, |click| click.time))
    }

    pub fn study(&self) -> Study<Position> {
        Study::new(&self.playback.timeline)
    }

    pub fn review_job(&self) -> ReviewJob {
        let moves = self.playback.timeline.played().to_vec();
        ReviewJob { field: self.board.field(), moves, start: self.board.start() }
    }

    /// The clicks that have been made when the clock shows `time`.
    pub fn clicks_by(&self, time: Millis) -> &[Played] {
        let clicks = &self.playback.clicks;
        &clicks[..clicks.partition_point(|click| click.time <= time)]
    }

    /// When the position at this cursor came on the board.
    pub fn time_of(&self, cursor: usize) -> Millis {
        let mut clicks = self.playback.clicks.iter().filter(|click| !click.wasted);
        clicks.find(|click| click.cursor == cursor).map_or(0, |click| click.time)
    }

    /// The times that stepping stops at: the start, each click and the end.
    pub fn stops(&self) -> Vec<Millis> {
        let clicks = self.playback.clicks.iter().map(|click| click.time);
        let mut stops: Vec<_> = [0].into_iter().chain(clicks).chain([self.length()]).collect();
        stops.dedup();
        stops
    }

    /// The way that the pointer took between two times. Its last place is where it is at `to`.
    pub fn trail(&self, from: Millis, to: Millis) -> Vec<Point> {
        let events = self.replay.track.events();
        let (past, future) = events.split_at(events.partition_point(|event| event.time <= to));
        let Some(last) = past.last() else { return Vec::new() };
        let now = future.first().map_or(last.at, |next| between(last, next, to));
        let recent = &past[past.partition_point(|event| event.time < from)..];
        recent.iter().map(|event| event.at).chain([now]).collect()
    }
}

/// A resting pointer reports nothing, so it stays put until just before its next place.
fn between(last: &Event, next: &Event, time: Millis) -> Point {
    let start = last.time.max(next.time.saturating_sub(GLIDE));
    let (done, whole) = (time.saturating_sub(start) as i32, (next.time - start) as i32);
    let part = |from: i16, to: i16| {
        (i32::from(from) + (i32::from(to) - i32::from(from)) * done / whole) as i16
    };
    Point { x: part(last.at.x, next.at.x), y: part(last.at.y, next.at.y) }
}

/// Lays the path between the clicks. A click moves to where the pointer was, if that is in its cell.
fn with_path(clicks: Replay, path: &Track) -> Replay {
    let size = clicks.layout.size();
    let mut places = path.events().iter().peekable();
    let mut track = Track::default();
    for &click in clicks.track.events() {
        while let Some(&place) = places.next_if(|place| place.time <= click.time) {
            track.push(place);
        }
        let pointer = track.events().last().map(|last| last.at);
        let at = pointer.filter(|at| at.cell(size) == click.at.cell(size)).unwrap_or(click.at);
        track.push(Event { at, ..click });
    }
    Replay { track, ..clicks }
}

fn untimed(game: &Game, board: &KnownBoard) -> Replay {
    let clicks = game.timeline().played().iter().filter_map(|step| {
        let (at, input) = (Point::centre(step.cell()?), Input::Click(Deed::of(step)?));
        Some(Event { time: 0, at, input })
    });
    Replay::new(board.layout().clone(), clicks.collect())
}
