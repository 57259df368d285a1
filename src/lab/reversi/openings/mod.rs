//! The files in `src/reversi/openings`, which are printed on standard output.

pub(super) mod balanced;
pub(super) mod book;
