//! MVF, from Minesweeper Clone before 0.97: a board as in MBF, plain samples of the mouse, and
//! then the time, the player's name and a checksum. Nothing says how many samples there are.

use super::Fault;
use super::bytes::{Bytes, name};
use super::recorder::{CLOCK_TOLERANCE, Claims, Recorder, span};
use crate::common::Millis;
use crate::mines::notation::Content;
use crate::mines::rules::Status;

/// The lengths of the name and of the checksum: from 0.8 on, in 0.76, and before that.
const ENDINGS: [(usize, usize); 3] = [(100, 22), (100, 10), (0, 10)];

/// One of the three levels, with a first sample in the game's first second where an MBF would end.
pub(super) fn is_old_mvf(file: &[u8]) -> bool {
    let ([8, 8, 0, mines @ 10, ..] | [16, 16, 0, mines @ 40, ..] | [30, 16, 0, mines @ 99, ..]) =
        *file
    else {
        return false;
    };
    matches!(file.get(4 + 2 * usize::from(mines)..), Some([_, 0, 0, ..]))
}

pub(super) fn read(file: &[u8]) -> Result<Content, Fault> {
    let mut bytes = Bytes(file);
    let mut recorder = Recorder::new(bytes.board(0)?, 16)?;
    let questions = bytes.u8()? != 0;

    let mut latest = 0;
    while let Ok([clock @ .., buttons, x_high, x_low, y_high, y_low]) = bytes.array::<8>() {
        let Some(time) = millis(clock).filter(|&time| time >= latest && buttons < 8) else { break };
        let pixel =
            [[x_high, x_low], [y_high, y_low]].map(|offset| i16::from_be_bytes(offset).into());
        recorder.sample(time, pixel, [1, 4, 2].map(|bit| buttons & bit != 0));
        latest = time;
    }
    let playback = recorder.play(questions);
    let (_, played) = span(&playback).ok_or(Fault::CutShort)?;
    let ending = |&(name, checksum): &(usize, usize)| {
        let mut end = Bytes(&file[file.len().checked_sub(3 + name + checksum)?..]);
        let stated = millis(end.array().ok()?)?;
        (stated.abs_diff(played) <= CLOCK_TOLERANCE).then(|| end.take(name).ok())?
    };
    // Only a finished game could be saved.
    match (ENDINGS.iter().find_map(ending), playback.status()) {
        (Some(player), Status::Won | Status::Lost) => {
            recorder.finish(Claims { player: name(player), questions, ..Claims::default() })
        }
        _ if bytes.0.len() > 2 * (3 + 100 + 22) => Err(recorder.bad_event()),
        _ => Err(Fault::CutShort),
    }
}

/// Two bytes of seconds, and one of hundredths.
fn millis([high, low, hundredths]: [u8; 3]) -> Option<Millis> {
    let seconds = Millis::from(u16::from_be_bytes([high, low]));
    (hundredths < 100).then(|| 1_000 * seconds + 10 * Millis::from(hundredths))
}
