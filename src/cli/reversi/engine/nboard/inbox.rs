//! The commands that have arrived. A thread reads them, so that `ping` can stop a search.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::time::Duration;
use std::{io, thread};

use crate::cli::reversi::engine::commands;
use crate::reversi::engine::native_clock;

/// A script may send `quit` straight after `go`, and still wants a good move.
const GRACE_AFTER_QUIT: Duration = Duration::from_secs(3);

/// How many commands are waiting that stop whatever comes before them.
static INTERRUPTS: AtomicUsize = AtomicUsize::new(0);

/// The first word of a line in small letters, and the rest.
pub(super) fn split(line: &str) -> (String, &str) {
    let (word, rest) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
    (word.to_ascii_lowercase(), rest.trim())
}

/// Each line up to `quit`.
pub(super) fn lines() -> impl Iterator<Item = io::Result<String>> {
    let starts_with =
        |line: &io::Result<String>, word| line.as_ref().is_ok_and(|it| split(it).0 == word);
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        for line in commands::lines() {
            if starts_with(&line, "quit") {
                drop(sender);
                thread::sleep(GRACE_AFTER_QUIT);
                INTERRUPTS.fetch_add(1, Ordering::Relaxed);
                return;
            }
            INTERRUPTS.fetch_add(starts_with(&line, "ping").into(), Ordering::Relaxed);
            if sender.send(line).is_err() {
                return;
            }
        }
    });
    receiver.into_iter().inspect(move |line| {
        INTERRUPTS.fetch_sub(starts_with(line, "ping").into(), Ordering::Relaxed);
    })
}

pub(super) fn is_interrupted() -> bool {
    INTERRUPTS.load(Ordering::Relaxed) > 0
}

/// A clock for a search. An interruption puts it past every deadline.
pub(super) fn clock() -> f64 {
    if is_interrupted() { f64::INFINITY } else { native_clock() }
}
