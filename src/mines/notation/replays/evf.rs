//! EVF, from Metasweeper: a header, a bit for each cell, and events.
//!
//! Version 2 adds a device's id to the header, and 3 a byte of settings. Version 4 rearranges it,
//! and gives each event as a change from the one before.

use super::Fault;
use super::bytes::{Bytes, name};
use super::recorder::{Claims, Pixel, Recorder};
use crate::common::{Grid, Millis, Size};
use crate::mines::notation::Content;
use crate::mines::replay::Button::{Left, Middle, Right};
use crate::mines::replay::{Deed, Input};
use crate::mines::rules::{Field, Layout, Mark, Status};

pub(super) const LATEST: u8 = 4;
/// Bits of the summary.
pub(super) const WON: u8 = 0x80;
pub(super) const NO_FLAGS: u8 = 0x10;
const TRANSCODED: u8 = 0x08;
/// A bit of the settings.
pub(super) const NO_QUESTIONS: u8 = 0x80;
/// The modes from this one on chord or flag by themselves, which playback doesn't.
const FIRST_AUTOMATIC_MODE: u16 = 11;

pub(super) const END: u8 = 0;
pub(super) const PAUSE: u8 = 255;
/// The events whose codes are 1 to 8.
pub(super) const INPUTS: [Input; 8] = [
    Input::Move,
    Input::Press(Left),
    Input::Release(Left),
    Input::Press(Right),
    Input::Release(Right),
    Input::Press(Middle),
    Input::Release(Middle),
    Input::Click(Deed::Mark(Some(Mark::Flag))),
];

/// It has no signature: only a small version, spare bits that are clear, and a likely board.
pub(super) fn is_evf(file: &[u8]) -> bool {
    let (summary, board) = match *file {
        [0..=2, summary, ref board @ ..] => (summary, board),
        [3..=8, summary, settings, ref board @ ..] if settings & 0x1F == 0 => (summary, board),
        _ => return false,
    };
    let is_likely = match *board {
        [rows, columns, _, _, cell_pixels, ..] => rows > 0 && columns > 0 && cell_pixels >= 5,
        _ => summary & WON != 0,
    };
    summary & 0x07 == 0 && is_likely
}

pub(super) fn read(file: &[u8]) -> Result<Content, Fault> {
    let mut bytes = Bytes(file);
    let [version, summary] = bytes.array()?;
    if version > LATEST {
        return Err(Fault::Version);
    }
    let settings = if version >= 3 { bytes.u8()? } else { NO_QUESTIONS };
    let [height, width] = bytes.array()?;
    let field = Field::new(Size::new(width, height), bytes.u16()?.into())?;
    let (cell_pixels, mode, _bbbv) = (bytes.u8()?, bytes.u16()?, bytes.u16()?);
    let time = if version == LATEST { bytes.u32()? } else { bytes.u24()? };
    let player = name(match version {
        LATEST => player(&mut bytes, summary)?,
        _ => early_player(&mut bytes, version)?,
    });

    let mut recorder = Recorder::new(layout(&mut bytes, field)?, cell_pixels)?;
    match version {
        LATEST => read_events(&mut bytes, &mut recorder)?,
        _ => read_early_events(&mut bytes, &mut recorder)?,
    }
    // Metasweeper has no question marks, yet leaves them switched on in its files.
    let questions = settings & NO_QUESTIONS == 0
        && recorder.play(false).status() != Status::Won
        && { recorder.play(true).status() == Status::Won };
    let status = (summary & WON != 0 && mode < FIRST_AUTOMATIC_MODE).then_some(Status::Won);
    recorder.finish(Claims { player, time: Some(time.into()), status, questions })
}

