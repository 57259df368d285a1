//! Measurements of the lessons. `docs/reversi-lessons.md` has the results.

pub(super) mod drills;
mod rules_of_thumb;
pub(super) mod students;
