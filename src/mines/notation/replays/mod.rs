//! Other programs' replays. Each reader turns its format into button events for a [`Recorder`].

mod avf;
mod bytes;
mod evf;
mod export;
mod mvf;
mod old_mvf;
pub(super) mod rawvf;
mod recorder;
mod rmv;
#[cfg(test)]
mod tests;

pub(crate) use export::write_evf;
use serde::{Deserialize, Serialize};

use super::{Content, ReadError};
use crate::mines::rules::FieldError;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Format {
    Avf,
    Evf,
    Mvf,
    Rawvf,
    Rmv,
}

/// What is wrong with a replay whose format is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Fault {
    CutShort,
    /// It is in a version of the format that Parlour doesn't know.
    Version,
    Header,
    /// A mine is off the board or listed twice, or the mines aren't as many as the header says.
    Mines,
    Field(FieldError),
    /// This event, counted from 1, can't be understood.
    Event(u32),
    /// It says that the game was won or lost, and its clicks do otherwise.
    Outcome,
}

/// A replay in any of the binary formats.
pub(super) fn read(file: &[u8]) -> Option<Result<Content, ReadError>> {
    // The formats that have a signature come first.
    let (format, content) = if rmv::is_rmv(file) {
        (Format::Rmv, rmv::read(file))
    } else if mvf::is_mvf(file) {
        (Format::Mvf, mvf::read(file))
    } else if avf::is_avf(file) {
        (Format::Avf, avf::read(file))
    } else if old_mvf::is_old_mvf(file) {
        (Format::Mvf, old_mvf::read(file))
    } else if evf::is_evf(file) {
        (Format::Evf, evf::read(file))
    } else {
        return None;
    };
    Some(content.map_err(|fault| ReadError::Replay(format, fault)))
}

impl Format {
    pub fn name(self) -> &'static str {
        match self {
            Self::Avf => "AVF",
            Self::Evf => "EVF",
            Self::Mvf => "MVF",
            Self::Rawvf => "RAWVF",
            Self::Rmv => "RMV",
        }
    }
}

impl From<FieldError> for Fault {
    fn from(error: FieldError) -> Self {
        Self::Field(error)
    }
}
