//! Pairs.

use crate::common::job::Handler;

/// What Pairs asks of the worker.
pub(crate) const JOBS: &[Handler] = &[];