/// Takes the rest of a header, for the player's name in it.
fn player<'a>(bytes: &mut Bytes<'a>, summary: u8) -> Result<&'a [u8], Fault> {
    // The country and two dates, then the program, and any transcoder with its encoding.
    bytes.skip(2 + 8 + 8)?;
    skip_texts(bytes, if summary & TRANSCODED == 0 { 1 } else { 3 })?;
    let player = bytes.until(0)?;
    // The contest, the player's id and the device's.
    skip_texts(bytes, 2)?;
    skip_block(bytes)?;
    Ok(player)
}

fn early_player<'a>(bytes: &mut Bytes<'a>, version: u8) -> Result<&'a [u8], Fault> {
    skip_texts(bytes, 1)?;
    let player = bytes.until(0)?;
    // The contest, the player's id, two dates, the country, and later the device's id.
    skip_texts(bytes, if version >= 2 { 6 } else { 5 })?;
    Ok(player)
}

fn skip_texts(bytes: &mut Bytes<'_>, count: u16) -> Result<(), Fault> {
    (0..count).try_for_each(|_| bytes.until(0).map(drop))
}

fn skip_block(bytes: &mut Bytes<'_>) -> Result<(), Fault> {
    let length = bytes.u16()?;
    bytes.skip(length.into())
}

fn layout(bytes: &mut Bytes<'_>, field: Field) -> Result<Layout, Fault> {
    let size = field.size();
    let bits = bytes.take(size.area().div_ceil(8))?;
    let is_mine = |index: usize| bits[index / 8] & (0x80 >> (index % 8)) != 0;
    let layout = Layout::new(Grid::from_fn(size, |cell| is_mine(size.index(cell))));
    if layout.mine_count() == field.mines() { Ok(layout) } else { Err(Fault::Mines) }
}

fn read_events(bytes: &mut Bytes<'_>, recorder: &mut Recorder) -> Result<(), Fault> {
    let metrics = bytes.u16()?;
    skip_texts(bytes, metrics)?;
    let (mut time, mut x, mut y) = (0, 0i16, 0i16);
    loop {
        let code = bytes.u8()?;
        time += match code {
            // A checksum follows.
            END => return skip_block(bytes),
            PAUSE => Millis::from(bytes.u16()?),
            _ => Millis::from(bytes.u8()?),
        };
        match code {
            1..=12 => {
                (x, y) = (x.wrapping_add(bytes.i16()?), y.wrapping_add(bytes.i16()?));
                add(recorder, code, time, [x.into(), y.into()])?;
            }
            // The game's end, a cell's new look, and a metric that is a number or a text.
            81..=99 | PAUSE => {}
            100..=199 => bytes.skip(2)?,
            200 => bytes.skip(2 + 8)?,
            201 => bytes.skip(2).and_then(|()| skip_texts(bytes, 1))?,
            _ => return Err(recorder.bad_event()),
        }
    }
}

fn read_early_events(bytes: &mut Bytes<'_>, recorder: &mut Recorder) -> Result<(), Fault> {
    loop {
        match bytes.u8()? {
            // With a checksum, and without.
            END => return bytes.skip(32),
            255 => return Ok(()),
            code => {
                let (time, x, y) = (bytes.u24()?, bytes.u16()?, bytes.u16()?);
                add(recorder, code, time.into(), [x.into(), y.into()])?;
            }
        }
    }
}

fn add(recorder: &mut Recorder, code: u8, time: Millis, pixel: Pixel) -> Result<(), Fault> {
    match code {
        1..=8 => recorder.add(time, pixel, INPUTS[usize::from(code - 1)]),
        // Both buttons are now down. A press of one that already was does nothing.
        9 => [Left, Right].into_iter().for_each(|it| recorder.add(time, pixel, Input::Press(it))),
        // A button goes down if it is up, and up if it is down.
        10..=12 => {
            let button = [Left, Right, Middle][usize::from(code - 10)];
            let input = if recorder.is_down(button) { Input::Release } else { Input::Press };
            recorder.add(time, pixel, input(button));
        }
        _ => return Err(recorder.bad_event()),
    }
    Ok(())
}
