//! The shell.

/// Starts the page.
pub fn run_app() {}
