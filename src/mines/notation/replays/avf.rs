//! AVF, from Minesweeper Arbiter: the mines, a summary in text such as `[0|…|B24T3.61]`, events of
//! eight bytes, and then lines of text. Padding of no fixed length lies between these.

use super::Fault;
use super::bytes::{Bytes, name};
use super::recorder::{CLOCK_TOLERANCE, Claims, Pixel, Recorder, span};
use crate::common::{Cell, Millis, Size};
use crate::mines::notation::Content;
use crate::mines::replay::Button::{Left, Middle, Right};
use crate::mines::replay::Input;
use crate::mines::rules::{Field, Status};

/// The byte that comes two before the summary.
const QUESTIONS_ON: u8 = 17;
const QUESTIONS_OFF: u8 = 127;
/// The most padding that is looked through for the first event.
const PADDING: usize = 64;
const SHIFT_PRESS: u8 = 11;

/// It has no signature. Its first byte is Arbiter's version, as in 0.52, and its sixth the level.
pub(super) fn is_avf(file: &[u8]) -> bool {
    match *file {
        [30..=60, 0..32, 0..32, 0..32, 0..32, 3..=6, ..] => true,
        [_, _, _, _, _, 3..=6, ..] => summary_at(file).is_some(),
        _ => false,
    }
}

pub(super) fn read(file: &[u8]) -> Result<Content, Fault> {
    let mut bytes = Bytes(file);
    bytes.skip(5)?;
    let field = match bytes.u8()? {
        3 => Field::new(Size::new(8, 8), 10)?,
        4 => Field::INTERMEDIATE,
        5 => Field::EXPERT,
        _ => {
            let [width, height] = bytes.array()?.map(|last| last.saturating_add(1));
            Field::new(Size::new(width, height), bytes.u16()?.into())?
        }
    };
    let layout = bytes
        .mines(field, |[row, column]| Cell::new(row.wrapping_sub(1), column.wrapping_sub(1)))?;

    let has_end = find(bytes.0, b"cs=").is_some();
    let missing = if has_end { Fault::Header } else { Fault::CutShort };
    bytes.skip(summary_at(bytes.0).ok_or(missing)?)?;
    let questions = bytes.u8()? == QUESTIONS_ON;
    bytes.skip(2)?;
    let stated = stated_time(bytes.until(b']')?);

    let mut recorder = Recorder::new(layout, 16)?;
    bytes.skip(first_event_at(bytes.0).ok_or(missing)?)?;
    while let Some((code, time, pixel)) = event(bytes.array()?) {
        match input(code) {
            Some(_) if code == SHIFT_PRESS => recorder.shift_press(time, pixel),
            Some(input) => recorder.add(time, pixel, input),
            None => return Err(recorder.bad_event()),
        }
    }
    bytes.skip(find(bytes.0, b"cs=").ok_or(Fault::CutShort)?)?;

    let playback = recorder.play(questions);
    let played = span(&playback).map(|(_, played)| played);
    if playback.status() == Status::Playing && stated > played.map(|it| it + CLOCK_TOLERANCE) {
        return Err(Fault::Outcome);
    }
    let player = player(bytes.0).map(name).unwrap_or_default();
    // Arbiter has been known to state too short a time.
    recorder.finish(Claims { player, time: stated.max(played), status: None, questions })
}

fn find(bytes: &[u8], text: &[u8]) -> Option<usize> {
    bytes.windows(text.len()).position(|window| window == text)
}

fn summary_at(bytes: &[u8]) -> Option<usize> {
    bytes.windows(5).position(|start| {
        matches!(start, [QUESTIONS_ON | QUESTIONS_OFF, _, b'[', b'0'..=b'3', b'|'])
    })
}

/// The summary ends with `T` and the clock, which starts at 1 as Windows' does.
fn stated_time(summary: &[u8]) -> Option<Millis> {
    let clock = str::from_utf8(summary.rsplit(|&byte| byte == b'T').next()?).ok()?;
    super::rawvf::millis(clock)?.checked_sub(1_000)
}

/// Padding can look like one event, but not like a long run of them.
fn first_event_at(bytes: &[u8]) -> Option<usize> {
    let times = |start: usize| {
        let records = bytes[start..].as_chunks().0.iter().take(PADDING);
        records.map_while(|&record| event(record).filter(|&(code, ..)| input(code).is_some()))
    };
    let starts = (0..PADDING.min(bytes.len())).rev();
    let starts =
        starts.filter(|&start| times(start).next().is_some_and(|(_, time, _)| time < 1_000));
    starts.max_by_key(|&start| times(start).count())
}

/// Seconds count from 1, so 0 ends the events.
fn event(record: [u8; 8]) -> Option<(u8, Millis, Pixel)> {
    let [code, x_high, second_low, x_low, hundredths, y_high, second_high, y_low] = record;
    let seconds = u16::from_be_bytes([second_high, second_low]).checked_sub(1)?;
    let pixel = [[x_high, x_low], [y_high, y_low]].map(|offset| i16::from_be_bytes(offset).into());
    Some((code, 1_000 * Millis::from(seconds) + 10 * Millis::from(hundredths), pixel))
}

fn input(code: u8) -> Option<Input> {
    Some(match code {
        1 => Input::Move,
        3 | SHIFT_PRESS => Input::Press(Left),
        5 | 21 => Input::Release(Left),
        9 => Input::Press(Right),
        17 | 145 => Input::Release(Right),
        33 => Input::Press(Middle),
        65 | 193 => Input::Release(Middle),
        _ => return None,
    })
}

/// The last line names the program, and the one before it the player.
fn player(end: &[u8]) -> Option<&[u8]> {
    let mut lines = end.rsplit(|&byte| byte == b'\r');
    lines.find(|line| line.starts_with(b"Minesweeper"))?;
    lines.next()
}
