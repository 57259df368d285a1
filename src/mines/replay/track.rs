//! Events in the order of time, and the short text that they are stored as.
//!
//! An event is a letter for its input, then its change of time, of x and of y from the event
//! before. Each number is in the base-64 digits of a source map: five bits to a digit, the lowest
//! first, with 32 added where another digit follows. A change of place has its sign in its lowest bit.

use serde::{Deserialize, Serialize};

use super::{Button, Deed, Event, Input, Point};
use crate::mines::rules::Mark;

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const MORE: u64 = 32;

const LETTERS: [(u8, Input); 12] = [
    (b'.', Input::Move),
    (b'L', Input::Press(Button::Left)),
    (b'l', Input::Release(Button::Left)),
    (b'R', Input::Press(Button::Right)),
    (b'r', Input::Release(Button::Right)),
    (b'M', Input::Press(Button::Middle)),
    (b'm', Input::Release(Button::Middle)),
    (b'o', Input::Click(Deed::Open)),
    (b'c', Input::Click(Deed::Chord)),
    (b'f', Input::Click(Deed::Mark(Some(Mark::Flag)))),
    (b'q', Input::Click(Deed::Mark(Some(Mark::Question)))),
    (b'x', Input::Click(Deed::Mark(None))),
];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Track(Vec<Event>);

impl Track {
    pub fn events(&self) -> &[Event] {
        &self.0
    }

    /// Adds an event, at the time of the last if its own is earlier.
    pub fn push(&mut self, event: Event) {
        let time = self.0.last().map_or(event.time, |last| last.time.max(event.time));
        self.0.push(Event { time, ..event });
    }
}

impl FromIterator<Event> for Track {
    fn from_iter<I: IntoIterator<Item = Event>>(events: I) -> Self {
        let mut track = Self::default();
        events.into_iter().for_each(|event| track.push(event));
        track
    }
}

impl From<Track> for String {
    fn from(track: Track) -> Self {
        let mut text = Self::new();
        let (mut time, mut at) = (0, Point::default());
        for event in track.0 {
            let letter = LETTERS.iter().find(|(_, input)| *input == event.input);
            text.extend(letter.map(|&(letter, _)| char::from(letter)));
            write_number(&mut text, event.time - time);
            for change in [event.at.x.wrapping_sub(at.x), event.at.y.wrapping_sub(at.y)] {
                write_number(
                    &mut text,
                    u64::from(change.unsigned_abs()) << 1 | u64::from(change < 0),
                );
            }
            (time, at) = (event.time, event.at);
        }
        text
    }
}

impl TryFrom<String> for Track {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let mut bytes = text.bytes();
        let mut events: Vec<Event> = Vec::new();
        while let Some(letter) = bytes.next() {
            let event = read_event(letter, &mut bytes, events.last());
            events.push(event.ok_or("an event of the replay is misspelled")?);
        }
        Ok(Self(events))
    }
}

fn read_event(
    letter: u8,
    bytes: &mut impl Iterator<Item = u8>,
    last: Option<&Event>,
) -> Option<Event> {
    let &(_, input) = LETTERS.iter().find(|(known, _)| *known == letter)?;
    let (time, at) = last.map_or((0, Point::default()), |last| (last.time, last.at));
    let time = time.checked_add(read_number(bytes)?)?;
    let mut moved = |from: i16| {
        let number = read_number(bytes)?;
        let distance = u16::try_from(number >> 1).ok()?;
        Some(match number & 1 {
            0 => from.wrapping_add_unsigned(distance),
            _ => from.wrapping_sub_unsigned(distance),
        })
    };
    Some(Event { time, at: Point { x: moved(at.x)?, y: moved(at.y)? }, input })
}

fn write_number(text: &mut String, mut number: u64) {
    while number >= MORE {
        text.push(DIGITS[(number % MORE + MORE) as usize].into());
        number /= MORE;
    }
    text.push(DIGITS[number as usize].into());
}

fn read_number(bytes: &mut impl Iterator<Item = u8>) -> Option<u64> {
    let mut number = 0;
    for shift in (0..u64::BITS).step_by(5) {
        let byte = bytes.next()?;
        let digit = DIGITS.iter().position(|&digit| digit == byte)? as u64;
        number |= (digit % MORE) << shift;
        if digit < MORE {
            return Some(number);
        }
    }
    None
}
