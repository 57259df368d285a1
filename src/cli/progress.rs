//! Progress bars on standard error. They show only on a terminal, and go when they are dropped.

use std::sync::LazyLock;
use std::time::Duration;

use indicatif::{MultiProgress, ProgressBar, ProgressStyle};

static SHOWN: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// A bar for `total` steps of work.
pub(crate) fn bar(subject: impl Into<String>, total: u64) -> ProgressBar {
    show(ProgressBar::new(total), subject, "{prefix} {wide_bar} {pos}/{len}, {eta} left")
}

/// Counts the seconds of work whose length is unknown.
pub(crate) fn spinner(subject: impl Into<String>) -> ProgressBar {
    let spinner = show(ProgressBar::new_spinner(), subject, "{spinner} {prefix}: {elapsed}");
    if !spinner.is_hidden() {
        spinner.enable_steady_tick(Duration::from_millis(200));
    }
    spinner
}

/// Takes the bars off the terminal while `write` prints something.
pub(super) fn suspend<T>(write: impl FnOnce() -> T) -> T {
    SHOWN.suspend(write)
}

fn show(bar: ProgressBar, subject: impl Into<String>, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is well formed");
    SHOWN.add(bar).with_style(style).with_prefix(subject.into())
}
