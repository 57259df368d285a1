//! Input, output and errors, as every command does them.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use encoding_rs::{Encoding, UTF_8};
use serde::Serialize;

use super::progress;
use crate::common::plain_text;

/// The most that a command reads at once: a whole file, or one line of a stream.
const INPUT_LIMIT: u64 = 64 << 20;

pub(crate) type Outcome<T = ()> = Result<T, Failure>;

#[derive(Debug)]
pub(crate) enum Failure {
    Message(String),
    /// The causes are already on standard error.
    Reported,
    /// Whoever reads the output has stopped, as `head` does. That is no fault.
    OutputClosed,
}

impl<E: Display> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Message(error.to_string())
    }
}

pub(crate) fn exit_code(outcome: Outcome) -> ExitCode {
    match outcome {
        Ok(()) | Err(Failure::OutputClosed) => return ExitCode::SUCCESS,
        // The status tells of the failure, even if the message can't be written.
        Err(Failure::Message(message)) => drop(report(message)),
        Err(Failure::Reported) => {}
    }
    ExitCode::FAILURE
}

/// Names a fault on standard error, for a command that goes on and then ends with
/// [`Failure::Reported`]. If standard error is closed, the command ends with that at once.
pub(crate) fn report(fault: impl Display) -> Outcome {
    progress::suspend(|| writeln!(io::stderr(), "parlour: {fault}")).map_err(|_| Failure::Reported)
}

/// Prints one line of JSON at once.
pub(crate) fn print(value: &impl Serialize) -> Outcome {
    print_line(serde_json::to_string(value)?)
}

/// Prints some text and a line break at once.
pub(crate) fn print_line(line: impl Display) -> Outcome {
    progress::suspend(|| writeln!(io::stdout(), "{line}")).map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::OutputClosed,
        _ => error.into(),
    })
}

/// The bytes of a file, or of standard input for `-`.
pub(crate) fn read(path: &Path) -> Outcome<Vec<u8>> {
    let mut bytes = Vec::new();
    fill(path, &mut open(path)?, &mut bytes, Read::read_to_end)?;
    Ok(bytes)
}

/// Answers each line that isn't blank before reading the next. A [`Failure::Message`] is reported
/// with its line number, the other lines are still answered, and the command fails at the end.
pub(crate) fn for_each_line(path: &Path, mut answer: impl FnMut(&str) -> Outcome) -> Outcome {
    let mut input = open(path)?;
    let mut outcome = Ok(());
    let mut number = 0;
    loop {
        let mut bytes = Vec::new();
        fill(path, &mut input, &mut bytes, |input, bytes| input.read_until(b'\n', bytes))?;
        if bytes.is_empty() {
            return outcome;
        }
        // UTF-16 can't be cut at a newline byte, so it is read whole.
        if Encoding::for_bom(&bytes).is_some_and(|(encoding, _)| encoding != UTF_8) {
            fill(path, &mut input, &mut bytes, Read::read_to_end)?;
        }
        for line in plain_text::decode(&bytes).lines().map(str::trim) {
            number += 1;
            if line.is_empty() {
                continue;
            }
            match answer(line) {
                Err(Failure::Message(cause)) => {
                    report(format_args!("line {number}: {cause}"))?;
                    outcome = Err(Failure::Reported);
                }
                other => other?,
            }
        }
    }
}

type Input = io::Take<Box<dyn BufRead>>;

fn open(path: &Path) -> Outcome<Input> {
    let input: Box<dyn BufRead> = if path == Path::new("-") {
        Box::new(io::stdin().lock())
    } else {
        Box::new(BufReader::new(File::open(path).map_err(|error| unreadable(path, error))?))
    };
    Ok(input.take(0))
}

fn fill(
    path: &Path,
    input: &mut Input,
    bytes: &mut Vec<u8>,
    read: impl FnOnce(&mut Input, &mut Vec<u8>) -> io::Result<usize>,
) -> Outcome {
    input.set_limit(INPUT_LIMIT + 1);
    read(input, bytes).map_err(|error| unreadable(path, error))?;
    if input.limit() == 0 {
        return Err(unreadable(path, format_args!("it is over {} MiB", INPUT_LIMIT >> 20)));
    }
    Ok(())
}

fn unreadable(path: &Path, cause: impl Display) -> Failure {
    format!("can't read {}: {cause}", path.display()).into()
}
