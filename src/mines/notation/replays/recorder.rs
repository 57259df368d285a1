//! Gathers a file's events into a [`Replay`], on the game's clock and in sixteenths of a cell.

use std::rc::Rc;

use super::Fault;
use crate::common::Millis;
use crate::mines::notation::Content;
use crate::mines::replay::{Button, Event, Input, Playback, Point, Replay, Track};
use crate::mines::rules::{Layout, Status};

/// Some mice report a thousand moves a second, which no screen can show.
const MOVE_INTERVAL: Millis = 10;
/// By how much two times in one file may disagree.
pub(super) const CLOCK_TOLERANCE: Millis = 1_000;
const NAME_LENGTH: usize = 60;

/// An x and a y in the file's pixels, from the board's top left corner.
pub(super) type Pixel = [i32; 2];

/// What a file says of its game, besides the mines and the events.
#[derive(Default)]
pub(super) struct Claims {
    pub player: String,
    pub time: Option<Millis>,
    pub status: Option<Status>,
    pub questions: bool,
}

pub(super) struct Recorder {
    layout: Rc<Layout>,
    cell_pixels: i32,
    track: Track,
    /// By [`Button`].
    down: [bool; 3],
    has_pressed: bool,
    /// Whether the left button went down with Shift, and so stands for the middle one.
    is_shifted: bool,
    count: u32,
    latest: Millis,
    /// The first event at which the clock leapt back, as it does in a damaged file.
    leap: Option<Fault>,
}

impl Recorder {
    pub fn new(layout: Layout, cell_pixels: u8) -> Result<Self, Fault> {
        layout.field()?;
        if cell_pixels == 0 {
            return Err(Fault::Header);
        }
        Ok(Self {
            layout: layout.into(),
            cell_pixels: cell_pixels.into(),
            track: Track::default(),
            down: [false; 3],
            has_pressed: false,
            is_shifted: false,
            count: 0,
            latest: 0,
            leap: None,
        })
    }

    /// The fault of the event that would come next.
    pub fn bad_event(&self) -> Fault {
        Fault::Event(self.count + 1)
    }

    pub fn is_down(&self, button: Button) -> bool {
        self.down[button as usize]
    }

    pub fn add(&mut self, time: Millis, pixel: Pixel, mut input: Input) {
        if time + CLOCK_TOLERANCE < self.latest {
            self.leap = self.leap.or(Some(self.bad_event()));
        }
        (self.count, self.latest) = (self.count + 1, time);
        let [x, y] = pixel.map(|offset| {
            let offset = offset.saturating_mul(Point::CELL.into()).div_euclid(self.cell_pixels);
            offset.clamp(i16::MIN.into(), i16::MAX.into()) as i16
        });
        let at = Point { x, y };
        if input == Input::Release(Button::Left) {
            // Some programs start to record only as the first click is released.
            if !self.has_pressed {
                self.push(Event { time, at, input: Input::Press(Button::Left) });
            }
            if std::mem::take(&mut self.is_shifted) {
                input = Input::Release(Button::Middle);
            }
        }
        self.push(Event { time, at, input });
    }

    /// The left button goes down with Shift held, which chords.
    pub fn shift_press(&mut self, time: Millis, pixel: Pixel) {
        self.add(time, pixel, Input::Press(Button::Middle));
        self.is_shifted = true;
    }

    /// For a format that samples the mouse: whether the left, right and middle buttons are down.
    pub fn sample(&mut self, time: Millis, pixel: Pixel, down: [bool; 3]) {
        self.add(time, pixel, Input::Move);
        let buttons = [Button::Left, Button::Right, Button::Middle];
        for (is_down, input) in [(true, Input::Press as fn(_) -> _), (false, Input::Release)] {
            for button in buttons {
                if down[button as usize] == is_down && self.is_down(button) != is_down {
                    self.add(time, pixel, input(button));
                }
            }
        }
    }

    fn push(&mut self, event: Event) {
        match event.input {
            Input::Press(button) => (self.down[button as usize], self.has_pressed) = (true, true),
            Input::Release(button) => self.down[button as usize] = false,
            Input::Move if !self.is_worth_showing(event) => return,
            Input::Move | Input::Click(_) => {}
        }
        self.track.push(event);
    }

    fn is_worth_showing(&self, Event { time, at, .. }: Event) -> bool {
        // EVF writes every place off the board as its far corner, where the pointer never was.
        let size = self.layout.size();
        let corner = [size.width, size.height].map(|side| i16::from(side) * Point::CELL);
        let is_news = |last: &Event| at != last.at && time >= last.time + MOVE_INTERVAL;
        [at.x, at.y] != corner && self.track.events().last().is_none_or(is_news)
    }

    /// The events so far, on the file's clock.
    pub fn play(&self, questions: bool) -> Playback {
        Replay { questions, ..Replay::new(self.layout.clone(), self.track.clone()) }.play()
    }

    /// A file in which nothing opens is only a board.
    pub fn finish(self, claims: Claims) -> Result<Content, Fault> {
        self.leap.map_or(Ok(()), Err)?;
        let playback = self.play(claims.questions);
        if claims.status.is_some_and(|status| status != playback.status()) {
            return Err(Fault::Outcome);
        }
        let Some((start, played)) = span(&playback) else {
            return Ok(Content::Board(Rc::unwrap_or_clone(self.layout), None));
        };
        let time = claims.time.filter(|time| time + CLOCK_TOLERANCE >= played).unwrap_or(played);
        let on_clock =
            |event: &Event| Event { time: event.time.saturating_sub(start).min(time), ..*event };
        let letters = claims.player.trim().chars().filter(|letter| !letter.is_control());
        let player: String = letters.take(NAME_LENGTH).collect();
        Ok(Content::Replay(Replay {
            track: self.track.events().iter().map(on_clock).collect(),
            layout: self.layout,
            time,
            questions: claims.questions,
            player: (!player.is_empty()).then_some(player),
        }))
    }
}

/// The time of the first open, and how long after it the last click came.
pub(super) fn span(playback: &Playback) -> Option<(Millis, Millis)> {
    let moves = playback.timeline.moves();
    let first = playback.clicks.iter().find(|click| moves[click.cursor - 1].opens())?;
    Some((first.time, playback.clicks.last()?.time - first.time))
}
