//! Input, output and errors, as every command does them.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use encoding_rs::{Encoding, UTF_8};
use serde::Serialize;

use super::progress;
use crate::common::plain_text;

/// The most that a command reads at once: a whole file, or one line of a stream.
pub(super) const INPUT_LIMIT: u64 = 64 << 20;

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
    Source::open(path)?.fill(&mut bytes, Read::read_to_end)?;
    Ok(bytes)
}

/// Answers each line that isn't blank before reading the next. A [`Failure::Message`] is reported
/// with its line number, the other lines are still answered, and the command fails at the end.
pub(crate) fn for_each_line(path: &Path, mut answer: impl FnMut(&str) -> Outcome) -> Outcome {
    let mut faults = Faults::default();
    Source::open(path)?.lines(|number, line| faults.note(number, answer(line)))?;
    faults.outcome()
}

/// Whether any line of a stream has been refused.
#[derive(Default)]
pub(crate) struct Faults(bool);

impl Faults {
    /// Reports a line's [`Failure::Message`], so that the command can go on.
    pub fn note(&mut self, number: usize, outcome: Outcome) -> Outcome {
        let Err(Failure::Message(cause)) = outcome else { return outcome };
        self.0 = true;
        report(format_args!("line {number}: {cause}"))
    }

    pub fn outcome(self) -> Outcome {
        if self.0 { Err(Failure::Reported) } else { Ok(()) }
    }
}

/// A file, or standard input for `-`.
pub(crate) struct Source<'a> {
    path: &'a Path,
    input: Input,
}

type Input = io::Take<Box<dyn BufRead>>;

pub(crate) enum Opened<'a> {
    /// It is at its start again.
    Stream(Source<'a>),
    Whole(Vec<u8>),
}

impl<'a> Source<'a> {
    pub fn open(path: &'a Path) -> Outcome<Self> {
        let input: Box<dyn BufRead> = if path == Path::new("-") {
            Box::new(io::stdin().lock())
        } else {
            Box::new(BufReader::new(File::open(path).map_err(|error| unreadable(path, error))?))
        };
        Ok(Self { path, input: input.take(INPUT_LIMIT + 1) })
    }

    /// Reads only as far as the first line that `is_record`, or else to the end.
    pub fn stream_if(mut self, mut is_record: impl FnMut(&str) -> bool) -> Outcome<Opened<'a>> {
        let mut bytes = Vec::new();
        loop {
            let start = bytes.len();
            self.fill_line(&mut bytes)?;
            let text = plain_text::decode(&bytes[start..]);
            if text.is_empty()
                || text.contains(|symbol: char| symbol < ' ' && !symbol.is_whitespace())
            {
                self.fill(&mut bytes, Read::read_to_end)?;
                return Ok(Opened::Whole(bytes));
            }
            if text.lines().map(str::trim).any(|line| !line.is_empty() && is_record(line)) {
                let input: Box<dyn BufRead> =
                    Box::new(Cursor::new(bytes).chain(self.input.into_inner()));
                return Ok(Opened::Stream(Self { input: input.take(0), ..self }));
            }
        }
    }

    /// Hands over each line that isn't blank, with its number, before reading the next.
    pub fn lines(mut self, mut take: impl FnMut(usize, &str) -> Outcome) -> Outcome {
        let mut number = 0;
        loop {
            let mut bytes = Vec::new();
            self.input.set_limit(INPUT_LIMIT + 1);
            self.fill_line(&mut bytes)?;
            if bytes.is_empty() {
                return Ok(());
            }
            for line in plain_text::decode(&bytes).lines().map(str::trim) {
                number += 1;
                if !line.is_empty() {
                    take(number, line)?;
                }
            }
        }
    }

    fn fill_line(&mut self, bytes: &mut Vec<u8>) -> Outcome {
        self.fill(bytes, |input, bytes| input.read_until(b'\n', bytes))?;
        // UTF-16 can't be cut at a newline byte, so it is read whole.
        if Encoding::for_bom(bytes).is_some_and(|(encoding, _)| encoding != UTF_8) {
            self.fill(bytes, Read::read_to_end)?;
        }
        Ok(())
    }

    fn fill(
        &mut self,
        bytes: &mut Vec<u8>,
        read: impl FnOnce(&mut Input, &mut Vec<u8>) -> io::Result<usize>,
    ) -> Outcome {
        read(&mut self.input, bytes).map_err(|error| unreadable(self.path, error))?;
        if self.input.limit() == 0 {
            return Err(unreadable(
                self.path,
                format_args!("it is over {} MiB", INPUT_LIMIT >> 20),
            ));
        }
        Ok(())
    }
}

fn unreadable(path: &Path, cause: impl Display) -> Failure {
    format!("can't read {}: {cause}", path.display()).into()
}
