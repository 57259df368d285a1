//! RMV, from Viennasweeper: the sizes of its sections, and then those sections.

use super::Fault;
use super::bytes::{Bytes, name};
use super::evf::INPUTS;
use super::recorder::{Claims, Recorder};
use crate::common::Millis;
use crate::mines::notation::Content;
use crate::mines::replay::{Deed, Input};
use crate::mines::rules::{Mark, Status};

/// In version 1, where the board lies in the window that places are measured in.
const CORNER: [i32; 2] = [12, 56];
/// The modes that add no moves of their own: all but cheating, and those that chord or flag.
const PLAIN_MODES: [u8; 10] = [0, 1, 3, 4, 5, 6, 7, 8, 9, 10];

pub(super) fn is_rmv(file: &[u8]) -> bool {
    file.starts_with(b"*rmv")
}

struct Sections<'a> {
    player: Bytes<'a>,
    board: Bytes<'a>,
    flags: &'a [u8],
    properties: &'a [u8],
    /// The events, and the checksum after them.
    events: Bytes<'a>,
}

pub(super) fn read(file: &[u8]) -> Result<Content, Fault> {
    let mut bytes = Bytes(file);
    bytes.skip(4)?;
    let is_first = match bytes.u16()? {
        1 => true,
        2 => false,
        _ => return Err(Fault::Version),
    };
    let Sections { mut player, mut board, flags, properties, mut events } =
        sections(bytes, is_first)?;
    // The whole file is there, so a section that runs out is damaged.
    let damaged = |fault| if fault == Fault::CutShort { Fault::Header } else { fault };
    let player = player.skip(2).and_then(|()| player.counted()).map(name).unwrap_or_default();
    let layout = board.skip(4).and_then(|()| board.board(0)).map_err(damaged)?;
    let (questions, mode, cell_pixels) = match *properties {
        [questions, _, mode, ..] if is_first => (questions != 0, mode, 16),
        [questions, _, mode, _, _, _, cell_pixels, ..] => (questions != 0, mode, cell_pixels),
        _ => return Err(Fault::Header),
    };

    let mut recorder = Recorder::new(layout, cell_pixels)?;
    // A count, then the flags that were set before the clock started.
    for cell in flags.as_chunks().0.iter().skip(1) {
        let pixel =
            cell.map(|line| i32::from(line) * i32::from(cell_pixels) + i32::from(cell_pixels / 2));
        recorder.add(0, pixel, Input::Click(Deed::Mark(Some(Mark::Flag))));
    }
    let (status, time) = read_events(&mut events, &mut recorder, is_first)?;
    let status = status.filter(|_| PLAIN_MODES.contains(&mode));
    recorder.finish(Claims { player, time: Some(time), status, questions })
}

fn sections(mut bytes: Bytes<'_>, is_first: bool) -> Result<Sections<'_>, Fault> {
    // Version 2 names its program here. The size of the file follows.
    bytes.skip(if is_first { 4 } else { 2 + 4 })?;
    let result = if is_first { bytes.u16()? } else { 0 };
    let (program, player, board) = (bytes.u16()?, bytes.u16()?, bytes.u16()?);
    let (flags, properties) = (bytes.u16()?, bytes.u16()?);
    let extensions = if is_first { 0 } else { bytes.u16()? };
    let (events, checksum) = (bytes.u32()?, bytes.u16()?);

    bytes.skip(usize::from(result) + usize::from(program))?;
    let (player, board) = (Bytes(bytes.take(player)?), Bytes(bytes.take(board)?));
    let (flags, properties) = (bytes.take(flags)?, bytes.take(properties)?);
    bytes.skip(extensions.into())?;
    let events = Bytes(bytes.take((events as usize).saturating_add(checksum.into()))?);
    Ok(Sections { player, board, flags, properties, events })
}

/// Gives how the game ended, if it did, and the time of the mouse's last event.
fn read_events(
    bytes: &mut Bytes<'_>,
    recorder: &mut Recorder,
    is_first: bool,
) -> Result<(Option<Status>, Millis), Fault> {
    let [left, top] = if is_first { CORNER } else { [0, 0] };
    let (mut time, mut x, mut y) = (0, 0, 0);
    loop {
        match bytes.u8()? {
            // A change of date, and a cell's new look.
            0 if is_first => bytes.skip(4)?,
            9..=14 | 18..=27 => bytes.skip(2)?,
            // These codes are the same as EVF's.
            code @ 1..=7 => {
                time = bytes.u24()?.into();
                bytes.skip(1)?;
                (x, y) = (i32::from(bytes.i16()?) - left, i32::from(bytes.i16()?) - top);
                recorder.add(time, [x, y], INPUTS[usize::from(code - 1)]);
            }
            // A short move: the time since the last event, and four signed bits for each way.
            28 if !is_first => {
                time += Millis::from(bytes.u8()?);
                let step = bytes.u8()?.cast_signed();
                (x, y) = (x + i32::from(step >> 4), y + i32::from(step << 4 >> 4));
                recorder.add(time, [x, y], Input::Move);
            }
            15 => return Ok((Some(Status::Lost), time)),
            16 => return Ok((Some(Status::Won), time)),
            17 => return Ok((None, time)),
            _ => return Err(recorder.bad_event()),
        }
    }
}
